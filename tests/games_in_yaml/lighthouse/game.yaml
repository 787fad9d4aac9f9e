title: Lighthouse
seats: 1 to 3
usual_seats: 2
teams: 1
rules: {hull: 6}
pieces:
  boat: {each_player: 1}
dice:
  die: {count: 2, sides: 3}
counters:
  damage: {of: table}
before_turn: [{do: roll}]
turn:
  - name: Sail
    pick: {die: dice}
    effects: [{do: advance, what: my boat, amount: the die}]
  - name: Repair
    when: [damage is over 0, the dice have the same face]
    effects: [{do: subtract, stat: damage}]
end:
  - {when: all boats are on the lighthouse, winner: everyone}
  - {when: damage is at least hull, winner: nobody}

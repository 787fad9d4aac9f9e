title: Race
seats: 1 to 8
usual_seats: 4
pieces:
  runner: {each_player: 2}
dice:
  die: {sides: 6}
before_turn: [{do: roll}]
turn:
  - name: Run
    pick: {runner: mine}
    effects: [{do: advance, what: the runner, amount: the die}]
end:
  when: there is my runner on the finish
  winner: me

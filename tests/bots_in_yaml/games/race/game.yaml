title: Race
seats: 2 to 4
pieces:
  runner: {each_player: 2}
dice:
  die: {sides: 6}
before_turn: [{do: roll}]
turn:
  - name: Run
    pick: {runner: mine, where: it is not on a finish}
    effects: [{do: advance, what: the runner, amount: the die}]
end: {when: count of my runners on a finish is 2, winner: me}

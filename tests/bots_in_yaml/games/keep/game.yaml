title: Keep
seats: 1 to 4
usual_seats: 2
dice:
  die: {sides: 6, count: 5}
counters:
  points: {}
before_turn: [{do: roll}]
turn:
  - name: Reroll
    limit: 2
    ends_turn: no
    pick: {bones: dice, at_least: 1, at_most: 5}
    effects: [{do: roll, what: the bones}]
  - name: Score
    effects: [{do: add, stat: points, amount: (largest set of face in dice) * (largest set of face in dice)}]
score: my points
end: {when: round is 5, after: round}

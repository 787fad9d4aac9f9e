title: Dice Sheet
seats: 1 to 8
usual_seats: 3
dice:
  die: {sides: 6, count: 5}
counters:
  upper: {start: 0}
  lower: {start: 0}
  rolls: {of: table, resets: turn}
before_turn: [{do: roll}]
turn:
  - name: Roll again
    limit: 2
    ends_turn: no
    pick: {lot: dice, at_least: 1, at_most: 5}
    effects: [{do: roll, what: the lot}, {do: add, stat: rolls}]
  - {name: Ones, effects: [{do: add, stat: upper, amount: count of dice where its face is 1}]}
  - {name: Twos, effects: [{do: add, stat: upper, amount: 2, per: dice where its face is 2}]}
  - {name: Sixes, effects: [{do: add, stat: upper, amount: 6, per: dice where its face is 6}]}
  - name: Three of a kind
    when: largest set of face in dice is at least 3
    effects: [{do: add, stat: lower, amount: the dice}]
  - name: Straight
    when: longest run of face in dice is at least 4
    effects: [{do: add, stat: lower, amount: 30}]
  - {name: Chance, effects: [{do: add, stat: lower, amount: 10}]}
score: my upper + my lower
end: {when: round is 3, after: round}

title: Stall
seats: 2
counters:
  gold: {}
  days: {of: table}
turn:
  - {name: Work, effects: [{do: add, stat: days}, {do: subtract, stat: gold}]}
  - {name: Rest}
  - {name: Fidget, ends_turn: no}
score: my gold
end: {when: days is 6}

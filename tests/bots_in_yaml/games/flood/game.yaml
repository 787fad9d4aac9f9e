title: Flood
seats: 1 to 3
usual_seats: 2
teams: 1
dice:
  die: {sides: 3}
counters:
  water: {of: table, start: 2, at_least: 0}
  wall: {of: table}
turn:
  - {name: Build, effects: [{do: add, stat: wall}]}
  - {name: Bail, effects: [{do: subtract, stat: water, amount: 4}]}
  - {name: Rest}
after_turn: [{do: roll}, {do: add, stat: water, amount: the die}]
end:
  - {when: water is at least 9, winner: nobody}
  - {when: wall is at least 8, winner: everyone}

rows: |
  S..*..S
  .#...#.
  ..*?*..
  *.?#?.*
  ..*?*..
  .#...#.
  S..*..S
spaces:
  S: {name: Start, owner: each, starts_with: frog}
  "*": {name: Reed, starts_with: fly}
  "#": {name: Rock, solid: yes}
  "?": {name: Lotus, effects: [{do: take a card}]}

shape: track
rows: |
  S....*....!....*....
  !....*....!....*...F
spaces:
  S: {name: Start, starts_with: {runner: 2}}
  "*": {name: Spring, effects: [{do: advance, what: the piece, amount: 2}]}
  "!": {name: Mud, effects: [{do: skip_turn}]}
  F: {name: Finish}

shape: track
rows: |
  S...x..x.x..x..x.x.F
spaces:
  S: {name: Start, starts_with: {runner: 2}}
  x: {name: Bog, effects: [{do: advance, what: the piece, amount: -4}]}
  F: {name: Finish}

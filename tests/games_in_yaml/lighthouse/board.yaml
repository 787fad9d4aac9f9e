shape: track
rows: |
  S..r.w..r..w.L
spaces:
  S: {name: Harbour, starts_with: boat}
  r: {name: Reef, effects: [{do: add, stat: damage}, {do: advance, what: the piece, amount: -2}]}
  w: {name: Wind, effects: [{do: play_again}]}
  L: {name: Lighthouse}

shape: hex
rows: |
  oo.oo
  ..~..
  .*.*.
  ..~..
  xx.xx
spaces:
  x: {name: Camp, owner: 1, starts_with: knight}
  o: {name: Camp, owner: 2, starts_with: knight}
  "~": {name: Swamp, effects: [{do: mark, as: stuck, what: the piece, turns: 1}]}
  "*": {name: Tower, effects: [{do: add, stat: glory, trigger: turn_start}]}

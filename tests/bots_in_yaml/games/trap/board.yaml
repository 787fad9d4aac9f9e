rows: |
  ooooo
  .....
  ..W..
  .....
  xxxxx
spaces:
  x: {name: Home, owner: 1, starts_with: man}
  o: {name: Home, owner: 2, starts_with: man}
  W: {name: Well}

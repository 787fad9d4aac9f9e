shape: hex
rows: |
  ..f...
  ...#..
  .f...f
  ..#...
  ...f..
spaces:
  f: {name: Forest}
  "#": {name: Rock, solid: yes}

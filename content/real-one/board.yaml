# yaml-language-server: $schema=schemas/board.schema.json
# The board as it looks on screen: pieces swim from left to right. One character is one block.
#
#   X Y   the peace zone. The letter says whose lane the row is in, and a wall runs
#         wherever an X row meets a Y row. Each team needs at least 5 of these blocks.
#   .     open water
#   B     draws a bonus card, once
#   F     draws a disadvantage card, every time
#   |     the finish line
#
# Up to 16 rows, all of one length, up to 28 blocks long.
# Read from the bottom up, this board is the same with X and Y swapped, so it is fair.
rows: |
  XX.B..F...B..|
  XX..F...B....|
  YY.F.B.....F.|
  YYB.F........|
  XXB.F........|
  XX.F.B.....F.|
  YY..F...B....|
  YY.B..F...B..|

title: Dash
seats: 2
pieces:
  pawn: {each_player: 2}
words:
  far row: row 7 if my seat is 1, otherwise row 1
turn:
  - name: Step
    pick:
      - pawn: mine
      - {space: spaces next to the pawn, where: it is empty}
    effects:
      - {do: put, what: the pawn, into: the space}
      - {do: win, when: the pawn is on the far row}
  - {name: Wait}

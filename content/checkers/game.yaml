title: Checkers
credits: A traditional game, also called English draughts.
about: Jump your rival's pieces, and crown your own.
seats: 2
first: player 1
rules:
  quiet_turns: 80
  men_reset_the_count: yes
house_rules:
  quiet_turns: {title: Quiet turns to a draw, about: Turns in a row with no jump., at_least: 10, at_most: 200}
  men_reset_the_count: {title: A man's step is not quiet}
pieces:
  man: {each_player: 12}
marks:
  king: {of: piece}
counters:
  quiet: {of: table, shown: no}
  jumper: {of: table, holds: piece, resets: turn, shown: no}
words:
  neighbours: spaces 1 step diagonally from it if it is king, otherwise spaces 1 step diagonally forward from it
  landings: spaces 2 steps diagonally from it if it is king, otherwise spaces 2 steps diagonally forward from it
  far row: row 8 if my seat is 1, otherwise row 1
turn:
  - name: Jump
    text: >-
      Leap diagonally forward over a rival's piece to the empty space behind it, and remove that
      piece. If you can jump, you must, and go on while the same piece can. A man that reaches the
      far row stops and becomes a king, which also moves backward.
    must: yes
    pick:
      - man: mine
        where: {that: jumper is none or it is the jumper, refusal: Go on with the piece that has just jumped.}
      - space: landings of the man
        where: [it is empty, there is a rival's man between the man and it]
    effects:
      - {do: remove, what: men between the man and the space}
      - {do: put, what: the man, into: the space}
      - {do: set, stat: quiet, amount: 0}
      - {do: set, stat: jumper, value: the man}
      - {do: go_on, when: the man is king or the man is not on the far row}
      - {do: mark, what: the man, as: king, when: the man is on the far row}
  - name: Step
    text: Move a piece diagonally forward to an empty space next to it. A king may go backward too.
    before: Jump
    pick:
      - man: mine
      - {space: neighbours of the man, where: it is empty}
    effects:
      - {do: put, what: the man, into: the space}
      - do: set
        stat: quiet
        amount: 0 if men_reset_the_count and the man is not king, otherwise quiet + 1
      - {do: mark, what: the man, as: king, when: the man is on the far row}
if_stuck:
  - {do: lose}
end:
  when: quiet is at least quiet_turns
  winner: everyone
  text: The game is drawn after {quiet_turns} turns in a row with no jump{men_reset_the_count? and no step by a man}.
look: {cloth: "#1b545c", accent: "#ffd166", players: ["#f2564f", "#f4ead2"]}

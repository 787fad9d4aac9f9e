# yaml-language-server: $schema=../../schemas/cards.schema.json
# Each entry is one kind of card. Its picture and its text follow from what it does.
#   name       anything you like
#   count      how many copies the deck holds
#   art        optional: your own SVG, PNG or JPEG in this folder
# The short way to say what it does:
#   does       move, opponent-move, mine or laser
#   direction  for a move: forward, left, right or back, as the moving spy sees it
#   distance   for a move: how many spaces
# For anything else, list its effects, which act in order:
#   - {name: Dogleg, effects: [{do: move, distance: 2}, {do: move, direction: left}]}
#   - {name: Dart, effects: [{do: hurt, to: rival, when: {holds: suitcase}}]}
#   do         move, turn, swap, teleport, heal, hurt, shield, lay, clear, drop, draw or discard
#   to         me, rival or both
deck:
  - {name: Forward 1, count: 5, does: move, direction: forward, distance: 1}
  - {name: Forward 2, count: 5, does: move, direction: forward, distance: 2}
  - {name: Forward 3, count: 3, does: move, direction: forward, distance: 3}
  - {name: Left 1, count: 4, does: move, direction: left, distance: 1}
  - {name: Left 2, count: 3, does: move, direction: left, distance: 2}
  - {name: Right 1, count: 4, does: move, direction: right, distance: 1}
  - {name: Right 2, count: 3, does: move, direction: right, distance: 2}
  - {name: Back 1, count: 3, does: move, direction: back, distance: 1}
  - {name: Back 2, count: 2, does: move, direction: back, distance: 2}

  - {name: Rival Forward 1, count: 2, does: opponent-move, direction: forward, distance: 1}
  - {name: Rival Left 1, count: 4, does: opponent-move, direction: left, distance: 1}
  - {name: Rival Right 1, count: 4, does: opponent-move, direction: right, distance: 1}
  - {name: Rival Back 1, count: 4, does: opponent-move, direction: back, distance: 1}

  - {name: Mine, count: 7, does: mine}
  - {name: Laser, count: 7, does: laser}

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
  - {name: Forward 2, count: 4, does: move, direction: forward, distance: 2}
  - {name: Left 1, count: 4, does: move, direction: left, distance: 1}
  - {name: Right 1, count: 4, does: move, direction: right, distance: 1}
  - {name: Back 1, count: 7, does: move, direction: back, distance: 1}
  - {name: Rival Left 1, count: 3, does: opponent-move, direction: left, distance: 1}
  - {name: Rival Right 1, count: 3, does: opponent-move, direction: right, distance: 1}
  - {name: Rival Back 1, count: 3, does: opponent-move, direction: back, distance: 1}
  - {name: Laser, count: 5, does: laser}

  - {name: Big Mine, count: 5, effects: [{do: lay, trap: mine, amount: 2}]}
  - {name: Zip Left, count: 3, effects: [{do: move, direction: forward-left}]}
  - {name: Zip Right, count: 3, effects: [{do: move, direction: forward-right}]}
  - name: Swerve Left
    count: 3
    effects: [{do: move, direction: forward}, {do: move, direction: left}]
  - name: Swerve Right
    count: 3
    effects: [{do: move, direction: forward}, {do: move, direction: right}]
  - {name: Jetpack, count: 3, effects: [{do: teleport, distance: 1}]}
  - {name: Body Double, count: 3, effects: [{do: swap}, {do: hurt}]}
  - {name: Dart, count: 4, effects: [{do: hurt, to: rival}, {do: turn, to: rival, direction: back}]}
  - {name: Armour, count: 3, effects: [{do: shield}, {do: move, distance: 2}]}

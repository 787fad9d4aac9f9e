tutorials:
  - title: Your first fly
    players: [You, Lily]
    position:
      hands: [[Big Leap]]
    steps:
      - say: Frogs race for flies. Drag Big Leap onto the pond.
        moves: [Big Leap]
      - say: Now pick the fly three steps to your right.
        moves: [choose 3]
      - say: After a card, or in place of one, you roll and hop. Press Roll.
        moves: [roll]

tutorials:
  - title: Your first fly
    players: [Bud, Lily]
    position:
      player: 1
      places:
        hand of player 1: [Big Leap]
    steps:
      - say: Frogs race for flies, and you are Bud. Play Big Leap.
        moves: [Play Big Leap]
      - say: Now pick the fly three steps to your right.
        moves: [choose 3]
      - say: After a card, or in place of one, you roll and hop. Press Roll.
        moves: [Roll]

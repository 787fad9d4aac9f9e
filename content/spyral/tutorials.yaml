# A tutorial starts from a position, and each step says one thing.
# Spaces are named by column letter and row number, as on the board's rim.
tutorials:
  - title: Your first mission
    players: [You, Your partner, Boris, Natasha]
    learner: [0, 1]
    position:
      hands:
        - [Forward 2, Left 2, Mine, Right 2, Left 2]
        - [Right 1, Laser, Back 1, Left 1, Forward 2]
        - [Forward 3, Rival Back 1]
        - [Left 1, Forward 1]
    steps:
      - say: >-
          Two teams race for one suitcase. To win, carry it to a START: either amber square,
          where the spies stand now. Your team steers the spy in the beret.
        point: ["spy:0", suitcase]
      - say: >-
          A spy faces where its arrow points. Drag Forward 2 onto the board.
          As you drag, a dashed ring shows where you will end up.
        moves: [Forward 2]
      - say: >-
          Each turn both partners play one card, and neither may see the other’s hand.
          In this lesson you play for both. Play Right 1.
        moves: [Right 1]
      - say: >-
          Your spy turned. A spy faces the way it last moved, and every card
          is read from that facing. But here comes Team Teal…
        point: ["spy:0"]
      - say: Team Teal plays its two cards, and grabs the suitcase!
        moves: [Forward 3, Left 1]
      - say: >-
          Partners take turns to lead. You played first last time, so now your partner does,
          from their own hand.
        point: ["seat:0", "seat:1"]
      - say: >-
          Set a trap. A laser takes 1 life from the next spy to cross it, and is then gone.
          Drag the Laser onto the edge just above their spy.
        moves: [Laser at D2-D3]
      - say: >-
          Walk into a spy to push it. It loses 1 life, and leaves the suitcase to you.
          Play Left 2: two pushes, and their spy uses up the laser.
        moves: [Left 2]
      - say: >-
          Three hits knock a spy out. Its team loses a turn, so you go again.
          A mine hurts the next spy to stop on it. Lay one just ahead, on D1.
        moves: [Mine at D1]
      - say: >-
          Passing over a mine is safe. And the board wraps: walk off one side,
          and you come in at the other. Play Forward 2.
        point: ["rim:top", "rim:bottom"]
        moves: [Forward 2]
      - say: Teal’s spy comes back on a START, and the team plays on.
        moves: [respawn at E6, Forward 1, Rival Back 1]
      - say: >-
          Ouch! A Rival card moves the other team’s spy, and they sent yours onto
          your own mine. Traps hurt everyone, but you keep the suitcase.
        point: ["spy:0", "life:0"]
      - say: >-
          Left and right are the spy’s own. Yours faces down now, so its left
          is your right. Play Left 1.
        moves: [Left 1]
      - say: A START is two steps away, round the edge. Play Left 2, and win!
        point: ["start:1"]
        moves: [Left 2]

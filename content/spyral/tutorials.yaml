# yaml-language-server: $schema=schemas/tutorials.schema.json
# A tutorial starts from a position, and each step says one thing.
# Spaces are named by column letter and row number, as on the board's rim.
tutorials:
  - title: Your first mission
    players: [You, Your partner, Boris, Natasha]
    learner: [0, 1]
    position:
      spies:
        - {at: B6, facing: up}
        - {at: F5, facing: up}
      hands:
        - [Forward 3, Mine, Back 1, Forward 2, Right 2]
        - [Right 1, Laser, Back 2, Left 2, Forward 3]
        - [Forward 2, Rival Right 1]
        - [Left 2, Forward 1]
    steps:
      - say: >-
          Two teams race for one suitcase. Grab it and carry it to either START to win.
          You and your partner steer the spy in the beret.
        point: ["spy:0", suitcase]
      - say: >-
          A spy faces where its arrow points. Drag Forward 3 onto the board,
          and watch the ghost show where you will end up.
        point: ["spy:0"]
        moves: [Forward 3]
      - say: >-
          Each turn, both partners play one card, and neither sees the other's hand.
          This once, play for your partner too: Right 1.
        moves: [Right 1]
      - say: >-
          Your spy turned. A spy faces the way it last moved, so forward now means
          toward the suitcase. But here comes Team Teal…
        point: ["spy:0"]
      - say: Team Teal plays its two cards.
        moves: [Forward 2, Left 2]
      - say: >-
          They have the suitcase! Partners swap who goes first, so your partner leads.
          Traps take 1 life: drag the Laser onto the edge between D3 and E3.
        point: ["spy:1"]
        moves: [Laser at D3-E3]
      - say: >-
          Walk into a spy to push it. It loses 1 life and leaves the suitcase to you.
          Play Forward 2: two pushes and a laser!
        moves: [Forward 2]
      - say: >-
          Three hits knock a spy out. Its team loses a turn, so you go again.
          A mine hurts whoever stops on it. Lay one on F3.
        moves: [Mine at F3]
      - say: >-
          Passing over a mine is safe, and the board wraps: walk off one side
          and you come in at the other. Play Forward 3.
        point: ["rim:right", "rim:left"]
        moves: [Forward 3]
      - say: >-
          Teal's spy comes back on a START. Now watch out: a Rival card moves
          the other team's spy. Yours!
        moves: [respawn at E6, Forward 1, Rival Right 1]
      - say: >-
          Left and right are the spy's own. Yours faces down now, so its left is
          your right. Play Left 2 to line up with a START.
        point: ["spy:0"]
        moves: [Left 2]
      - say: One card from home. Play Right 2, and win!
        point: ["start:0"]
        moves: [Right 2]

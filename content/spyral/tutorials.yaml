# A tutorial starts from a position, and each step says one thing.
# Spaces are named by column letter and row number, as on the board's rim.
# Both begin after the first turn and fix Teal's life, so that they play alike under either rule set.
tutorials:
  - title: Your first {@mission}
    players: [You, Your partner, Boris, Natasha]
    learner: [0, 1]
    position:
      turn: 2
      spies: [{at: C6}, {at: E6, life: 3}]
      hands:
        - [Forward 2, Forward 2, Forward 1, Right 1, Mine]
        - [Right 1, Left 1, Left 1, Left 1, Laser]
        - [Forward 3, Rival Back 1]
        - [Left 1, Forward 1]
    steps:
      - say: >-
          Two {@teams} race for one {@suitcase}. To win, carry it to {@a START}: either {@amber} square,
          where the {@spies} stand now. Your {@team} steers the {@spy in the beret}.
        point: ["spy:0", suitcase]
      - say: >-
          {@A spy} faces where its arrow points. Drag Forward 2 onto the board.
          As you drag, a dashed ring shows where you will end up.
        moves: [Forward 2]
      - say: >-
          Each turn both partners play one card. In this lesson you play for both. Play Right 1.
        moves: [Right 1]
      - say: >-
          No table talk! In a real game partners may not show their cards, name them or
          agree a plan. Your only message is the card that you play.
        point: ["seat:0", "seat:1"]
      - say: >-
          Your {@spy} turned. {@A spy} faces the way it last moved, and every card
          is read from that facing. But here comes {@Team} {@Teal}…
        point: ["spy:0"]
      - say: "{@Team} {@Teal} plays its two cards, and grabs the {@suitcase}!"
        moves: [Forward 3, Left 1]
      - say: >-
          Partners take turns to lead. You played first last time, so now your partner does,
          from their own hand.
        point: ["seat:0", "seat:1"]
      - say: >-
          Walk into {@a spy} to push it. It loses 1 {@life}, and leaves the {@suitcase} to you.
          Your {@spy} faces right, so its left is up: play Left 1.
        moves: [Left 1]
      - say: >-
          Each step can push again, and their {@spy} has only 2 {@life:many} left. Play Forward 2.
        point: ["life:1"]
        moves: [Forward 2]
      - say: >-
          Knocked out! Their {@team} loses a turn, so you go again. The board wraps:
          walk off one side, and you come in at the other. Play Forward 1.
        point: ["rim:top", "rim:bottom"]
        moves: [Forward 1]
      - say: Now head for the nearer {@START}. Play Left 1.
        point: ["start:0"]
        moves: [Left 1]
      - say: "{@Teal}’s {@spy} comes back on {@a START}, and the {@team} plays on."
        moves: [respawn at E6, Forward 1, Rival Back 1]
      - say: >-
          A Rival card moves the other {@team}’s {@spy}, and they turned yours round.
          Left and right are the {@spy}’s own, so Left 1 now takes you up. Play it.
        point: ["spy:0"]
        moves: [Left 1]
      - say: Either {@START} will do. Play Right 1, and win!
        point: ["start:1"]
        moves: [Right 1]

  - title: "{@Mines} and {@lasers}"
    players: [You, Your partner, Boris, Natasha]
    learner: [0, 1]
    position:
      turn: 4
      to_act: 2
      spies: [{at: C5}, {at: E2, facing: down, life: 3, carrying: yes}]
      mines: [E4]
      lasers: [E2-E3]
      hands:
        - [Mine, Laser]
        - [Laser]
        - [Forward 2]
        - [Right 1]
    steps:
      - say: >-
          {@Teal} has the {@suitcase}, but {@traps} lie in the way. {@A laser} hurts {@a spy} who crosses its edge,
          and {@a mine} one who stops on its space.
        point: ["spy:1"]
      - say: Watch {@Teal}’s {@spy} cross the {@laser}, and stop on the {@mine}.
        moves: [Forward 2, Right 1]
      - say: >-
          Each {@trap} took 1 {@life} and is gone. {mines_hit_passing?{@A mine} also hits {@a spy} who only passes over it.|Passing over {@a mine} is safe.}
          {@Traps} hurt either {@team}, and never make {@a spy} drop the {@suitcase}.
        point: ["life:1"]
      - say: >-
          {@A mine} reaches only the four spaces beside your {@spy}, never a diagonal.
          Drag the {@Mine} onto C6, the {@START} just below you.
        point: ["start:0"]
        moves: [Mine at C6]
      - say: >-
          {free_trap?A turn’s first {@trap} is free, so you play again. |}{@A laser} reaches
          any edge of the 3×3 block round your {@spy}. Put one between D6 and E6.
        point: ["start:1"]
        moves: [Laser at D6-E6]
      - say: >-
          Damage comes before winning, so with 1 {@life} left their {@spy} can neither stop on C6
          nor come to E6 from the left. Well guarded!
        point: ["start:0", "start:1"]

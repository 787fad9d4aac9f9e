# Ideas to paste into a version. Cards join their list, and `rows` replaces the board.
ideas:
  - title: Sprint
    about: "{@A follower} {@swims} four blocks as one move."
    cards: |
      bonus:
        - {name: Sprint, count: 3, effects: [{do: move, to: my_follower, distance: 4}]}
  - title: Switch
    about: Two of your {@followers} change places, at no cost.
    cards: |
      bonus:
        - {name: Switch, count: 3, free: yes, effects: [{do: swap, to: my_follower}]}
  - title: Streams
    about: "{@A current} that carries a piece two blocks ahead."
    board: |
      rows: |
        XX.B>.F...B..|
        XX>.F...B....|
        YY.F.B.>...F.|
        YYB.F........|
        XXB.F........|
        XX.F.B.>...F.|
        YY>.F...B....|
        YY.B>.F...B..|
      spaces:
        ">": {name: Stream, effects: [{do: move, direction: forward, distance: 2}]}
  - title: Rocks
    about: Blocks that nothing can enter.
    board: |
      rows: |
        XX.B..F...B..|
        XX.#F...B.#..|
        YY.F.B.#...F.|
        YYB.F........|
        XXB.F........|
        XX.F.B.#...F.|
        YY.#F...B.#..|
        YY.B..F...B..|
      spaces:
        "#": {name: Rock, solid: yes}
  - title: Six {@followers}
    about: Larger {@teams}. Each {@peace zone} needs a block for every piece.
    game: |
      rules:
        followers: 6
  - title: Second wind
    about: A third move in this turn.
    cards: |
      bonus:
        - {name: Second Wind, count: 3, free: yes, effects: [{do: extra_move}]}
  - title: Reinforcement
    about: A lost {@follower} comes back in the {@peace zone}.
    cards: |
      bonus:
        - {name: Recruit, count: 3, effects: [{do: revive}]}
  - title: Antibody
    about: Kills an enemy {@follower} that has swum far, and costs you a bad card.
    cards: |
      bonus:
        - name: Antibody
          count: 2
          effects:
            - {do: kill, to: enemy_follower, when: {stat: column, over: 4}}
            - {do: draw, deck: disadvantage}
  - title: Dash and duck
    about: One card with two effects. The second befalls the piece that made the first.
    cards: |
      bonus:
        - name: Dash
          count: 3
          effects:
            - {do: move, to: my_piece, distance: 2}
            - {do: guard, turns: 1}
  - title: Undertow
    about: A disadvantage card that acts at once, on the piece that drew it.
    cards: |
      disadvantage:
        - {name: Undertow, count: 3, effects: [{do: move, direction: back, distance: 2}]}
  - title: Pickpocket
    about: A disadvantage card that lets your opponent throw away one of your cards.
    cards: |
      disadvantage:
        - {name: Pickpocket, count: 3, effects: [{do: discard, trigger: rival_turn}]}
  - title: Acid and shelter
    about: One block kills {@a follower} that lands on it, and another offers a guard.
    board: |
      rows: |
        XX.B..F...B..|
        XXS.F..AB....|
        YY.F.B...A.F.|
        YYB.F.S......|
        XXB.F.S......|
        XX.F.B...A.F.|
        YYS.F..AB....|
        YY.B..F...B..|
      spaces:
        A: {name: Acid Pool, effects: [{do: kill, when: {lacks: crown}}]}
        S: {name: Shelter, effects: [{do: guard, turns: 2, may: yes}]}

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
  - title: Lucky stroke
    about: Roll a die, and {@a follower} {@swims} that far.
    game: |
      dice:
        die: {sides: 4}
    cards: |
      bonus:
        - name: Lucky Stroke
          count: 3
          effects:
            - {do: roll}
            - {do: move, to: my_follower, distance: the die}
  - title: Scout
    about: Look at the top three bonus cards in secret, and keep one.
    cards: |
      bonus:
        - name: Scout
          count: 3
          effects:
            - {do: pick, as: card, from: top 3 cards of bonus deck}
            - {do: put, what: the card, into: my hand}
  - title: Bomb
    about: Kills every enemy next to the piece that it is put on.
    cards: |
      bonus:
        - {name: Bomb, count: 2, effects: [{do: kill, to: enemy pieces next to this piece}]}
  - title: Uneven {@teams}
    about: Three {@followers} against six.
    game: |
      rules:
        x_followers: 3
        y_followers: 6
  - title: Key and gate
    about: A card that does nothing but let its holder's pieces into a block.
    cards: |
      bonus:
        - {name: Key, count: 3, text: Your pieces may enter a Gate.}
    board: |
      rows: |
        XX.B..F.G.B..|
        XX..F...B....|
        YY.F.B..G..F.|
        YYB.F........|
        XXB.F........|
        XX.F.B..G..F.|
        YY..F...B....|
        YY.B..F.G.B..|
      spaces:
        G: {name: Gate, when: I have a Key}
  - title: Shove
    about: Pushes an enemy piece one block to either side.
    cards: |
      bonus:
        - name: Shove
          count: 3
          effects:
            - {do: pick, as: victim, from: enemy pieces}
            - do: choose
              options:
                - [{do: move, to: the victim, direction: left}]
                - [{do: move, to: the victim, direction: right}]
  - title: Gold
    about: A counter that each {@team} earns turn by turn, and a card that costs some.
    game: |
      counters:
        gold: {start: 0}
      after_turn:
        - {do: add, stat: gold, when: my gold is under 3}
    cards: |
      bonus:
        - name: Heist
          count: 3
          tags: [loot]
          cost: [{do: add, stat: gold, amount: -1}]
          effects:
            - {do: choose, options: [[{do: draw}], [{do: add, stat: gold, amount: 2}]]}
            - {do: win, when: {stat: gold, over: 9}, otherwise: [{do: discard}]}
  - title: Toll and treasure
    about: One block gives coins once, and another lets in only those who pay.
    game: |
      counters:
        coins: {start: 1}
    board: |
      rows: |
        XX.B$.F.T.B..|
        XX..F...B....|
        YY.F.B$.T..F.|
        YYB.F........|
        XXB.F........|
        XX.F.B$.T..F.|
        YY..F...B....|
        YY.B$.F.T.B..|
      spaces:
        $:
          name: Treasure
          effects:
            - {do: add, stat: coins, amount: 2}
            - {do: change, what: this space, into: water}
        T: {name: Toll, cost: [{do: subtract, stat: coins, amount: 2}]}
  - title: Tides
    about: An event card is played as each round begins.
    game: |
      before_round:
        - {do: play, what: top card of tides}
    cards: |
      decks:
        tides:
          - {name: Calm, count: 4, text: Nothing happens.}
          - {name: Flood, count: 1, effects: [{do: move, to: followers, direction: forward}]}
          - {name: Ebb, count: 1, effects: [{do: move, to: followers, direction: back}]}
  - title: Secret missions
    about: Each player has a second way to win, which the other does not know.
    game: |
      places:
        mission: {each_player: 1, seen_by: owner}
      setup:
        - {do: deal, from: orders, into: missions, amount: 1}
      end:
        - {when: [I have a Hunter, my kills is at least 3], winner: me}
        - {when: [I have a Racer, count of my followers on the finish line is at least 3], winner: me}
    cards: |
      decks:
        orders:
          - {name: Hunter, count: 2, text: Win with three kills.}
          - {name: Racer, count: 2, text: Win with three pieces in the last column.}
  - title: Two kills win
    about: An ending of your own, beside the usual one.
    game: |
      end:
        - {when: my kills is at least 2, winner: me}
  - title: Head start
    about: A power for one seat. {@X} draws a bonus card in any turn that it begins with none.
    game: |
      before_turn:
        - {do: draw, when: [I am player 1, my hand is empty]}
  - title: Surge and stumble
    about: One card gives another turn, and one makes its drawer miss the next.
    cards: |
      bonus:
        - {name: Surge, count: 2, effects: [{do: play_again}]}
      disadvantage:
        - {name: Stumble, count: 2, effects: [{do: skip_turn}]}
  - title: Salvage and trade
    about: Take a used bonus card, or swap all your bonus cards for your opponent's.
    cards: |
      bonus:
        - name: Salvage
          count: 2
          effects:
            - {do: pick, as: card, from: bonus cards in discards except this card}
            - {do: put, what: the card, into: my hand}
        - {name: Trade, count: 2, effects: [{do: swap, what: my hand, with: rival's hand}]}
  - title: White cell
    about: A neutral piece that is in the way, drifts each round, and freezes those beside it.
    game: |
      pieces:
        white cell:
          tags: [solid]
          effects:
            - {trigger: round_end, do: put, what: this piece, into: random empty space next to this piece}
            - {trigger: round_end, do: freeze, turns: 1, to: followers next to this piece}
    board: |
      rows: |
        XX.B..F...B..|
        XX..F...B....|
        YY.F.B.....F.|
        YYB.F...W....|
        XXB.F...W....|
        XX.F.B.....F.|
        YY..F...B....|
        YY.B..F...B..|
      spaces:
        W: {name: Nest, starts_with: white cell}
  - title: Slow poison
    about: A card that goes on acting at the start of its drawer's next three turns.
    cards: |
      disadvantage:
        - name: Poison
          count: 2
          effects: [{do: move, direction: back, trigger: turn_start, turns: 3}]
  - title: Cancel a card
    about: It is played as your opponent plays a bonus card, which then does nothing.
    cards: |
      bonus:
        - {name: Intercept, count: 3, effects: [{do: cancel, trigger: react}]}

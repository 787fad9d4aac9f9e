# Ideas to paste into a version. `cards`, `board` and `game` are each lines for that file.
ideas:
  - title: Turn on the spot
    about: Turn your {@spy} without moving it, either to its left or any way you like.
    cards: |
      deck:
        - {name: Look Left, count: 2, effects: [{do: turn, direction: left}]}
        - {name: Spin, count: 2, effects: [{do: turn}]}

  - title: A diagonal move
    about: One step across a corner, which slips between {@lasers} and does not turn the {@spy}.
    cards: |
      deck:
        - {name: Sidestep, count: 3, effects: [{do: move, direction: forward-left}]}

  - title: Forward and then left
    about: Two moves on one card. The second is read from where the {@spy} then faces.
    cards: |
      deck:
        - name: Dogleg
          count: 3
          effects:
            - {do: move, direction: forward, distance: 2}
            - {do: move, direction: left}

  - title: First aid
    about: Gives 2 {@life:many} back, but only to {@a spy} on its last.
    cards: |
      deck:
        - {name: First Aid, count: 2, effects: [{do: heal, amount: 2, when: {stat: life, under: 2}}]}

  - title: Swap places
    about: The two {@spies} change places. A carrier keeps the {@suitcase}.
    cards: |
      deck:
        - {name: Body Double, count: 2, effects: [{do: swap}]}

  - title: Remove {@a trap}
    about: Takes one stack of {@mines} or {@lasers} off the board.
    cards: |
      deck:
        - {name: Defuse, count: 3, effects: [{do: clear}]}

  - title: "{@A mine} that deals 2"
    about: Lays two {@mines} in one stack, which goes off all together.
    cards: |
      deck:
        - {name: Big Mine, count: 2, effects: [{do: lay, trap: mine, amount: 2}]}

  - title: Walls and conveyor belts
    about: Walls guard the {@suitcase}, and belts carry {@a spy} who stops on them.
    board: |
      rows: |
        .......
        .......
        ..#G#..
        .>...<.
        .......
        ..S.S..
        .......
      spaces:
        "#": {name: Wall, solid: yes}
        ">": {name: Belt, effects: [{do: move, direction: east}]}
        "<": {name: Belt, effects: [{do: move, direction: west}]}

  - title: Secret passages
    about: "{@A spy} who stops on one hatch comes out of the other."
    board: |
      rows: |
        .......
        ...O...
        ...G...
        .......
        .......
        ..S.S..
        ...O...
      spaces:
        O: {name: Hatch, effects: [{do: teleport}]}

  - title: An electric floor
    about: It hurts whoever stops on it or walks over it, unless they carry the {@suitcase}.
    board: |
      rows: |
        .......
        .......
        ...G...
        .!!!!!.
        .......
        ..S.S..
        .......
      spaces:
        "!":
          name: Electric Floor
          effects: [{do: hurt, trigger: enter, when: {lacks: suitcase}}]

  - title: A jetpack
    about: Jump to any free space within 2 steps, over walls and {@lasers}.
    cards: |
      deck:
        - {name: Jetpack, count: 2, effects: [{do: teleport, distance: 2}]}

  - title: Body armour
    about: One card stops the next 2 damage, and the other all damage for a turn.
    cards: |
      deck:
        - {name: Armour, count: 2, effects: [{do: shield, amount: 2}]}
        - {name: Smoke, count: 2, effects: [{do: shield, turns: 1}]}

  - title: Slow poison
    about: A card that goes on acting at the start of your next two turns.
    cards: |
      deck:
        - {name: Poison, count: 2, effects: [{do: hurt, to: rival, trigger: turn_start, turns: 2}]}

  - title: Butterfingers
    about: A rival within 3 steps of you stumbles forward, and leaves the {@suitcase} behind.
    cards: |
      deck:
        - name: Tripwire
          count: 2
          effects:
            - {do: drop, to: rival, when: {stat: distance, under: 4}}
            - {do: move, to: rival, when: {stat: distance, under: 4}}

  - title: New orders
    about: Draw two cards and discard one, and then step forward if you wish.
    cards: |
      deck:
        - name: Briefing
          count: 2
          effects: [{do: draw, amount: 2}, {do: discard}, {do: move, may: yes}]

  - title: Cancel a rival’s card
    about: Play it as the other {@team} plays a card. Rivals are asked each time, holding it or not.
    cards: |
      deck:
        - {name: Intercept, count: 3, effects: [{do: cancel, trigger: react}]}

  - title: Move or lay {@a mine}
    about: The player chooses between two things.
    cards: |
      deck:
        - name: Field Kit
          count: 3
          effects:
            - do: choose
              options: [[{do: move, distance: 2}], [{do: lay, trap: mine}]]

  - title: Pay {@life} to sprint
    about: The price is paid first, and no shield stops it. Your last {@life} will do.
    cards: |
      deck:
        - {name: Sprint, count: 3, cost: [{do: hurt}], effects: [{do: move, distance: 4}]}

  - title: Faster with the {@suitcase}
    about: Move 2, or 3 while carrying.
    cards: |
      deck:
        - name: Getaway
          count: 3
          effects:
            - {do: move, distance: 3, when: {holds: suitcase}, otherwise: [{do: move, distance: 2}]}

  - title: Block a whole hit
    about: It stops all the damage of the next push, stack of {@traps} or effect.
    cards: |
      deck:
        - {name: Riot Shield, count: 2, effects: [{do: shield, hits: 1}]}

  - title: A guard on patrol
    about: Each round he takes a step along row 4, and hurts any {@spy} next to him. He is in the way.
    game: |
      pieces:
        guard:
          count: 1
          tags: [solid]
          effects:
            - {trigger: round_start, do: advance, what: this piece, along: patrol}
            - {trigger: round_start, do: hurt, to: spies next to this piece}
      loops:
        patrol: [spaces in row 4]
      setup: [{do: place, what: guard, into: last of spaces in row 4}]

  - title: A medkit that is used up
    about: The first hurt {@spy} to stop on it gets 2 {@life:many} back, and it is gone.
    board: |
      rows: |
        .......
        .......
        ...G...
        .M...M.
        .......
        ..S.S..
        .......
      spaces:
        M:
          name: Medkit
          effects:
            - when: {stat: damage, over: 0}
              effects: [{do: heal, amount: 2}, {do: change, what: this space, into: floor}]

  - title: Win by knock-outs
    about: "{@A team} also wins once the other {@spy} has been knocked out twice."
    game: |
      end:
        - {when: my knock-outs is at least 2, winner: me}

  - title: Roll and move
    about: A die says how far.
    game: |
      dice:
        die: {sides: 4}
    cards: |
      deck:
        - {name: Dash, count: 4, effects: [{do: roll}, {do: move, distance: the die}]}

  - title: Earn and spend gold
    about: Each player has gold. A Heist costs 1, and ten gold win the game.
    game: |
      counters:
        gold: {start: 0}
    cards: |
      deck:
        - {name: Pickpocket, count: 4, effects: [{do: move}, {do: add, stat: gold, amount: 2}]}
        - name: Heist
          count: 3
          tags: [loot]
          cost: [{do: add, stat: gold, amount: -1}]
          effects:
            - {do: choose, options: [[{do: draw}], [{do: add, stat: gold, amount: 2}]]}
            - {do: win, when: {stat: gold, over: 9}, otherwise: [{do: discard}]}

  - title: A toll gate
    about: Only {@a spy} whose player pays a coin may enter. For any other it is a wall.
    game: |
      counters:
        coins: {start: 1}
    board: |
      rows: |
        .......
        .......
        ...G...
        ##=#=##
        .......
        ..S.S..
        .......
      spaces:
        "#": {name: Wall, solid: yes}
        "=": {name: Toll Gate, cost: [{do: subtract, stat: coins}]}

  - title: An event each round
    about: A deck of your own. Its top card acts as each round begins, and goes back under it.
    game: |
      before_round: [{do: play, what: top card of events}]
    cards: |
      decks:
        events:
          - {name: Quiet Night, count: 3, text: Nothing happens.}
          - {name: Gale, count: 2, effects: [{do: move, to: both, direction: east}]}
          - {name: Supply Drop, count: 1, effects: [{do: shield, to: both}]}

  - title: A secret objective
    about: Each player holds an order that nobody else sees, and that can win the game.
    game: |
      places:
        dossier: {each_player: 1, seen_by: owner}
      setup: [{do: deal, amount: 1, from: orders, into: dossiers}]
      end:
        - {when: [Saboteur is in my dossier, rival's hits taken is at least 6], winner: me}
        - {when: [Courier is in my dossier, my steps taken is at least 25], winner: me}
    cards: |
      decks:
        orders:
          - {name: Saboteur, count: 3, text: You win once the other side has taken 6 hits.}
          - {name: Courier, count: 3, text: You win once your side has taken 25 steps.}

  - title: Look at three, keep one
    about: Only you see the top three cards of the deck. The two that you leave stay there.
    cards: |
      deck:
        - name: Recon
          count: 3
          effects:
            - {do: pick, as: card, from: top 3 cards of deck}
            - {do: put, what: the card, into: my hand}

  - title: Take from the discards
    about: Any discarded card but this one comes to your hand.
    cards: |
      deck:
        - name: Salvage
          count: 2
          effects:
            - {do: pick, as: card, from: cards in discards except this card}
            - {do: put, what: the card, into: my hand}

  - title: Another turn, or one less
    about: One card gives your {@team} a whole new turn, and the other makes the rivals miss one.
    cards: |
      deck:
        - {name: Overtime, count: 1, effects: [{do: play_again}]}
        - {name: Red Tape, count: 1, effects: [{do: skip_turn, to: the next player}]}

  - title: Swap hands
    about: You pick a rival, and the two of you exchange all your cards.
    cards: |
      deck:
        - {name: Switcheroo, count: 2, effects: [{do: swap, what: my hand, with: a rival's hand}]}

  - title: A power for one seat
    about: The first player’s {@spy} gains a shield in each turn that they lead.
    game: |
      before_turn: [{do: shield, when: my seat is 1}]

  - title: A bomb
    about: It hurts the other {@spy} if that is within 2 steps, once for each move card you hold.
    cards: |
      deck:
        - name: Bomb
          count: 2
          effects:
            - do: hurt
              to: the other spy
              when: distance from my spy to the other spy is at most 2
              per: move cards in my hand

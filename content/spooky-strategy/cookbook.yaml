# Ideas to paste into a version. Each gives a few lines of cards.yaml, board.yaml or game.yaml.
ideas:
  - title: A healing card
    about: Whoever draws it gets back up to 3 {@DEF:many} that they have lost.
    cards: |
      stat:
        - {name: First Aid, count: 6, effects: [{do: heal, amount: 3}]}

  - title: A teleport space
    about: Stop on one crypt, and come out of another.
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hhhhh=aaaaa
        B^b+b.h+h+h.a+a^A
        bbObb.^hhh^.aaOaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+O+t.l+l^L
        kkkkk=ttttt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "O": {name: Crypt, effects: [{do: teleport}]}

  - title: A trap space
    about: Whoever stops in the mud loses 2 {@DEF:many} and a turn. Walking through it costs 1 {@DEF}.
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbb~b=hh~hh=aaaaa
        B^b+b.h+h+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+t+t.l+l^L
        kkkkk=tt~tt=l~lll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "~":
          name: Mud Pit
          effects:
            - {do: hurt, amount: 2}
            - {do: skip_turn}
            - {do: hurt, trigger: pass}

  - title: A seventh {@body part}
    about: A tail, with its own island. Horns, a heart, an eye and a hat have drawings too.
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA....
        bbbbb=hhhhh=aaaaa...
        B^b+b.h+h+h.a+a^A...
        bbbbb.^hhh^.aaaaa...
        bb^bb..=.=..aa^aa.sS
        +bbb..@@@@@..aaa+.s^
        .=....@@@@@....===ss
        +kkk..@@@@@..lll+.+s
        kk^kk..=.=..ll^ll.sS
        kkkkk.^ttt^.lllll...
        K^k+k.t+t+t.l+l^L...
        kkkkk=ttttt=lllll...
        .Kkk^.Tt^tT.^llL....
      sections:
        tail: {name: Snake Pit, colour: "#3f8c6a", letter: s}
    cards: |
      body:
        - {name: Devil's Tail, part: tail, look: vampire, count: 2, atk: 3, def: 2}
        - {name: Newt's Tail, part: tail, look: swamp, count: 2, atk: 1, def: 3, sp: 1}

  - title: A part with a power
    about: Its holder strikes harder when attacking, and heals after a kill.
    cards: |
      body:
        - name: Leeching Claw
          part: arm
          look: vampire
          count: 7
          atk: 2
          def: 2
          effects:
            - {do: add, stat: atk, amount: 2, trigger: attack}
            - {do: heal, amount: 3, trigger: kill}

  - title: A cursed card
    about: A green space becomes a gamble.
    cards: |
      stat:
        - {name: Mummy's Curse, count: 6, def: -1}

  - title: Two dice of eight sides
    about: Longer walks, and fewer empty turns.
    game: |
      rules: {dice: 2, die_sides: 8}

  - title: A pickpocket
    about: Walk through {@a pawn} to steal one of its stat cards.
    cards: |
      stat:
        - {name: Sneaky Cat, count: 6, effects: [{do: steal, to: foe, trigger: pass}]}

  - title: A shield for one fight
    about: It is used up by the first attack on its holder.
    cards: |
      stat:
        - name: Stone Skin
          count: 6
          effects:
            - {do: add, stat: def, amount: 5, trigger: defend}
            - {do: discard, card: this, trigger: defend}

  - title: Help for the straggler
    about: It gives 3 {@SP:many} for as long as its holder has under two parts.
    cards: |
      stat:
        - name: Wise Owl
          count: 6
          effects: [{do: add, stat: sp, amount: 3, when: {stat: parts, under: 2}}]

  - title: Trading places
    about: Pick a rival to swap places with, if you like, and then roll again.
    cards: |
      stat:
        - {name: Switcheroo, count: 6, effects: [{do: swap, may: yes}, {do: roll_again}]}

  - title: Walls and high ground
    about: Walls narrow the way, and {@a pawn} on a tower has 2 more {@ATK:many}.
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hh#hh=aaaaa
        B^b+b.h+!+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+!+t.l+l^L
        kkkkk=tt#tt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "#": {name: Wall, solid: yes}
        "!": {name: Tower, effects: [{do: add, stat: atk, amount: 2, trigger: stay}]}

  - title: Earn and spend gold
    about: A green space pays 1 gold. At a shop, 2 gold buy two stat cards.
    game: |
      counters:
        gold: {start: 1}
      after_turn:
        - {do: add, stat: gold, when: {place: green}}
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hh$hh=aaaaa
        B^b+b.h+h+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+t+t.l+l^L
        kkkkk=tt$tt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "$":
          name: Shop
          effects:
            - when: my gold is at least 2
              may: yes
              effects: [{do: subtract, stat: gold, amount: 2}, {do: draw, amount: 2}]

  - title: A card with a price
    about: Whoever turns it up pays 1 gold to take it. With no gold, it goes back under the pile.
    game: |
      counters:
        gold: {start: 1}
    cards: |
      stat:
        - name: Heist
          count: 6
          tags: [loot]
          cost: [{do: add, stat: gold, amount: -1}]
          effects:
            - {do: choose, options: [[{do: draw}], [{do: add, stat: gold, amount: 2}]]}
            - {do: win, when: {stat: gold, over: 9}, otherwise: [{do: discard}]}

  - title: A toll {@bridge}
    about: Only those who pay 1 gold may cross. Everyone earns 1 in each even round.
    game: |
      counters:
        gold: {start: 1}
      before_round:
        - {do: add, stat: gold, to: everyone, when: round is even}
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb%hhhhh%aaaaa
        B^b+b.h+h+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+t+t.l+l^L
        kkkkk%ttttt%lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "%": {name: Toll Gate, cost: [{do: subtract, stat: gold}]}

  - title: A locked gate
    about: A key does nothing but let its holder through.
    cards: |
      stat:
        - {name: Iron Key, count: 6, tags: [key], text: It opens the gates.}
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hhhhh=aaaaa
        B^b+b.h+h+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .&....@@@@@....&.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+t+t.l+l^L
        kkkkk=ttttt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "&": {name: Gate, when: I have a key}

  - title: An event each round
    about: As a round begins, the top card of a deck of events acts on everyone.
    game: |
      before_round:
        - {do: play, what: top card of events}
    cards: |
      decks:
        events:
          - {name: Thick Fog, count: 2, effects: [{do: add, stat: sp, amount: -2, turns: 1, to: everyone}]}
          - {name: Healing Rain, count: 2, effects: [{do: heal, amount: 2, to: everyone}]}
          - {name: Grave Gift, effects: [{do: draw, to: players with lowest score}]}

  - title: A potion for a fight
    about: Its holder keeps it until they choose to drink it, whoever attacks.
    cards: |
      stat:
        - name: Rage Potion
          count: 6
          effects:
            - trigger: fight
              may: yes
              effects: [{do: add, stat: atk, amount: 4}, {do: discard, card: this}]

  - title: A matching set
    about: Three mummy parts give their holder 3 more {@ATK:many}.
    tags:
      mummy: [Pharaoh's Wits, Bandaged Head, Cursed Grip, Shuffling Shin, Well-Wrapped Belly, Scarab Wings]
    cards: |
      stat:
        - name: Pharaoh's Mask
          count: 6
          effects: [{do: add, stat: atk, amount: 3, when: there are at least 3 mummy cards in my monster}]

  - title: A wandering troll
    about: It takes a step each round, and is in the way. Stop beside it to fight it for two stat cards.
    game: |
      pieces:
        troll:
          atk: 2
          def: 5
          tags: [solid]
          effects:
            - {trigger: round_start, do: put, what: this piece, into: random empty space next to this piece}
            - {trigger: die, do: draw, amount: 2}
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hh*hh=aaaaa
        B^b+b.h+h+h.a+a^A
        bbbbb.^hhh^.aaaaa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kkkkk.^ttt^.lllll
        K^k+k.t+t+t.l+l^L
        kkkkk=tt*tt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "*": {name: Lair, starts_with: troll}

  - title: A secret objective
    about: Each player is dealt one, which is a second way for them to win.
    game: |
      setup:
        - {do: deal, from: objectives, amount: 1}
      end:
        - {when: I have a Slayer and my kills is at least 3, winner: me}
        - {when: I have a Hoarder and I have at least 6 stat cards, winner: me}
    cards: |
      decks:
        objectives:
          - {name: Slayer, count: 6, text: You win with three kills.}
          - {name: Hoarder, count: 6, text: You win with six stat cards.}

  - title: Slow poison
    about: Whoever draws it loses 1 {@DEF} at the start of each of their next three turns.
    cards: |
      stat:
        - {name: Bad Apple, count: 6, effects: [{do: hurt, trigger: turn_start, turns: 3}]}

  - title: A poisoned bite
    about: Whoever its holder attacks is poisoned for three turns.
    game: |
      marks:
        poisoned: {}
      before_turn:
        - {do: hurt, when: I am poisoned}
    cards: |
      stat:
        - name: Spider Bite
          count: 6
          effects: [{do: mark, as: poisoned, to: foe, turns: 3, trigger: attack}]

  - title: Look at three, keep one
    about: Only you see the top three stat cards, and you take one of them.
    cards: |
      stat:
        - name: Crystal Ball
          count: 6
          effects:
            - {do: pick, as: card, from: top 3 cards of stat pile}
            - {do: put, what: the card, into: my stash}

  - title: Back from the grave
    about: Take a stat card that somebody has lost.
    cards: |
      stat:
        - {name: Shovel, count: 6, effects: [{do: put, what: a card in the discards, into: my stash}]}

  - title: Meddling with turns
    about: Choose between a whole new turn, and making the next player miss one.
    cards: |
      stat:
        - name: Stopped Clock
          count: 6
          effects:
            - {do: choose, options: [[{do: play_again}], [{do: skip_turn, to: the next player}]]}

  - title: A lucky roll
    about: After a roll of 3 or less, its holder may lose 1 {@DEF} to walk 4 further.
    cards: |
      stat:
        - name: Rabbit's Foot
          count: 6
          effects:
            - trigger: roll
              when: the walking roll is at most 3 and my def is over 0
              may: yes
              effects: [{do: hurt}, {do: add, stat: walking roll, amount: 4}]

  - title: A die of your own
    about: Roll it, and hurt each rival within that many steps.
    game: |
      dice:
        die: {sides: 4}
    cards: |
      stat:
        - name: Banshee's Wail
          count: 6
          effects:
            - {do: roll}
            - {do: hurt, amount: 2, to: rivals' pawns within (the die) steps of my pawn}

  - title: A space that is used up
    about: The first to stop on a chest takes two stat cards, and then it is a plain space.
    board: |
      rows: |
        .Bbb^.Hh^hH.^aaA.
        bbbbb=hhhhh=aaaaa
        B^b+b.h+h+h.a+a^A
        bb?bb.^hhh^.aa?aa
        bb^bb..=.=..aa^aa
        +bbb..@@@@@..aaa+
        .=....@@@@@....=.
        +kkk..@@@@@..lll+
        kk^kk..=.=..ll^ll
        kk?kk.^ttt^.ll?ll
        K^k+k.t+t+t.l+l^L
        kkkkk=ttttt=lllll
        .Kkk^.Tt^tT.^llL.
      spaces:
        "?":
          name: Chest
          effects: [{do: change, what: this space, into: plain}, {do: draw, amount: 2}]

  - title: A power for one seat
    about: The first seat heals 1 {@DEF} as each of its turns begins.
    game: |
      before_turn:
        - {do: heal, when: my seat is 1}

  - title: A second way to win
    about: Five kills win the game too.
    game: |
      end:
        - {when: my kills is at least 5, winner: me}

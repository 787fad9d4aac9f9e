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

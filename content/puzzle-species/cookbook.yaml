ideas:
  - title: Draw when played
    about: "{@A creature} that refills your hand."
    cards: |
      base:
        - name: Scout
          count: 4
          colour: green
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: draw, amount: 2}]
  - title: Steal a card
    about: It takes a random card from the hand of a player you pick.
    cards: |
      base:
        - name: Magpie
          count: 4
          colour: blue
          openings: {right: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: steal, to: rival}]
  - title: Birds of a feather
    about: Two more {@strength:many} for each {@buddy} of its own colour.
    cards: |
      base:
        - name: Rally
          count: 4
          colour: red
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects:
            - {do: add, stat: strength, amount: 2, per: buddy, when: {colour: same}}
  - title: A wild colour
    about: It counts as every colour.
    cards: |
      base:
        - name: Rainbow
          count: 4
          colour: any
          openings: {right: round}
          stats: {health: 2, strength: 2, cuteness: 4}
  - title: Weaken the {@combo} I attack
    about: Its target has two less {@health:many}, so it beats tougher {@combos}.
    cards: |
      base:
        - name: Tickle
          count: 4
          colour: yellow
          openings: {left: round}
          stats: {health: 2, strength: 1, cuteness: 3}
          effects: [{do: add, to: target, stat: health, amount: -2}]
  - title: A fifth colour
    about: A new colour, and {@a creature} that wears it.
    cards: |
      colours:
        purple: {paint: "#c9a7f5", icon: gem}
      base:
        - name: Plum
          count: 4
          colour: purple
          openings: {right: round}
          stats: {health: 3, strength: 2, cuteness: 4}
  - title: Prickles
    about: Whoever attacks it is weaker, and must discard if they win all the same.
    cards: |
      base:
        - name: Hedgehog
          count: 3
          colour: green
          openings: {right: round}
          stats: {health: 2, strength: 1, cuteness: 5}
          effects:
            - {do: add, to: target, stat: strength, amount: -2, trigger: defend}
            - {do: discard, to: target, trigger: beaten}
  - title: A champion
    about: After a win it gains {@health} for good.
    cards: |
      base:
        - name: Champ
          count: 3
          colour: red
          openings: {left: round}
          stats: {health: 1, strength: 4, cuteness: 3}
          effects: [{do: add, stat: health, amount: 4, trigger: win}]
  - title: A curse
    about: A rival {@combo} of your choice loses {@health} for two rounds.
    cards: |
      base:
        - name: Hex
          count: 3
          colour: blue
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: add, to: rival_combo, stat: health, amount: -3, turns: 2}]
  - title: A guardian
    about: While it is on the table, your other {@combos} are harder to beat.
    cards: |
      base:
        - name: Keeper
          count: 3
          colour: yellow
          openings: {top: square}
          stats: {health: 1, strength: 2, cuteness: 4}
          effects: [{do: add, to: allies, stat: health, amount: 2}]
  - title: Rob a pile
    about: After a win, you may take the top card of the loser's {@Puzzle Pile} too.
    cards: |
      base:
        - name: Burglar
          count: 3
          colour: green
          openings: {right: round}
          stats: {health: 1, strength: 2}
          effects: [{do: steal, from: pile, trigger: win, may: yes}]
  - title: A late bloomer
    about: Plain on the table, but it doubles its partner's {@cuteness} in a pile.
    cards: |
      base:
        - name: Bud
          count: 3
          colour: green
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 1}
          effects: [{do: multiply, to: buddies, stat: cuteness, amount: 2, trigger: score}]

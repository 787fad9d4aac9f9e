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
  - title: Count your reds
    about: When you play it, you score 1 for each red card in your {@Puzzle Pile}.
    cards: |
      base:
        - name: Cherry
          count: 3
          colour: red
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: score, per: red cards in my pile}]
  - title: A collector
    about: In a pair of your pile, it is worth 1 more for each red card in that pile.
    cards: |
      base:
        - name: Ruby
          count: 3
          colour: red
          openings: {right: round}
          stats: {health: 2, strength: 2, cuteness: 1}
          effects: [{do: add, stat: cuteness, per: red cards in my pile, trigger: score}]
  - title: Take from the discards
    about: You pick any card of the discards for your hand.
    cards: |
      base:
        - name: Rummage
          count: 3
          colour: green
          openings: {right: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: take, what: a card in discards, into: my hand}]
  - title: Another turn
    about: You play again.
    cards: |
      base:
        - name: Twice
          count: 3
          colour: yellow
          openings: {left: round}
          stats: {health: 1, strength: 2, cuteness: 2}
          effects: [{do: play_again}]
  - title: Skip the next player
    about: The next player misses a turn.
    cards: |
      base:
        - name: Lullaby
          count: 3
          colour: blue
          openings: {right: round}
          stats: {health: 2, strength: 1, cuteness: 3}
          effects: [{do: skip_turn, to: next}]
  - title: Swap hands
    about: You change hands with a player you pick.
    cards: |
      base:
        - name: Switcheroo
          count: 3
          colour: yellow
          openings: {right: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects: [{do: swap, what: my hand, with: a rival's hand}]
  - title: Earn and spend gold
    about: One {@creature} earns gold when it wins. Another is strong, and costs gold to play.
    game: |
      counters:
        gold: {start: 1}
    cards: |
      base:
        - name: Miner
          count: 4
          colour: yellow
          openings: {right: round}
          stats: {health: 2, strength: 3, cuteness: 1}
          effects: [{do: add, stat: gold, amount: 2, trigger: win}]
        - name: Bouncer
          count: 3
          colour: blue
          openings: {left: round}
          stats: {health: 4, strength: 6, cuteness: 2}
          cost: [{do: pay, stat: gold, amount: 2}]
  - title: One or the other
    about: You draw two cards, or it gains {@health} for good.
    cards: |
      base:
        - name: Dither
          count: 3
          colour: green
          openings: {left: round}
          stats: {health: 1, strength: 2, cuteness: 2}
          effects:
            - do: choose
              options: [[{do: draw, amount: 2}], [{do: add, stat: health, amount: 3}]]
  - title: Roll a die
    about: It gains as much {@strength} as you roll, before it attacks.
    game: |
      dice:
        die: {sides: 6}
    cards: |
      base:
        - name: Lucky
          count: 3
          colour: green
          openings: {right: round}
          stats: {health: 2, cuteness: 2}
          effects:
            - {do: roll}
            - {do: add, stat: strength, amount: the die, trigger: play}
  - title: Look at three, keep one
    about: Only you see the top three cards of the deck, and you take one.
    cards: |
      base:
        - name: Peeper
          count: 3
          colour: blue
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects:
            - {do: pick, as: card, from: top 3 cards of deck}
            - {do: put, what: the card, into: my hand}
  - title: An event each round
    about: Each round begins with a card from a deck of its own.
    game: |
      before_round: [{do: play, what: top card of events}]
    cards: |
      decks:
        events:
          - {name: Picnic, count: 2, effects: [{do: draw, to: players}]}
          - {name: Gale, count: 2, effects: [{do: add, stat: health, amount: -1, to: players, turns: 1}]}
          - {name: About Turn, effects: [{do: reverse}]}
  - title: A secret objective
    about: Each player has a colour that nobody else knows, and wins with four of it in their pile.
    game: |
      places:
        secret: {each_player: 1, seen_by: owner}
      setup: [{do: deal, amount: 1, from: wishes, into: secrets}]
      end:
        - when:
            - count of (cards in my pile where it has the same colour as top card of my secret) is at least 4
          winner: me
          text: A player has four cards of their secret colour in their pile.
    cards: |
      decks:
        wishes:
          - name: "{colour} Wish"
            count: 2
            each: {colour: [red, yellow, green, blue]}
            text: You win with four cards of this colour in your pile.
  - title: Win with five {@combos}
    about: One more way to win, for a player whom nobody attacks.
    game: |
      end:
        - {when: my combo count is at least 5, winner: me}
  - title: A power for one seat
    about: Whoever begins draws a card at the start of each turn in which they hold under three.
    game: |
      before_turn:
        - {do: draw, when: [I am the first player, count in my hand is under 3]}
  - title: A shield
    about: It cancels the next attack on its {@combo}, however strong.
    game: |
      marks:
        cracked: {of: card}
    cards: |
      base:
        - name: Turtle
          count: 3
          colour: green
          openings: {left: round}
          stats: {health: 1, strength: 1, cuteness: 4}
          effects:
            - trigger: defend
              when: this card is not cracked
              effects: [{do: cancel}, {do: mark, as: cracked}]
  - title: Slip away
    about: When it is attacked, you may take it back. Its {@combo} breaks up, and the attacker gets nothing.
    cards: |
      base:
        - name: Slinky
          count: 3
          colour: blue
          openings: {right: round}
          stats: {health: 1, strength: 2, cuteness: 4}
          effects: [{do: put, what: this card, into: my hand, trigger: defend, may: yes}]
  - title: Safety in numbers
    about: It has 3 more {@strength:many} while you have three pirates on the table.
    tags: {pirate: [Rumble, Chomp, Tusker]}
    cards: |
      base:
        - name: Captain
          count: 3
          tags: [pirate]
          colour: red
          openings: {left: round}
          stats: {health: 2, strength: 2, cuteness: 2}
          effects:
            - {do: add, stat: strength, amount: 3, when: there are at least 3 pirates in my combos}
  - title: A mascot
    about: One figure goes to whoever has last won an attack with a Fan, and scores for them each turn.
    game: |
      places:
        nest: {starts_with: mascot}
        perch: {each_player: 1}
      pieces:
        mascot: {count: 1}
      after_turn: [{do: score, when: there is a mascot in my perch}]
    cards: |
      base:
        - name: Fan
          count: 4
          colour: yellow
          openings: {left: round}
          stats: {health: 2, strength: 3, cuteness: 2}
          effects: [{do: put, what: the mascot, into: my perch, trigger: win}]
  - title: Poison
    about: At the start of each of your next three turns, the next player discards a card.
    cards: |
      base:
        - name: Toadstool
          count: 2
          colour: red
          openings: {right: round}
          stats: {health: 1, strength: 1, cuteness: 2}
          effects: [{do: discard, to: next, trigger: turn_start, turns: 3}]
  - title: Cancel a rival's play
    about: Discard it from your hand as a rival plays, and their cards neither act nor attack.
    cards: |
      base:
        - name: Nope
          count: 3
          colour: blue
          openings: {left: round}
          stats: {health: 2, strength: 1, cuteness: 2}
          effects: [{do: cancel, trigger: react}]

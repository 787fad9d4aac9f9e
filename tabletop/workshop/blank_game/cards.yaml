# Each list is a deck. A card's text is written for you, from its effects.
# For a game with no cards, delete this file, and the lines of game.yaml that use cards.

deck:
  - name: Nugget
    count: 8                        # how many copies
    effects:
      - {do: add, stat: gold, amount: 4}

  - name: Pickpocket
    count: 5
    effects:
      - {do: subtract, stat: gold, amount: 2, to: rival}    # the player picks a rival
      - {do: add, stat: gold, amount: 2}

  - name: Lucky Strike
    count: 5
    flavour: Something glints in the dark.                  # a line of story
    effects:
      - {do: roll}
      - when: the die is over 1
        effects: [{do: add, stat: gold, amount: 6}]
        otherwise: [{do: draw}]

# A small game that plays as it stands. Change a line, save, and play it again.
# Lines that start with # are notes, and do nothing. The manual's page
# "The language of a game" lists every word.

title: My game
about: Dig for gold, spend it on cards, and get rich first.
credits: Your name here.
seats: 2 to 4                 # one number, or a range, from 1 to 8

# Numbers and switches with names of your own. Set-up offers each as a house rule.
rules:
  target: 15
  hand_size: 2
house_rules:
  target: {title: Gold to win, at_least: 5, at_most: 50}
  hand_size: {title: Cards to start with, at_least: 0, at_most: 4}

# What is on the table. The cards are in cards.yaml. For a board, add board.yaml.
counters:
  gold: {start: 0, at_least: 0}     # each player has one
dice:
  die: {sides: 4}
places:
  deck: {refill: discards}          # when it runs out, the discards are shuffled in

# Steps before the first turn. Each step says what to do.
setup:
  - {do: deal, amount: hand_size}

# On their turn, a player takes one of these actions.
turn:
  - name: Dig
    effects:
      - {do: roll}
      - {do: add, stat: gold, amount: the die}

  - name: Play
    pick: {card: my hand}           # what is picked gets a name: "the card"
    effects:
      - {do: play, what: the card}

  - name: Buy
    when: count in my hand is under 4             # only if this holds
    cost: [{do: subtract, stat: gold, amount: 1}] # and only if this can be paid
    limit: 1                        # once in a turn
    ends_turn: no                   # and then the player digs or plays
    effects:
      - {do: draw}

# How it ends. The highest score wins.
score: my gold
end:
  when: my gold is at least target

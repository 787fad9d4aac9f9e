# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
game: spyral
title: Gadgets
about: Jetpacks, darts, body doubles and big mines take the place of half the deck.
credits: >-
  Designed by Jasper Stephenson, Kimika Mizushima, Takaichi, Ted Bom and Chiyo Kamino
  at Kujoyama Game Jam, 2019.

# Change a number, or a switch (true or false), and save. One value holds under both rule sets.
rules:
  hand_size:                 # cards that each of the four seats holds
    published: 5
    recommended: 6
  life:                      # damage that knocks a spy out
    published: 3
    recommended: 4
  rounds_to_win: 1           # times a team must bring the suitcase home
  mines_hit_passing: false   # true: a mine also hits a spy who only passes over it
  push_drops_suitcase: true  # false: a pushed spy holds on to the suitcase
  push_turns: true           # false: a pushed spy keeps its facing
  short_opening:             # true: the team that begins plays one card in its first turn
    published: false
    recommended: true
  free_trap:                 # true: after a turn's first trap card, its player plays another
    published: false
    recommended: true

# One line on what differs, for the set-up screen.
about_rules:
  recommended: A turn's first trap is free, hands and life are one larger, and the opening turn is one card.

# yaml-language-server: $schema=schemas/game.schema.json
format: 1
game: spyral
title: SPYral
credits: >-
  Designed by Jasper Stephenson, Kimika Mizushima, Takaichi, Ted Bom and Chiyo Kamino
  at Kujoyama Game Jam, 2019.

# Change a number, or a switch (true or false), and save.
rules:
  hand_size: 5               # cards that each of the four seats holds
  life: 3                    # damage that knocks a spy out
  rounds_to_win: 1           # times a team must bring the suitcase home
  mines_hit_passing: false   # true: a mine also hits a spy who only passes over it
  push_drops_suitcase: true  # false: a pushed spy holds on to the suitcase

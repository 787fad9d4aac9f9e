# yaml-language-server: $schema=schemas/game.schema.json
format: 1
game: spooky-strategy
title: Spooky Strategy
credits: Designed by the author of "Spooky Strategy". The board, cards and art are this app's own.

# Change a value and save. These are the published rules.
rules:
  dice: 1                    # six-sided dice rolled each turn
  base_atk: 2                # everyone's stats before any card
  base_def: 2
  base_sp: 0
  seats_per_card: 3          # each part's pile holds one card for this many players
  # House rules, all off.
  respawn_keeps_base: false  # true: a victim keeps the base stats on top of their body cards
  respawn_grace: 0           # rounds after leaving the centre in which a victim cannot be attacked
  round_limit: 0             # after this round the most complete monster wins; 0 is no limit

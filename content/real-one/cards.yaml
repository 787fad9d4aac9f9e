# yaml-language-server: $schema=schemas/cards.schema.json
# Each card has a name, a count and an effect. Its text and picture follow from the effect.
# For a picture of your own, put the file in this folder and add `art: my-picture.png`.

# Drawn on B blocks. The effects are hop, overtake and guard.
# A hop or an overtake goes `blocks: 2` or 3, and with `leader_too: true` a leader may use it.
bonus:
  - name: Hop
    count: 4
    effect: hop
    blocks: 2
  - name: Overtake
    count: 6
    effect: overtake
    blocks: 2
  - name: Guard
    count: 4
    effect: guard

# Drawn on F blocks. The effects are misinformation and freeze. A freeze lasts for `turns`.
disadvantage:
  - name: Misinformation
    count: 4
    effect: misinformation
  - name: Freeze
    count: 4
    effect: freeze
    turns: 2

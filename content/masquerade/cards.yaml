masks:
  - name: "{guise}"
    each:
      guise: [fox, owl, moon, sun, swan, wolf, rose, moth, crown]
deck:
  - name: Keyhole
    count: 3
    cost: [{do: pay, stat: nerve}]
    effects:
      - {do: pick, as: suspect, from: suspects, effects: [{do: look, what: the suspect's disguise}]}
  - name: Cloakroom
    icon: cloak
    count: 6
    effects: [{do: look, what: 3 random cards in masks}]
  - name: Quick Change
    icon: mask
    count: 3
    text: Shuffle your mask in with the spare ones, and take a new one.
    effects:
      - {do: put, from: my disguise, into: masks}
      - {do: shuffle, what: masks}
      - {do: draw, from: masks, into: my disguise}
  - name: Waltz
    icon: music
    count: 2
    text: Two rivals of your choice swap masks.
    effects:
      - do: pick
        as: dancer
        from: suspects
        effects:
          - do: pick
            as: escort
            from: suspects except the dancer
            effects: [{do: swap, what: the dancer's disguise, with: the escort's disguise}]
  - name: Fan
    count: 3
    text: Nobody can pick or accuse you until your next turn.
    effects: [{do: mark, as: veiled}]
  - name: Punch
    icon: goblet
    count: 3
    effects: [{do: add, stat: nerve}]

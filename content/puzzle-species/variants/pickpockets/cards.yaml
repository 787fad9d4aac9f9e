# yaml-language-server: $schema=../../schemas/cards.schema.json

# Add stats of your own here. Effects can read and change them.
# Icons: heart, burst, flower, bolt, star, shield, gem, cloud, berry, sun, leaf, drop.
stats:
  health: {paint: "#ff9fae", icon: heart}
  strength: {paint: "#ffc24d", icon: burst}
  cuteness: {paint: "#dcb8ff", icon: flower}
  energy: {paint: "#8fe8e0", icon: bolt}

# A creature wears its colour's icon on its forehead. One with `colour: any` counts as them all.
colours:
  red: {paint: "#ff8f85", icon: berry}
  yellow: {paint: "#ffd966", icon: sun}
  green: {paint: "#93d98b", icon: leaf}
  blue: {paint: "#8ec5f7", icon: drop}

# Your name for a shape, and its outline: round, square, arrow, dovetail, diamond or fork.
# Right fits left, and bottom fits top, when both openings have the same shape.
shapes:
  round: round
  square: square

# Its cards move between hands: they steal and draw when played, after a win, or when beaten.
base:
  - name: Filch
    count: 4
    colour: red
    openings: {right: round}
    stats: {health: 1, strength: 1, cuteness: 4}
    effects:
      - {do: steal}
    look: {eyes: shades, mouth: buck, ears: bunny, marks: mask}

  - name: Rumble
    count: 4
    colour: red
    openings: {right: round}
    stats: {health: 2, strength: 4, cuteness: 1}
    look: {eyes: fierce, mouth: snout, ears: horns, marks: plaster}

  - name: Stash
    count: 4
    colour: green
    openings: {right: round}
    stats: {health: 4, strength: 1, cuteness: 2}
    effects:
      - {do: draw, trigger: beaten, amount: 2}
    look: {eyes: happy, mouth: buck, ears: mouse, marks: mask}

  - name: Dodger
    count: 4
    colour: yellow
    openings: {right: round}
    stats: {health: 2, strength: 2, cuteness: 2, energy: 4}
    effects:
      - {do: draw}
    look: {eyes: wink, mouth: smirk, ears: antennae, marks: mask}

  - name: Dozer
    count: 4
    colour: blue
    openings: {right: round}
    stats: {health: 1, strength: 2, cuteness: 2}
    effects:
      - {do: set, to: me, stat: health, buddies: highest, of: energy}
    look: {eyes: sleepy, mouth: smile, hat: nightcap, marks: blush}

  - name: Bandit
    count: 4
    colour: blue
    openings: {right: round}
    stats: {health: 3, strength: 3, cuteness: 2, energy: 1}
    effects:
      - {do: steal, trigger: win}
    look: {eyes: round, mouth: smirk, ears: cat, marks: mask}

  - name: Pip
    count: 4
    colour: yellow
    openings: {right: round}
    stats: {health: 1, cuteness: 7, energy: 2}
    look: {eyes: dots, mouth: beak, hat: quiff, marks: blush}

  - name: Burglar
    count: 3
    colour: green
    openings: {right: round}
    stats: {health: 1, strength: 2}
    effects:
      - {do: steal, from: pile, trigger: win, may: true}
    look: {eyes: fierce, mouth: teeth, hat: nightcap, marks: mask}

  - name: Sticky
    count: 4
    colour: yellow
    openings: {left: round}
    stats: {health: 2, strength: 2, cuteness: 3, energy: 2}
    effects:
      - {do: steal, to: rival}
    look: {eyes: lashes, mouth: tongue, ears: cat, marks: mask}

  - name: Warden
    count: 4
    colour: red
    openings: {left: round}
    stats: {health: 4, strength: 3, cuteness: 1}
    effects:
      - {do: steal, trigger: beaten}
    look: {eyes: fierce, mouth: smile, hat: top_hat, marks: moustache}

  - name: Blush
    count: 4
    colour: red
    openings: {left: round}
    stats: {strength: 1, cuteness: 3}
    effects:
      - {do: add, to: me, stat: health, buddies: total, of: cuteness}
    look: {eyes: lashes, mouth: tongue, hat: bow, marks: blush}

  - name: Nana
    count: 4
    colour: green
    openings: {left: round}
    stats: {health: 3, strength: 1, cuteness: 3}
    effects:
      - {do: multiply, to: buddies, stat: health, amount: 2, when: {stat: health, under: 2}}
    look: {eyes: specs, mouth: smile, hat: toadstool, marks: freckles}

  - name: Lucky
    count: 4
    colour: yellow
    openings: {left: round}
    stats: {health: 2, strength: 2, cuteness: 2, energy: 5}
    effects:
      - {do: draw, amount: 2, when: {stat: hand, under: 3}}
    look: {eyes: starry, mouth: grin, hat: party, marks: sparkles}

  - name: Chomp
    count: 4
    colour: green
    openings: {left: round}
    stats: {health: 2, strength: 5, cuteness: 1}
    look: {eyes: cyclops, mouth: teeth, ears: horns, marks: scales}

  - name: Squeak
    count: 4
    colour: blue
    openings: {left: round}
    stats: {health: 1, strength: 1, cuteness: 6, energy: 3}
    look: {eyes: round, mouth: buck, ears: mouse, marks: whiskers}

  - name: Spill
    count: 3
    colour: blue
    openings: {left: round}
    stats: {health: 1, cuteness: 1}
    effects:
      - {do: discard, to: others, when: {stat: hand, over: 4}}
    look: {eyes: worried, mouth: wobble, hat: spout, marks: freckles}

  - name: Twinkle
    count: 4
    colour: blue
    openings: {bottom: square}
    stats: {health: 2, strength: 2, cuteness: 7}
    look: {eyes: lashes, mouth: smile, hat: unicorn, marks: sparkles}

  - name: Ember
    count: 3
    colour: red
    openings: {bottom: square}
    stats: {health: 3, strength: 2, cuteness: 3}
    effects:
      - {do: add, to: me, stat: strength, buddies: total, of: energy}
    look: {eyes: wink, mouth: fangs, hat: flame, marks: freckles}

  - name: Nab
    count: 4
    colour: green
    openings: {bottom: square}
    stats: {health: 3, strength: 3, cuteness: 3}
    effects:
      - {do: steal}
    look: {eyes: dots, mouth: smirk, ears: leaves, marks: mask}

  - name: Magpie
    count: 4
    colour: yellow
    openings: {top: square}
    stats: {health: 3, strength: 1, cuteness: 5, energy: 3}
    effects:
      - {do: steal, trigger: win, amount: 2}
    look: {eyes: owl, mouth: beak, ears: wings, marks: mask}

  - name: Fleece
    count: 4
    colour: blue
    openings: {top: square}
    stats: {health: 3, strength: 4, cuteness: 2}
    effects:
      - {do: draw, trigger: win}
    look: {eyes: shades, mouth: cat, ears: ram, marks: mask}

  - name: Biscuit
    count: 3
    colour: red
    openings: {top: square}
    stats: {health: 2, strength: 2, cuteness: 4}
    effects:
      - {do: add, to: me, stat: strength, amount: 2, when: {colour: green}}
    look: {eyes: round, mouth: tongue, ears: floppy, marks: patch}

  - name: Noodle
    count: 3
    colour: green
    openings: {left: round, right: round}
    stats: {health: 2, strength: 1, cuteness: 2, energy: 1}
    effects:
      - {do: add, to: buddies, stat: cuteness, amount: 1}
    look: {eyes: happy, mouth: tongue, ears: gills, marks: stripes}

  - name: Totem
    count: 3
    colour: yellow
    openings: {top: square, bottom: square}
    stats: {health: 3, strength: 2, cuteness: 3, energy: 1}
    look: {eyes: three, mouth: grin, ears: wings, marks: stripes}

# Puzzle Giants adds creatures with several openings.
giants:
  - name: Jumbo
    count: 4
    colour: blue
    openings: {left: round, right: round}
    stats: {health: 4, strength: 1, cuteness: 3}
    look: {eyes: dots, mouth: trunk, ears: mouse, marks: blush}

  - name: Tusker
    count: 4
    colour: red
    openings: {left: round, right: round}
    stats: {health: 4, strength: 1, cuteness: 3}
    look: {eyes: sleepy, mouth: tusks, hat: quiff, marks: whiskers}

  - name: Lofty
    count: 3
    colour: yellow
    openings: {top: square, bottom: square}
    stats: {health: 4, strength: 1, cuteness: 4, energy: 2}
    look: {eyes: lashes, mouth: smirk, ears: antennae, marks: spots}

  - name: Boulder
    count: 3
    colour: green
    openings: {left: round, bottom: square}
    stats: {health: 4, cuteness: 3}
    effects:
      - {do: multiply, to: buddies, stat: health, amount: 2}
    look: {eyes: dots, mouth: teeth, hat: peaks, marks: plaster}

  - name: Pincer
    count: 3
    colour: red
    openings: {right: round, top: square}
    stats: {health: 4, strength: 2, cuteness: 3}
    look: {eyes: worried, mouth: grin, ears: claws, marks: freckles}

  - name: Bubbles
    count: 3
    colour: blue
    openings: {right: round, bottom: square}
    stats: {health: 5, cuteness: 5, energy: 1}
    look: {eyes: happy, mouth: grin, hat: spout, marks: scales}

  - name: Moose
    count: 3
    colour: yellow
    openings: {left: round, top: square}
    stats: {health: 5, strength: 1, cuteness: 4}
    look: {eyes: sleepy, mouth: snout, ears: antlers, marks: muzzle}

  - name: Hydra
    count: 2
    colour: green
    openings: {left: round, right: round, top: square}
    stats: {health: 4, cuteness: 4}
    effects:
      - {do: add, to: me, stat: strength, buddies: count}
    look: {eyes: three, mouth: fangs, ears: fins, marks: scales}

  - name: Rex
    count: 3
    colour: red
    openings: {left: round, right: round, bottom: square}
    stats: {health: 4, strength: 1, cuteness: 4}
    effects:
      - {do: add, to: buddies, stat: strength, amount: 1}
    look: {eyes: fierce, mouth: teeth, hat: crown, marks: stripes}

  - name: Mama
    count: 2
    colour: blue
    openings: {left: round, right: round, top: square, bottom: square}
    stats: {health: 5, cuteness: 5}
    effects:
      - {do: multiply, to: buddies, stat: cuteness, amount: 2}
    look: {eyes: happy, mouth: lips, ears: gills, marks: blush}

# Puzzle Dancers adds `order`, `aid`, `needs_buddy`, `refuses_buddy`, `not_first_turn` and `discard`.
# They work on a card of any deck, and one card may have several. `order`, `aid` and `discard` are
# shorthand for effects.
dancers:
  - name: Conga
    count: 3
    colour: green
    openings: {left: round, right: round}
    stats: {health: 4, strength: 1, cuteness: 2}
    order: {who: next, cards: 3}
    look: {eyes: happy, mouth: grin, hat: party, marks: spots}

  - name: Samba
    count: 2
    colour: yellow
    openings: {left: round, right: round}
    stats: {health: 4, cuteness: 3, energy: 1}
    order: {who: others, cards: 3}
    look: {eyes: wink, mouth: lips, hat: fruit, marks: sparkles}

  - name: Solo
    count: 2
    colour: blue
    openings: {right: round}
    stats: {health: 4, strength: 2, cuteness: 2}
    order: {who: others, cards: 1}
    look: {eyes: shades, mouth: smirk, hat: quiff, marks: freckles}

  - name: Waltz
    count: 2
    colour: green
    openings: {left: round}
    stats: {health: 5, strength: 1, cuteness: 3}
    order: {who: next, cards: 1}
    look: {eyes: sleepy, mouth: smile, hat: top_hat, marks: moustache}

  - name: Pompom
    count: 3
    colour: red
    openings: {right: round}
    stats: {health: 4, cuteness: 3, energy: 2}
    aid: {strength: 2, colour: yellow, within: attacker}
    look: {eyes: starry, mouth: grin, ears: pompoms, marks: blush}

  - name: Bongo
    count: 3
    colour: yellow
    openings: {left: round}
    stats: {health: 5, cuteness: 2}
    aid: {strength: 1, colour: blue, within: my_combo}
    look: {eyes: shades, mouth: grin, hat: headphones, marks: muzzle}

  - name: Tango
    count: 2
    colour: blue
    openings: {left: round}
    stats: {health: 4, strength: 3, cuteness: 4}
    needs_buddy: red
    look: {eyes: wink, mouth: smirk, hat: rose, marks: moustache}

  - name: Diva
    count: 2
    colour: red
    openings: {right: round}
    stats: {health: 4, strength: 2, cuteness: 5}
    refuses_buddy: green
    look: {eyes: lashes, mouth: lips, hat: tiara, marks: sparkles}

  - name: Encore
    count: 2
    colour: green
    openings: {right: round}
    stats: {health: 4, strength: 3, cuteness: 3}
    not_first_turn: true
    look: {eyes: round, mouth: grin, ears: wings, marks: mask}

  - name: Twirl
    count: 3
    colour: yellow
    openings: {left: round}
    stats: {health: 3, strength: 4, cuteness: 3, energy: 2}
    discard: 1
    look: {eyes: starry, mouth: tongue, ears: cat, marks: mask}

# yaml-language-server: $schema=../../schemas/cards.schema.json
# To add a card, copy a line and change it. Each card needs a name of its own.
#   atk, def, sp   what it adds to its holder's stats; 0 if left out, and it may be negative
#   effects        what else it does, such as [{do: heal, amount: 2, trigger: turn_start}]
#   count          how many copies there are; 1 if left out
#   art            your own picture in this folder, such as `art: claw.png`

# part: one of the sections in board.yaml. Each game uses a random few of each part.
# look: patchwork, mummy, skeleton, werewolf, vampire, pumpkin or swamp.
body:
  - {name: Brain in a Jar, part: brain, look: patchwork, atk: 2, def: 3}
  - {name: Pharaoh's Wits, part: brain, look: mummy, atk: 1, def: 4}
  - {name: Numbskull Noodle, part: brain, look: skeleton, atk: 2, def: 3}
  - {name: Moonstruck Mind, part: brain, look: werewolf, atk: 3, def: 2}
  - {name: Batty Brain, part: brain, look: vampire, atk: 3, def: 2}
  - {name: Bright Idea, part: brain, look: pumpkin, atk: 2, def: 3}
  - {name: Pickled Pondbrain, part: brain, look: swamp, atk: 1, def: 4}

  - {name: Bolted Bonce, part: head, look: patchwork, atk: 1, def: 4}
  - {name: Bandaged Head, part: head, look: mummy, atk: 2, def: 3}
  - {name: Grinning Skull, part: head, look: skeleton, atk: 2, def: 3}
  - {name: Howling Head, part: head, look: werewolf, atk: 3, def: 2}
  - {name: Count's Head, part: head, look: vampire, atk: 3, def: 2}
  - {name: Jack-o'-Lantern, part: head, look: pumpkin, atk: 2, def: 3}
  - {name: Fish Face, part: head, look: swamp, atk: 1, def: 4}

  - {name: Stitched Fist, part: arm, look: patchwork, atk: 3, def: 2}
  - {name: Cursed Grip, part: arm, look: mummy, atk: 2, def: 3}
  - {name: Funny Bone, part: arm, look: skeleton, atk: 3, def: 2}
  - {name: Shaggy Claw, part: arm, look: werewolf, atk: 3, def: 2}
  - {name: Velvet Glove, part: arm, look: vampire, atk: 2, def: 3}
  - {name: Creeping Vine, part: arm, look: pumpkin, atk: 2, def: 3}
  - {name: Clammy Tentacle, part: arm, look: swamp, atk: 3, def: 2}

  - {name: Stomping Boot, part: leg, look: patchwork, atk: 2, def: 2, sp: 1}
  - {name: Shuffling Shin, part: leg, look: mummy, atk: 1, def: 3, sp: 1}
  - {name: Rattling Leg, part: leg, look: skeleton, atk: 1, def: 3, sp: 1}
  - {name: Prowling Paw, part: leg, look: werewolf, atk: 2, def: 2, sp: 1}
  - {name: Dancing Shoe, part: leg, look: vampire, atk: 1, def: 3, sp: 1}
  - {name: Scarecrow Stilt, part: leg, look: pumpkin, atk: 2, def: 2, sp: 1}
  - {name: Frog Flipper, part: leg, look: swamp, atk: 1, def: 3, sp: 1}

  - {name: Patchwork Chest, part: torso, look: patchwork, atk: 1, def: 4}
  - {name: Well-Wrapped Belly, part: torso, look: mummy, atk: 1, def: 4}
  - {name: Rib Cage, part: torso, look: skeleton, atk: 2, def: 3}
  - {name: Hairy Chest, part: torso, look: werewolf, atk: 2, def: 3}
  - {name: Fancy Waistcoat, part: torso, look: vampire, atk: 2, def: 3}
  - {name: Straw Stuffing, part: torso, look: pumpkin, atk: 1, def: 4}
  - {name: Scaly Tummy, part: torso, look: swamp, atk: 1, def: 4}

  - {name: Lightning Coils, part: back, look: patchwork, atk: 2, def: 3}
  - {name: Scarab Wings, part: back, look: mummy, atk: 1, def: 4}
  - {name: Bone Wings, part: back, look: skeleton, atk: 2, def: 3}
  - {name: Raised Hackles, part: back, look: werewolf, atk: 2, def: 3}
  - {name: Midnight Cape, part: back, look: vampire, atk: 1, def: 4}
  - {name: Crow Wings, part: back, look: pumpkin, atk: 1, def: 4}
  - {name: Snapper Shell, part: back, look: swamp, atk: 1, def: 4}

# A stat card's picture follows its name. To choose one: `look: fangs`, `moon`, `potion` and so on.
stat:
  - {name: Sharp Fangs, count: 9, atk: 1}
  - {name: Full Moon Fury, count: 7, atk: 2}
  - {name: Coffin Lid, count: 6, def: 1}
  - {name: Gargoyle Hide, count: 2, def: 2}
  - {name: Sugar Rush, count: 5, sp: 1}
  - {name: Witch's Broom, count: 1, sp: 2}

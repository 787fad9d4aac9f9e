# yaml-language-server: $schema=../../schemas/cards.schema.json
# Parts of one look share a power: `&mummy` names it, and `*mummy` uses it again.
body:
  - {name: Brain in a Jar, part: brain, look: patchwork, atk: 2, def: 3,
     effects: &patchwork [{do: add, stat: atk, amount: 2, trigger: attack}]}
  - {name: Pharaoh's Wits, part: brain, look: mummy, atk: 1, def: 4,
     effects: &mummy [{do: add, stat: atk, amount: -2, to: foe, trigger: defend}]}
  - {name: Numbskull Noodle, part: brain, look: skeleton, atk: 2, def: 3,
     effects: &skeleton [{do: draw, trigger: die}]}
  - {name: Moonstruck Mind, part: brain, look: werewolf, atk: 3, def: 2,
     effects: &werewolf [{do: add, stat: sp, amount: 2, turns: 2, trigger: kill}]}
  - {name: Batty Brain, part: brain, look: vampire, atk: 3, def: 2,
     effects: &vampire [{do: steal, to: foe, trigger: attack}]}
  - {name: Bright Idea, part: brain, look: pumpkin, atk: 2, def: 3,
     effects: &pumpkin [{do: draw}]}
  - {name: Pickled Pondbrain, part: brain, look: swamp, atk: 1, def: 4,
     effects: &swamp [{do: heal, trigger: turn_start}]}

  - {name: Bolted Bonce, part: head, look: patchwork, atk: 1, def: 4, effects: *patchwork}
  - {name: Bandaged Head, part: head, look: mummy, atk: 2, def: 3, effects: *mummy}
  - {name: Grinning Skull, part: head, look: skeleton, atk: 2, def: 3, effects: *skeleton}
  - {name: Howling Head, part: head, look: werewolf, atk: 3, def: 2, effects: *werewolf}
  - {name: Count's Head, part: head, look: vampire, atk: 3, def: 2, effects: *vampire}
  - {name: Jack-o'-Lantern, part: head, look: pumpkin, atk: 2, def: 3, effects: *pumpkin}
  - {name: Fish Face, part: head, look: swamp, atk: 1, def: 4, effects: *swamp}

  - {name: Stitched Fist, part: arm, look: patchwork, atk: 3, def: 2, effects: *patchwork}
  - {name: Cursed Grip, part: arm, look: mummy, atk: 2, def: 3, effects: *mummy}
  - {name: Funny Bone, part: arm, look: skeleton, atk: 3, def: 2, effects: *skeleton}
  - {name: Shaggy Claw, part: arm, look: werewolf, atk: 3, def: 2, effects: *werewolf}
  - {name: Velvet Glove, part: arm, look: vampire, atk: 2, def: 3, effects: *vampire}
  - {name: Creeping Vine, part: arm, look: pumpkin, atk: 2, def: 3, effects: *pumpkin}
  - {name: Clammy Tentacle, part: arm, look: swamp, atk: 3, def: 2, effects: *swamp}

  - {name: Stomping Boot, part: leg, look: patchwork, atk: 2, def: 2, sp: 1, effects: *patchwork}
  - {name: Shuffling Shin, part: leg, look: mummy, atk: 1, def: 3, sp: 1, effects: *mummy}
  - {name: Rattling Leg, part: leg, look: skeleton, atk: 1, def: 3, sp: 1, effects: *skeleton}
  - {name: Prowling Paw, part: leg, look: werewolf, atk: 2, def: 2, sp: 1, effects: *werewolf}
  - {name: Dancing Shoe, part: leg, look: vampire, atk: 1, def: 3, sp: 1, effects: *vampire}
  - {name: Scarecrow Stilt, part: leg, look: pumpkin, atk: 2, def: 2, sp: 1, effects: *pumpkin}
  - {name: Frog Flipper, part: leg, look: swamp, atk: 1, def: 3, sp: 1, effects: *swamp}

  - {name: Patchwork Chest, part: torso, look: patchwork, atk: 1, def: 4, effects: *patchwork}
  - {name: Well-Wrapped Belly, part: torso, look: mummy, atk: 1, def: 4, effects: *mummy}
  - {name: Rib Cage, part: torso, look: skeleton, atk: 2, def: 3, effects: *skeleton}
  - {name: Hairy Chest, part: torso, look: werewolf, atk: 2, def: 3, effects: *werewolf}
  - {name: Fancy Waistcoat, part: torso, look: vampire, atk: 2, def: 3, effects: *vampire}
  - {name: Straw Stuffing, part: torso, look: pumpkin, atk: 1, def: 4, effects: *pumpkin}
  - {name: Scaly Tummy, part: torso, look: swamp, atk: 1, def: 4, effects: *swamp}

  - {name: Lightning Coils, part: back, look: patchwork, atk: 2, def: 3, effects: *patchwork}
  - {name: Scarab Wings, part: back, look: mummy, atk: 1, def: 4, effects: *mummy}
  - {name: Bone Wings, part: back, look: skeleton, atk: 2, def: 3, effects: *skeleton}
  - {name: Raised Hackles, part: back, look: werewolf, atk: 2, def: 3, effects: *werewolf}
  - {name: Midnight Cape, part: back, look: vampire, atk: 1, def: 4, effects: *vampire}
  - {name: Crow Wings, part: back, look: pumpkin, atk: 1, def: 4, effects: *pumpkin}
  - {name: Snapper Shell, part: back, look: swamp, atk: 1, def: 4, effects: *swamp}

stat:
  - {name: Sharp Fangs, count: 4, atk: 2}
  - {name: Coffin Lid, count: 3, def: 2}
  - name: Full Moon Fury
    count: 4
    atk: 1
    effects: [{do: add, stat: atk, amount: 3, turns: 2}]
  - {name: Sugar Rush, count: 4, effects: [{do: roll_again}]}
  - name: Witch's Broom
    count: 3
    sp: 1
    effects: [{do: teleport, place: bridge, may: yes}]
  - name: Spider's Web
    count: 3
    def: 1
    effects: [{do: add, stat: sp, amount: -4, to: rival, turns: 1}]
  - {name: Ghostly Mirror, count: 2, look: ghost, atk: 1, effects: [{do: swap, may: yes}]}
  - name: Gargoyle Hide
    count: 3
    effects:
      - {do: add, stat: def, amount: 5, trigger: defend}
      - {do: discard, card: this, trigger: defend}
  - {name: Bubbling Brew, count: 2, def: 1, effects: [{do: heal, amount: 4}]}
  - {name: Black Cat, count: 2, atk: 3, def: -1}

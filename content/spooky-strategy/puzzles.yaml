# Found in bot games and proved by search, with tests/puzzles/find.py
puzzles:
  - id: "271e0866"
    level: easy
    turns: 1
    seats: 4
    solution: ["walk 9,10"]
    position:
      seats:
        - {atk: 2, def: 2, sp: 0, kills: 3, deaths: 4, returns_on: 58}
        - {atk: 2, def: 2, sp: 0, kills: 3, deaths: 5, returns_on: 59}
        - at: [9, 9]
          cards: [Batty Brain]
          atk: 5
          def: 2
          sp: 0
          kills: 3
          deaths: 3
          returns_on: 56
        - at: [7, 10]
          cards: [Shuffling Shin, Grinning Skull, Bone Wings, Stitched Fist, Hairy Chest, Sharp Fangs]
          atk: 11
          def: 10
          sp: 1
          kills: 8
          deaths: 5
          returns_on: 53
      to_act: 3
      dice: [2]
      on_top: [Full Moon Fury, Sharp Fangs, Sharp Fangs, Gargoyle Hide, Sugar Rush, Sugar Rush, Sugar Rush]
      lost: [Coffin Lid, Sharp Fangs, Full Moon Fury, Sharp Fangs, Full Moon Fury, Coffin Lid, Sharp Fangs, Sharp Fangs, Sugar Rush, Coffin Lid, Sharp Fangs, Full Moon Fury, Coffin Lid, Coffin Lid, Coffin Lid, Full Moon Fury, Full Moon Fury, Witch's Broom, Sugar Rush, Sharp Fangs, Full Moon Fury, Gargoyle Hide]
      turn: 57
      first: 3
      pacesetter: 3
      last_walk: {seat: 2, start: [], end: [9, 9]}
  - id: dbf1484e
    level: easy
    turns: 1
    seats: 4
    solution: ["walk 9,3", steal Grinning Skull]
    position:
      seats:
        - at: [7, 2]
          cards: [Full Moon Fury]
          atk: 4
          def: 0
          sp: 0
          kills: 4
          deaths: 4
          returns_on: 56
        - at: [9, 10]
          cards: [Coffin Lid]
          atk: 2
          def: 3
          sp: 0
          kills: 3
          deaths: 4
          returns_on: 57
        - at: [9, 2]
          cards: [Grinning Skull, Full Moon Fury]
          atk: 4
          def: 3
          sp: 0
          kills: 5
          deaths: 7
          returns_on: 58
        - at: [7, 3]
          cards: [Lightning Coils, Moonstruck Mind, Hairy Chest, Rattling Leg, Stitched Fist]
          atk: 11
          def: 4
          sp: 1
          kills: 6
          deaths: 3
          returns_on: 55
      to_act: 3
      dice: [1]
      on_top: [Coffin Lid, Sharp Fangs, Sugar Rush, Full Moon Fury, Sharp Fangs, Sugar Rush, Sharp Fangs, Sharp Fangs, Coffin Lid]
      lost: [Sharp Fangs, Sharp Fangs, Coffin Lid, Coffin Lid, Witch's Broom, Gargoyle Hide, Sharp Fangs, Sugar Rush, Full Moon Fury, Gargoyle Hide, Sugar Rush, Sharp Fangs, Sugar Rush, Sharp Fangs, Coffin Lid, Full Moon Fury, Full Moon Fury, Full Moon Fury]
      turn: 59
      first: 1
      pacesetter: 3
      last_walk: {seat: 2, start: [], end: [9, 2]}
  - id: b8382c2c
    level: easy
    turns: 1
    seats: 2
    solution: ["walk 7,1", steal Bone Wings]
    position:
      seats:
        - at: [5, 1]
          cards: [Fish Face, Stitched Fist, Prowling Paw, Pickled Pondbrain, Hairy Chest, Full Moon Fury]
          atk: 13
          def: 3
          sp: 1
          kills: 2
        - at: [7, 2]
          cards: [Bone Wings, Sugar Rush]
          atk: 2
          def: 3
          sp: 1
          deaths: 2
          returns_on: 32
      dice: [1]
      on_top: [Gargoyle Hide, Sharp Fangs, Full Moon Fury, Coffin Lid, Sharp Fangs, Sugar Rush, Full Moon Fury, Sugar Rush, Sharp Fangs, Sharp Fangs, Sharp Fangs, Coffin Lid, Full Moon Fury, Coffin Lid, Coffin Lid, Full Moon Fury, Sugar Rush, Sharp Fangs, Sharp Fangs, Sugar Rush, Sharp Fangs, Witch's Broom, Full Moon Fury, Sharp Fangs]
      lost: [Coffin Lid, Coffin Lid, Full Moon Fury, Gargoyle Hide]
      turn: 33
      first: 0
      pacesetter: 0
      last_walk: {seat: 1, start: [], end: [7, 2]}
  - id: "18d059d9"
    level: easy
    turns: 1
    seats: 2
    solution: ["walk 9,1", steal Batty Brain]
    position:
      seats:
        - at: [12, 1]
          cards: [Straw Stuffing, Scarab Wings, Stomping Boot, Bandaged Head, Shaggy Claw]
          atk: 9
          def: 9
          sp: 1
          kills: 3
          deaths: 1
          returns_on: 38
        - at: [9, 2]
          cards: [Batty Brain, Coffin Lid]
          atk: 3
          def: 3
          sp: 0
          kills: 1
          deaths: 3
          returns_on: 39
      dice: [5]
      on_top: [Sugar Rush, Sharp Fangs, Gargoyle Hide, Sharp Fangs, Sharp Fangs, Sharp Fangs, Full Moon Fury, Coffin Lid, Full Moon Fury, Sharp Fangs, Sharp Fangs, Sugar Rush, Gargoyle Hide, Coffin Lid, Coffin Lid, Witch's Broom, Sharp Fangs, Full Moon Fury, Sugar Rush, Sugar Rush, Full Moon Fury, Full Moon Fury, Sharp Fangs]
      lost: [Full Moon Fury, Sharp Fangs, Sugar Rush, Coffin Lid, Full Moon Fury, Coffin Lid]
      turn: 40
      first: 1
      pacesetter: 0
      last_walk: {seat: 1, start: [], end: [9, 2]}
  - id: "81004895"
    level: medium
    turns: 1
    seats: 2
    solution: ["walk 7,1", steal Crow Wings]
    position:
      seats:
        - at: [7, 2]
          cards: [Crow Wings, Sugar Rush]
          atk: 1
          def: 4
          sp: 1
          deaths: 2
          returns_on: 29
        - at: [9, 2]
          cards: [Bandaged Head, Brain in a Jar, Clammy Tentacle, Dancing Shoe, Well-Wrapped Belly, Coffin Lid, Coffin Lid, Sharp Fangs, Coffin Lid, Full Moon Fury]
          atk: 14
          def: 5
          sp: 1
          kills: 2
      to_act: 1
      dice: [6]
      on_top: [Full Moon Fury, Sugar Rush, Coffin Lid, Full Moon Fury, Full Moon Fury, Witch's Broom, Full Moon Fury, Gargoyle Hide, Sharp Fangs, Full Moon Fury, Sugar Rush, Sharp Fangs, Sugar Rush, Sharp Fangs, Coffin Lid, Sugar Rush, Full Moon Fury, Gargoyle Hide, Sharp Fangs, Sharp Fangs, Sharp Fangs]
      lost: [Sharp Fangs, Coffin Lid, Sharp Fangs]
      turn: 30
      first: 0
      pacesetter: 0
      last_walk: {seat: 0, start: [], end: [7, 2]}
  - id: "623bfa38"
    level: medium
    turns: 1
    seats: 2
    solution: ["walk 7,1", steal Straw Stuffing]
    position:
      seats:
        - at: [9, 2]
          cards: [Bandaged Head, Cursed Grip, Raised Hackles, Shuffling Shin, Brain in a Jar, Coffin Lid, Sugar Rush]
          atk: 9
          def: 7
          sp: 2
          kills: 3
          deaths: 1
          returns_on: 29
        - at: [7, 2]
          cards: [Straw Stuffing, Sugar Rush]
          atk: 1
          def: 4
          sp: 1
          kills: 1
          deaths: 3
          returns_on: 34
      dice: [6]
      on_top: [Coffin Lid, Gargoyle Hide, Sharp Fangs, Sharp Fangs, Sharp Fangs, Full Moon Fury, Sharp Fangs, Sharp Fangs, Sharp Fangs, Sugar Rush, Coffin Lid, Sugar Rush, Witch's Broom, Full Moon Fury, Coffin Lid, Coffin Lid, Full Moon Fury]
      lost: [Full Moon Fury, Sharp Fangs, Sharp Fangs, Full Moon Fury, Sugar Rush, Coffin Lid, Full Moon Fury, Gargoyle Hide, Sharp Fangs, Full Moon Fury]
      turn: 35
      first: 0
      pacesetter: 0
      last_walk: {seat: 1, start: [], end: [7, 2]}
  - id: "0c6400f2"
    level: medium
    turns: 1
    seats: 4
    solution: ["walk 9,3", steal Straw Stuffing]
    position:
      seats:
        - {at: [9, 8], atk: 2, def: 2, sp: 0, kills: 5, deaths: 5, returns_on: 61}
        - at: [9, 4]
          cards: [Straw Stuffing]
          atk: 1
          def: 4
          sp: 0
          kills: 2
          deaths: 3
          returns_on: 54
        - at: [7, 3]
          cards: [Jack-o'-Lantern, Stomping Boot, Clammy Tentacle, Bone Wings, Numbskull Noodle]
          atk: 11
          def: 7
          sp: 1
          kills: 10
          deaths: 4
          returns_on: 59
        - {at: [7, 10], cards: [Sugar Rush], atk: 2, def: 2, sp: 1, deaths: 5, returns_on: 60}
      to_act: 2
      dice: [4]
      on_top: [Full Moon Fury, Full Moon Fury, Sharp Fangs, Sharp Fangs, Coffin Lid, Coffin Lid, Full Moon Fury, Sharp Fangs]
      lost: [Coffin Lid, Witch's Broom, Full Moon Fury, Sugar Rush, Sugar Rush, Full Moon Fury, Sugar Rush, Coffin Lid, Sugar Rush, Sharp Fangs, Full Moon Fury, Sharp Fangs, Coffin Lid, Sharp Fangs, Gargoyle Hide, Sharp Fangs, Coffin Lid, Full Moon Fury, Sharp Fangs, Sharp Fangs, Gargoyle Hide]
      turn: 63
      first: 0
      pacesetter: 2
      last_walk: {seat: 1, start: [7, 8], end: [9, 4]}
  - id: "3de73739"
    level: medium
    turns: 1
    seats: 4
    solution: ["walk 9,9", steal Moonstruck Mind]
    position:
      seats:
        - {at: [9, 4], atk: 2, def: 2, sp: 0, kills: 2, deaths: 3, returns_on: 51}
        - {at: [7, 4], atk: 2, def: 2, sp: 0, kills: 2, deaths: 3, returns_on: 52}
        - at: [9, 8]
          cards: [Moonstruck Mind]
          atk: 3
          def: 2
          sp: 0
          kills: 3
          deaths: 4
          returns_on: 53
        - at: [9, 2]
          cards: [Rib Cage, Rattling Leg, Clammy Tentacle, Lightning Coils, Howling Head, Coffin Lid]
          atk: 11
          def: 8
          sp: 1
          kills: 4
          deaths: 1
          returns_on: 50
      to_act: 3
      dice: [6]
      on_top: [Sharp Fangs, Sharp Fangs, Sugar Rush, Coffin Lid, Coffin Lid, Coffin Lid, Sharp Fangs, Sharp Fangs, Sugar Rush, Full Moon Fury]
      lost: [Sharp Fangs, Coffin Lid, Witch's Broom, Sugar Rush, Full Moon Fury, Full Moon Fury, Full Moon Fury, Full Moon Fury, Sharp Fangs, Sharp Fangs, Sugar Rush, Coffin Lid, Gargoyle Hide, Gargoyle Hide, Sharp Fangs, Full Moon Fury, Sharp Fangs, Sugar Rush, Full Moon Fury]
      turn: 54
      first: 2
      pacesetter: 3
      last_walk: {seat: 2, start: [], end: [9, 8]}
  - id: "6358ab85"
    level: hard
    turns: 1
    seats: 2
    solution: ["walk 7,9", steal Creeping Vine]
    position:
      seats:
        - {at: [7, 8], cards: [Creeping Vine], atk: 2, def: 3, sp: 0, deaths: 2, returns_on: 26}
        - at: [6, 10]
          cards: [Scaly Tummy, Rattling Leg, Snapper Shell, Jack-o'-Lantern, Moonstruck Mind, Sugar Rush, Sharp Fangs, Sharp Fangs, Sharp Fangs, Gargoyle Hide]
          atk: 13
          def: 2
          sp: 2
          kills: 2
      to_act: 1
      dice: [4]
      on_top: [Coffin Lid, Full Moon Fury, Sharp Fangs, Coffin Lid, Coffin Lid, Full Moon Fury, Sharp Fangs, Full Moon Fury, Sugar Rush, Witch's Broom, Full Moon Fury, Sharp Fangs, Sugar Rush, Sugar Rush, Coffin Lid, Sugar Rush, Gargoyle Hide, Full Moon Fury, Full Moon Fury, Sharp Fangs, Sharp Fangs, Coffin Lid]
      lost: [Sharp Fangs, Coffin Lid, Full Moon Fury]
      turn: 27
      first: 1
      pacesetter: 1
      last_walk: {seat: 0, start: [], end: [7, 8]}
  - id: c60487bc
    level: hard
    turns: 1
    seats: 4
    solution: ["walk 8,10", fight seat 1, steal Funny Bone, steal Scarab Wings]
    position:
      seats:
        - at: [7, 10]
          cards: [Funny Bone, Sugar Rush]
          atk: 3
          def: 0
          sp: 1
          kills: 3
          deaths: 3
          returns_on: 53
        - at: [9, 10]
          cards: [Scarab Wings, Full Moon Fury]
          atk: 5
          def: 4
          sp: 0
          kills: 3
          deaths: 4
          returns_on: 54
        - at: [9, 8]
          cards: [Shuffling Shin, Fish Face, Patchwork Chest, Pharaoh's Wits]
          atk: 4
          def: 11
          sp: 1
          kills: 4
          deaths: 2
          returns_on: 51
        - {atk: 2, def: 2, sp: 0, kills: 2, deaths: 3, returns_on: 56}
      to_act: 2
      dice: [6]
      on_top: [Full Moon Fury, Sharp Fangs, Sugar Rush, Sharp Fangs, Coffin Lid, Full Moon Fury, Sharp Fangs, Sharp Fangs, Full Moon Fury]
      lost: [Coffin Lid, Full Moon Fury, Coffin Lid, Sugar Rush, Gargoyle Hide, Sharp Fangs, Sharp Fangs, Sharp Fangs, Witch's Broom, Sugar Rush, Coffin Lid, Sugar Rush, Coffin Lid, Gargoyle Hide, Coffin Lid, Sharp Fangs, Sharp Fangs, Full Moon Fury, Full Moon Fury]
      turn: 55
      first: 0
      pacesetter: 2
      last_walk: {seat: 1, start: [], end: [9, 10]}
  - id: "33cfc7bc"
    level: hard
    turns: 1
    seats: 4
    solution: ["walk 8,10", fight seat 3, steal Jack-o'-Lantern, steal Creeping Vine]
    position:
      seats:
        - at: [4, 11]
          cards: [Well-Wrapped Belly, Shuffling Shin, Snapper Shell, Brain in a Jar, Coffin Lid, Sugar Rush]
          atk: 7
          def: 10
          sp: 2
          kills: 1
        - at: [9, 2]
          cards: [Sharp Fangs, Coffin Lid, Coffin Lid, Sugar Rush]
          atk: 3
          def: 4
          sp: 1
          deaths: 2
          returns_on: 27
        - at: [7, 10]
          cards: [Jack-o'-Lantern, Sharp Fangs]
          atk: 5
          def: 3
          sp: 0
          kills: 4
          deaths: 3
          returns_on: 48
        - at: [9, 10]
          cards: [Creeping Vine, Gargoyle Hide]
          atk: 2
          def: 5
          sp: 0
          kills: 2
          deaths: 2
          returns_on: 49
      dice: [5]
      on_top: [Sharp Fangs, Coffin Lid, Full Moon Fury, Gargoyle Hide, Coffin Lid, Sharp Fangs, Sugar Rush, Sharp Fangs, Full Moon Fury, Sharp Fangs, Full Moon Fury, Full Moon Fury, Full Moon Fury]
      lost: [Sharp Fangs, Coffin Lid, Sugar Rush, Witch's Broom, Full Moon Fury, Sharp Fangs, Sugar Rush, Full Moon Fury, Sharp Fangs]
      turn: 50
      first: 3
      pacesetter: 0
      last_walk: {seat: 3, start: [], end: [9, 10]}
  - id: "178e2172"
    level: hard
    turns: 1
    seats: 2
    solution: ["walk 7,3", steal Cursed Grip]
    position:
      seats:
        - at: [7, 1]
          cards: [Jack-o'-Lantern, Batty Brain, Bone Wings, Scarecrow Stilt, Rib Cage, Sharp Fangs, Gargoyle Hide, Sugar Rush, Coffin Lid, Coffin Lid, Witch's Broom]
          atk: 14
          def: 3
          sp: 4
          kills: 2
        - {at: [7, 4], cards: [Cursed Grip], atk: 2, def: 3, sp: 0, deaths: 2, returns_on: 28}
      dice: [6]
      on_top: [Coffin Lid, Full Moon Fury, Full Moon Fury, Coffin Lid, Coffin Lid, Sharp Fangs, Full Moon Fury, Sharp Fangs, Sharp Fangs, Sharp Fangs, Sharp Fangs, Sugar Rush, Coffin Lid, Sugar Rush, Sharp Fangs, Sharp Fangs, Gargoyle Hide, Sharp Fangs, Sugar Rush]
      lost: [Sugar Rush, Full Moon Fury, Full Moon Fury, Full Moon Fury, Full Moon Fury]
      turn: 29
      first: 0
      pacesetter: 1
      last_walk: {seat: 1, start: [], end: [7, 4]}

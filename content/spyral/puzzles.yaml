# Found in bot games and proved by search, with tests/puzzles/find.py
puzzles:
  - id: "3c6c9745"
    level: easy
    turns: 1
    seats: 4
    solution: [Left 2]
    position:
      spies:
        - at: E1
          facing: right
          life: 2
          carrying: true
          steps: 24
          hits: 4
          grabs: 2
          knock_outs: 1
        - {at: E3, life: 2, steps: 24, hits: 4, grabs: 2, knock_outs: 1}
      suitcase: E1
      last_carrier: coral
      mines: [F6]
      lasers: [B2-C2, D6-E6, F3-F4, E4-E5, D2-E2]
      hands: [[Laser, Rival Right 1, Mine, Forward 1, Left 2], [Rival Left 1, Forward 1, Forward 1, Left 1, Left 2], [Laser, Left 2, Forward 2, Forward 2, Forward 1], [Mine, Mine, Mine, Left 1, Rival Back 1]]
      deck: [Rival Forward 1, Forward 1]
      discards: [Forward 3, Left 1, Forward 3, Mine, Right 1, Back 2, Rival Back 1, Right 2, Back 2, Rival Left 1, Mine, Laser, Rival Right 1, Rival Left 1, Mine, Rival Back 1, Laser, Forward 2, Forward 2, Rival Left 1, Back 1, Forward 2, Right 1, Right 2, Left 1, Rival Back 1, Rival Right 1, Laser, Back 1, Laser, Right 1, Forward 3, Laser, Rival Forward 1, Right 1, Right 2, Rival Right 1, Back 1]
      to_act: 1
      rival_leader: 1
      turn: 20
      first: 3
  - id: "2ccd3088"
    level: easy
    turns: 1
    seats: 4
    solution: [Rival Left 1, Left 2]
    position:
      spies:
        - {at: D6, life: 3, carrying: true, steps: 12, grabs: 1}
        - {facing: left, steps: 7, hits: 3, knock_outs: 1}
      suitcase: D6
      last_carrier: coral
      mines: [B2]
      lasers: [A3-A4, B5-C5, D4-D5]
      hands: [[Mine, Rival Left 1, Laser, Forward 3, Laser], [Rival Right 1, Mine, Right 1, Left 2, Laser], [Forward 1, Back 2, Forward 3, Forward 2, Rival Forward 1], [Forward 1, Laser, Forward 2, Forward 1, Left 2]]
      deck: [Rival Back 1, Right 2, Left 1, Rival Right 1, Rival Forward 1, Right 1, Back 1, Forward 1, Forward 3, Left 2, Rival Left 1, Rival Back 1, Right 2, Forward 1, Rival Right 1, Forward 2, Back 1, Mine]
      discards: [Left 1, Rival Left 1, Right 1, Laser, Laser, Mine, Rival Back 1, Forward 2, Back 2, Mine, Mine, Right 2, Laser, Rival Back 1, Right 1, Forward 2, Rival Right 1, Mine, Left 1, Rival Left 1, Back 1, Left 1]
      turn: 12
      first: 2
  - id: "801683a1"
    level: easy
    turns: 1
    seats: 4
    solution: [Forward 2, Forward 1]
    position:
      spies:
        - {at: E2, life: 3, carrying: true, steps: 8, grabs: 1}
        - {steps: 9, hits: 3, knock_outs: 1}
      suitcase: E2
      last_carrier: coral
      hands: [[Forward 1, Forward 2, Mine, Rival Left 1, Laser], [Back 2, Rival Left 1, Forward 2, Rival Left 1, Mine], [Rival Right 1, Forward 3, Rival Right 1, Left 1, Forward 1], [Mine, Mine, Left 1, Back 1, Rival Right 1]]
      deck: [Mine, Forward 3, Left 2, Rival Back 1, Forward 2, Laser, Back 2, Mine, Forward 2, Left 2, Laser, Right 1, Laser, Rival Forward 1, Left 1, Laser, Forward 1, Right 1, Mine, Rival Back 1, Laser, Right 1, Right 2, Forward 1, Laser, Left 2, Rival Back 1, Rival Right 1, Back 1, Right 2]
      discards: [Forward 2, Left 1, Rival Forward 1, Forward 3, Rival Back 1, Right 1, Back 1, Right 2, Forward 1, Rival Left 1]
      to_act: 1
      turn: 6
      first: 3
  - id: "9da715cb"
    level: easy
    turns: 1
    seats: 4
    solution: [Right 1, Forward 3]
    position:
      spies:
        - {at: C4, life: 3, steps: 9, hits: 3, knock_outs: 1}
        - {at: C2, facing: left, life: 3, carrying: true, steps: 11, grabs: 1}
      suitcase: C2
      last_carrier: teal
      hands: [[Right 2, Laser, Left 2, Rival Left 1, Back 1], [Left 1, Mine, Laser, Forward 3, Laser], [Laser, Laser, Right 1, Mine, Forward 3], [Rival Right 1, Laser, Right 1, Forward 1, Forward 3]]
      deck: [Rival Forward 1, Forward 2, Mine, Rival Right 1, Left 1, Back 1, Rival Back 1, Mine, Right 1, Rival Right 1, Rival Left 1, Forward 1, Rival Back 1, Rival Back 1, Rival Left 1, Mine, Left 1, Back 2, Mine, Rival Back 1, Right 1, Mine, Forward 1, Rival Forward 1, Left 2, Left 1, Right 2, Laser, Rival Right 1, Forward 1]
      discards: [Left 2, Forward 1, Forward 2, Forward 2, Back 2, Right 2, Forward 2, Back 1, Rival Left 1, Forward 2]
      to_act: 3
      rival_leader: 1
      turn: 6
      first: 2
  - id: "44c06412"
    level: medium
    turns: 1
    seats: 4
    solution: [Right 2, Right 2]
    position:
      spies:
        - {at: E1, facing: down, life: 3, steps: 55, hits: 9, grabs: 2, knock_outs: 3}
        - {at: F1, life: 3, steps: 30, hits: 6, grabs: 1, knock_outs: 2}
      suitcase: D1
      last_carrier: coral
      mines: [C3, G6, F7, F7]
      lasers: [D3-D4, B1-C1, G3-A3, A6-B6, G2-G3, D1-E1]
      hands: [[Rival Right 1, Mine, Laser, Rival Left 1, Right 2], [Right 2, Rival Left 1, Forward 2, Forward 1, Right 1], [Forward 2, Forward 3, Back 2, Forward 1, Right 1], [Laser, Laser, Mine, Forward 2, Forward 1]]
      deck: [Left 2, Left 2, Back 1]
      discards: [Back 2, Mine, Rival Back 1, Back 1, Rival Back 1, Left 2, Forward 2, Mine, Right 2, Forward 2, Forward 1, Rival Back 1, Left 1, Laser, Right 1, Laser, Rival Left 1, Laser, Forward 3, Rival Forward 1, Rival Right 1, Mine, Left 1, Left 1, Left 1, Rival Left 1, Rival Forward 1, Rival Right 1, Right 1, Forward 3, Mine, Rival Back 1, Rival Right 1, Back 1, Forward 1, Mine, Laser]
      turn: 40
      first: 1
  - id: "347bf182"
    level: medium
    turns: 1
    seats: 4
    solution: [Right 2, Forward 3]
    position:
      spies:
        - {at: G6, life: 3, carrying: true, steps: 31, grabs: 1}
        - {at: E6, life: 3, steps: 27, hits: 8, grabs: 1, knock_outs: 2}
      suitcase: G6
      last_carrier: coral
      lasers: [E6-F6, D6-E6, B4-B5, A1-A2]
      hands: [[Mine, Forward 1, Mine, Right 1, Mine], [Laser, Laser, Forward 1, Laser, Rival Left 1], [Forward 2, Forward 2, Mine, Forward 3, Laser], [Rival Back 1, Right 2, Laser, Forward 2, Rival Left 1]]
      deck: [Rival Right 1, Right 1, Rival Back 1, Rival Left 1, Back 2, Forward 1, Right 1, Back 1, Forward 2, Mine, Left 1, Laser, Rival Forward 1, Mine, Back 1, Rival Back 1, Left 2, Right 1, Rival Forward 1, Left 1, Forward 3, Rival Back 1, Rival Right 1, Rival Left 1, Left 2, Forward 1, Rival Right 1, Right 2, Back 2, Left 1, Forward 1, Left 1, Mine]
      discards: [Left 2, Back 1, Rival Right 1, Forward 2, Right 2, Laser, Forward 3]
      to_act: 3
      turn: 25
      first: 2
  - id: "3d7a5b87"
    level: medium
    turns: 2
    seats: 4
    solution: [Forward 2, Right 1, Right 1]
    position:
      spies:
        - {at: B6, facing: left, life: 2, steps: 14, hits: 4, grabs: 1, knock_outs: 1}
        - {at: B7, life: 3, carrying: true, steps: 9, grabs: 1}
      suitcase: B7
      last_carrier: teal
      mines: [D3]
      hands: [[Laser, Rival Right 1, Forward 3, Laser, Left 2], [Forward 1, Forward 1, Mine, Laser, Rival Back 1], [Mine, Mine, Mine, Forward 2, Forward 2], [Right 1, Right 1, Laser, Rival Forward 1, Laser]]
      deck: [Back 2, Right 1, Rival Back 1, Forward 2, Forward 3, Rival Left 1, Rival Left 1, Forward 3, Laser, Right 2, Rival Right 1, Forward 1, Left 2, Mine, Back 1, Rival Right 1, Back 2, Right 2, Rival Left 1, Left 1]
      discards: [Forward 1, Right 1, Laser, Rival Back 1, Back 1, Left 1, Rival Right 1, Forward 1, Rival Forward 1, Left 2, Rival Back 1, Left 1, Back 1, Mine, Rival Left 1, Forward 2, Right 2, Forward 2, Mine, Left 1]
      to_act: 2
      turn: 11
      first: 1
  - id: c1bdc5ff
    level: medium
    turns: 2
    seats: 4
    solution: [Back 1, Right 2, Left 1]
    position:
      spies:
        - {at: D7, life: 2, carrying: true, steps: 23, hits: 1, grabs: 2}
        - {at: E1, facing: right, life: 1, steps: 18, hits: 2, grabs: 1}
      suitcase: D7
      last_carrier: coral
      mines: [F6, D4]
      lasers: [E7-E1]
      hands: [[Rival Left 1, Rival Left 1, Laser, Rival Forward 1, Laser], [Forward 2, Rival Right 1, Left 2, Rival Forward 1, Mine], [Laser, Forward 1, Mine, Back 1, Back 1], [Right 2, Forward 1, Mine, Left 1, Mine]]
      deck: [Forward 2, Laser, Forward 1, Rival Left 1, Laser, Left 1, Left 1, Rival Left 1, Forward 3, Mine]
      discards: [Forward 3, Right 1, Mine, Forward 2, Right 2, Right 1, Rival Right 1, Rival Right 1, Left 2, Laser, Rival Back 1, Forward 1, Rival Back 1, Mine, Back 2, Left 1, Rival Back 1, Right 1, Forward 3, Forward 2, Back 2, Left 2, Rival Back 1, Forward 2, Back 1, Rival Right 1, Right 1, Laser, Forward 1, Right 2]
      to_act: 2
      rival_leader: 1
      turn: 16
      first: 1
  - id: "1b74d016"
    level: hard
    turns: 2
    seats: 4
    solution: [Right 1, Right 2, Right 1, Forward 2]
    position:
      spies:
        - {at: C4, facing: left, life: 1, steps: 21, hits: 2, grabs: 1}
        - at: C5
          facing: left
          life: 2
          carrying: true
          steps: 20
          hits: 4
          grabs: 1
          knock_outs: 1
      suitcase: C5
      last_carrier: teal
      lasers: [A2-A3, C5-C6]
      hands: [[Rival Left 1, Right 1, Rival Left 1, Forward 3, Rival Back 1], [Right 1, Left 2, Forward 2, Mine, Forward 1], [Right 1, Right 2, Rival Left 1, Mine, Mine], [Laser, Laser, Forward 2, Right 1, Mine]]
      deck: [Rival Back 1, Laser, Left 1, Mine, Back 2, Left 1]
      discards: [Left 1, Right 2, Rival Right 1, Forward 3, Rival Back 1, Rival Right 1, Laser, Back 2, Forward 1, Rival Right 1, Rival Forward 1, Laser, Forward 3, Forward 1, Rival Back 1, Rival Forward 1, Back 1, Forward 1, Laser, Back 1, Rival Left 1, Forward 1, Forward 2, Mine, Left 1, Left 2, Back 1, Right 2, Laser, Forward 2, Rival Right 1, Mine, Left 2, Forward 2]
      to_act: 3
      rival_leader: 1
      turn: 18
      first: 3
  - id: "5bbd9d99"
    level: hard
    turns: 2
    seats: 4
    solution: [Left 2, Rival Left 1, Forward 1, Left 1]
    position:
      spies:
        - {at: B3, facing: left, life: 2, carrying: true, steps: 15, hits: 1, grabs: 2}
        - {at: F3, facing: down, life: 1, steps: 9, hits: 2, grabs: 1}
      suitcase: B3
      last_carrier: coral
      mines: [F7]
      lasers: [C7-D7, F3-G3]
      hands: [[Laser, Mine, Left 1, Left 2, Rival Back 1], [Forward 3, Rival Back 1, Rival Left 1, Forward 1, Rival Back 1], [Forward 2, Rival Left 1, Rival Left 1, Right 2, Forward 3], [Right 1, Mine, Forward 2, Left 1, Laser]]
      deck: [Back 1, Laser, Right 1, Rival Right 1, Right 2, Back 2, Laser, Rival Forward 1, Forward 1, Mine, Forward 1, Right 1, Rival Left 1, Right 1, Forward 2, Laser, Mine, Forward 2, Mine, Mine, Rival Forward 1, Right 2]
      discards: [Rival Back 1, Laser, Forward 3, Left 2, Back 2, Forward 2, Back 1, Rival Right 1, Rival Right 1, Laser, Left 1, Left 2, Mine, Back 1, Forward 1, Left 1, Rival Right 1, Forward 1]
      turn: 10
      first: 3
  - id: "74e393b2"
    level: hard
    turns: 2
    seats: 4
    solution: [Rival Back 1, Forward 2, Rival Forward 1, Back 2]
    position:
      spies:
        - {at: E6, life: 3, steps: 59, hits: 10, knock_outs: 3}
        - at: D5
          facing: left
          life: 2
          carrying: true
          steps: 63
          hits: 4
          grabs: 2
          knock_outs: 1
      suitcase: D5
      last_carrier: teal
      mines: [D4, E6, D2, F4]
      lasers: [B7-B1, D1-D2, D2-D3, D3-D4, A5-A6]
      hands: [[Back 2, Laser, Laser, Rival Back 1, Right 1], [Forward 3, Forward 2, Rival Forward 1, Right 2, Laser], [Laser, Laser, Rival Left 1, Forward 1, Forward 2], [Forward 1, Mine, Forward 2, Back 1, Rival Left 1]]
      deck: [Right 1, Left 2, Forward 3, Left 1, Rival Back 1, Forward 2, Forward 1, Mine, Mine, Rival Left 1]
      discards: [Mine, Mine, Laser, Left 2, Rival Right 1, Mine, Left 1, Left 2, Laser, Rival Right 1, Back 2, Forward 2, Forward 1, Right 1, Back 1, Left 1, Rival Forward 1, Right 1, Right 2, Rival Right 1, Right 2, Rival Back 1, Back 1, Mine, Left 1, Forward 3, Forward 1, Rival Left 1, Rival Back 1, Rival Right 1]
      turn: 58
      first: 2
  - id: "5419097d"
    level: hard
    turns: 2
    seats: 4
    solution: [Back 1, Forward 3, Right 1]
    position:
      spies:
        - {at: D2, life: 2, carrying: true, steps: 11, hits: 1, grabs: 1}
        - {at: D4, facing: right, life: 3, steps: 16, hits: 3, knock_outs: 1}
      suitcase: D2
      last_carrier: coral
      mines: [F6]
      hands: [[Forward 2, Mine, Forward 3, Right 1, Mine], [Forward 2, Laser, Forward 2, Back 1, Mine], [Forward 1, Forward 1, Left 1, Rival Left 1, Mine], [Right 2, Back 1, Laser, Back 1, Rival Right 1]]
      deck: [Left 1, Mine, Forward 3, Laser, Laser, Rival Right 1, Rival Left 1, Right 1, Right 1, Mine, Rival Back 1, Rival Back 1, Left 1, Rival Forward 1, Forward 1, Back 2, Laser, Left 2, Left 1, Rival Right 1]
      discards: [Mine, Rival Left 1, Right 2, Forward 1, Rival Forward 1, Forward 3, Rival Right 1, Laser, Forward 2, Forward 2, Rival Back 1, Back 2, Left 2, Rival Back 1, Forward 1, Laser, Rival Left 1, Left 2, Right 1, Right 2]
      to_act: 1
      rival_leader: 1
      turn: 11
      first: 2

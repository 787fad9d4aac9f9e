# Found in bot games and proved by search, with tests/puzzles/find.py
puzzles:
  - id: bc2b7dbf
    level: easy
    turns: 1
    seats: 2
    solution: [Y b12-b13]
    position:
      pieces: {X: b13, X1: f6, X4: a7, Y: b12, Y1: c11, Y3: h4, Y4: h5}
      turn: 1
      x_cards: [Overtake, Overtake, Overtake]
      next_cards: [Guard, Overtake, Guard, Overtake, Hop, Hop, Freeze, Misinformation, Misinformation, Freeze, Misinformation, Misinformation]
      used: [Hop, Guard, Freeze, Overtake, Guard, Hop, Freeze]
      frozen: {X4: 2}
      crossed: [e3, d3, a4, h4, c6, b9, a11, f6]
      leader_stalls: [1, 0]
      turns: 27
  - id: "37ba540e"
    level: easy
    turns: 1
    seats: 2
    solution: [Y3 g12-h13]
    position:
      pieces: {X: h13, X2: e14, Y: a13, Y1: b12, Y2: d12, Y3: g12, Y4: f8}
      turn: 1
      x_cards: [Overtake]
      next_cards: [Guard, Hop, Overtake, Guard, Misinformation, Misinformation, Misinformation, Freeze]
      used: [Hop, Overtake, Hop, Freeze, Overtake, Freeze, Guard, Guard, Hop, Freeze, Overtake, Misinformation, Overtake]
      crossed: [e3, d3, a4, c6, h4, g9, b9, f6, h11, a11]
      stalls: [2, 0]
      leader_stalls: [10, 12]
      calm_turns: 7
      turns: 43
  - id: "344a850a"
    level: easy
    turns: 1
    seats: 2
    solution: [Y2 b12-a13]
    position:
      pieces: {X: a13, X3: b14, X4: b13, Y: h13, Y1: e13, Y2: b12, Y3: g14, Y4: g12}
      turn: 1
      y_cards: [Overtake, Overtake]
      next_cards: [Guard, Guard, Overtake, Hop, Misinformation, Freeze, Misinformation, Freeze, Misinformation]
      used: [Hop, Freeze, Overtake, Freeze, Hop, Overtake, Overtake, Hop, Guard, Guard, Misinformation]
      crossed: [d3, e3, h4, a4, f6, b9, g9, a11, h11, c6]
      stalls: [0, 1]
      leader_stalls: [14, 18]
      turns: 54
  - id: "1580e845"
    level: easy
    turns: 1
    seats: 2
    solution: [Y1 c6-b7]
    position:
      pieces: {X: b7, X1: f3, X2: e3, X3: b8, Y: a5, Y1: c6, Y2: c3, Y3: h4, Y4: g2}
      turn: 1
      x_cards: [Overtake, Overtake]
      y_cards: [Guard, Overtake]
      next_cards: [Guard, Hop, Guard, Overtake, Hop, Hop, Overtake, Guard, Overtake, Freeze, Freeze, Freeze, Misinformation, Misinformation, Misinformation, Freeze]
      used: [Hop, Misinformation]
      crossed: [e3, d3, a4, h4, c6]
      calm_turns: 4
      turns: 13
  - id: "150793c3"
    level: medium
    turns: 1
    seats: 2
    solution: [Y2 c7-b8]
    position:
      pieces:
        X: b8
        X1: e3
        X2: f5
        X3: a8
        X4: b9
        Y: a6
        Y1: c4
        Y2: c7
        Y3: h4
        Y4: h5
      turn: 1
      x_cards: [Overtake]
      y_cards: [Overtake, Guard]
      next_cards: [Overtake, Overtake, Hop, Hop, Guard, Hop, Guard, Overtake, Misinformation, Freeze, Freeze, Misinformation, Freeze, Misinformation]
      used: [Hop, Guard, Freeze, Overtake, Misinformation]
      crossed: [e3, d3, a4, h4, b9, c6]
      calm_turns: 3
      turns: 21
  - id: "7027ca64"
    level: medium
    turns: 1
    seats: 2
    solution: [Overtake X4 a10-b11-c12]
    position:
      pieces: {X: b10, X1: f3, X2: e3, X4: a10, Y: c12, Y1: c3, Y2: c2, Y3: g2, Y4: g9}
      x_cards: [Overtake, Overtake]
      y_cards: [Hop]
      next_cards: [Guard, Guard, Overtake, Hop, Hop, Overtake, Guard, Guard, Freeze, Freeze, Misinformation, Misinformation, Misinformation, Freeze, Misinformation]
      used: [Hop, Overtake, Overtake, Freeze]
      frozen: {Y4: 2}
      crossed: [e3, d3, a4, h4, b9, g9]
      turns: 18
  - id: "7bafe078"
    level: medium
    turns: 1
    seats: 2
    solution: [Overtake X1 e11-e12-d13]
    position:
      pieces:
        X: a13
        X1: e11
        X2: g13
        X3: b7
        X4: b12
        Y: d13
        Y1: c12
        Y2: d9
        Y3: g10
      x_cards: [Overtake]
      y_cards: [Overtake, Misinformation]
      next_cards: [Hop, Overtake, Overtake, Overtake, Misinformation, Freeze, Freeze, Freeze]
      used: [Guard, Freeze, Guard, Misinformation, Hop, Misinformation, Hop, Guard, Overtake, Hop, Guard]
      crossed: [d3, e3, a4, h4, f6, b9, c6, a11, g9, h11]
      leader_stalls: [11, 10]
      turns: 45
  - id: "95873421"
    level: medium
    turns: 2
    seats: 2
    solution: [Y2 c5-c6, Y4 g12-g13, pass]
    position:
      pieces:
        X: a13
        X1: f8
        X3: b14
        X4: a14
        Y: f13
        Y1: d12
        Y2: c5
        Y3: e12
        Y4: g12
      turn: 1
      y_cards: [Overtake, Guard]
      next_cards: [Hop, Overtake, Guard, Overtake, Misinformation, Freeze, Freeze, Misinformation]
      used: [Hop, Overtake, Misinformation, Freeze, Misinformation, Freeze, Hop, Guard, Overtake, Hop, Guard, Overtake]
      crossed: [d3, e3, h4, a4, f6, b9, g9, a11, h11, c6]
      leader_stalls: [10, 12]
      calm_turns: 6
      turns: 42
  - id: "8f7f09c8"
    level: hard
    turns: 2
    seats: 2
    solution: [X a13-b13, X2 e14-f14]
    position:
      pieces: {X: a13, X1: f12, X2: e14, X4: b14, Y: h13, Y1: c14, Y3: g14, Y4: h14}
      next_cards: [Overtake, Overtake, Overtake, Hop, Freeze, Misinformation, Freeze, Misinformation, Misinformation]
      used: [Hop, Overtake, Overtake, Guard, Overtake, Freeze, Hop, Hop, Misinformation, Freeze, Guard, Guard, Guard]
      crossed: [d3, e3, h4, a4, b9, c6, f6, g9, a11, h11]
      stalls: [1, 0]
      leader_stalls: [17, 14]
      turns: 63
  - id: "8bcfb8e7"
    level: hard
    turns: 2
    seats: 2
    solution: [Y2 e12-e13, Y4 g12-h13]
    position:
      pieces: {X: a13, X3: b14, X4: a14, Y: f13, Y1: d12, Y2: e12, Y3: g13, Y4: g12}
      turn: 1
      y_cards: [Overtake, Overtake, Overtake]
      next_cards: [Hop, Hop, Overtake, Guard, Freeze, Freeze, Misinformation, Misinformation, Misinformation, Freeze]
      used: [Freeze, Overtake, Guard, Misinformation, Hop, Guard, Overtake, Hop, Guard]
      guarded: [X]
      guard_turns: {X: 1}
      crossed: [d3, e3, a4, h4, f6, b9, g9, a11, c6, h11]
      stalls: [1, 0]
      leader_stalls: [13, 16]
      calm_turns: 5
      turns: 50
  - id: "04a4f0cb"
    level: hard
    turns: 2
    seats: 2
    solution: [X b9-b10, X3 b6-b7]
    position:
      pieces:
        X: b9
        X1: f6
        X2: e3
        X3: b6
        X4: a4
        Y: a8
        Y1: d7
        Y2: c2
        Y3: g2
        Y4: h2
      x_cards: [Overtake]
      next_cards: [Overtake, Overtake, Hop, Overtake, Guard, Overtake, Hop, Overtake, Freeze, Freeze, Misinformation, Misinformation]
      used: [Guard, Guard, Misinformation, Freeze, Hop, Misinformation, Hop, Freeze, Guard]
      guarded: [Y]
      guard_turns: {Y: 1}
      frozen: {X1: 1}
      crossed: [d3, e3, a4, f6, c6, b9]
      calm_turns: 6
      turns: 15
  - id: fdf619c2
    level: hard
    turns: 2
    seats: 2
    solution: [Y1 c5-b6, Y4 h5-g6]
    position:
      pieces:
        X: a7
        X1: e2
        X2: e3
        X3: b3
        X4: b6
        Y: e7
        Y1: c5
        Y2: c3
        Y3: g3
        Y4: h5
      turn: 1
      x_cards: [Overtake]
      y_cards: [Overtake]
      next_cards: [Overtake, Guard, Guard, Overtake, Hop, Overtake, Guard, Overtake, Guard, Hop, Misinformation, Freeze, Misinformation, Freeze, Misinformation, Freeze, Misinformation]
      used: [Hop, Hop, Freeze]
      frozen: {X1: 2}
      crossed: [d3, e3, h4, a4]
      calm_turns: 3
      turns: 12

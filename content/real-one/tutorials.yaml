# In a position, X and Y are the leaders and x and y their followers, numbered in reading order.
# Blocks are named by row (a is the top one) and column (1 is the left one).
tutorials:
  - title: Catch the leader
    players: [You, Coach]
    position:
      rows: |
        ..x...........
        .....x........
        ..............
        .....y........
        ...X..........
        ....x.........
        ...y..........
        ..y....Y......
      next_cards: [Overtake, Freeze]
    steps:
      - say: You are X, the round orange swimmers. Kill the blue leader, the one with the crown, and you win. Keep your own leader alive.
        point: ["piece:X", "piece:Y"]
      - say: Everyone swims to the right. A move is one block ahead, diagonally ahead or sideways, never back. Drag your top follower to the lit block.
        moves: [X1 a3-b4]
      - say: A turn is two moves, by two different pieces. Now swim another follower onto the green B, to draw a bonus card.
        point: ["move:2"]
        moves: [X3 f5-f6]
      - say: You drew Overtake, which you can use from next turn. A B block works once. Now watch Coach, who blunders onto a purple F.
        point: ["card:X:1"]
      - say: An F block draws a disadvantage card.
        moves: [Y1 d6-c7, Y2 g4-g5]
      - say: Coach drew Freeze, so you pick a blue follower to sit out two turns. Freeze the one that is about to attack yours.
        moves: [freeze Y2]
      - say: Followers attack only diagonally ahead, and that is their one way over a wall. Drag yours onto the blue follower.
        moves: [X2 b6-c7]
      - say: A leader crosses walls freely, and attacks in all five directions. Swim yours over the wall.
        moves: [X e4-d4]
      - say: In the peace zone, where a game begins, nobody can attack. If a leader reaches the finish line, the game starts again, so hunt it down in time.
        point: ["block:d2", "block:d14"]
      - say: Nobody may dawdle. After three turns of only sideways moves, you must swim ahead. This box counts them.
        point: [counters]
      - say: Coach moves again, and forgets about your card.
        moves: [Y3 h3-g3, Y h8-g8]
      - say: A red ! marks a leader in danger. Overtake swims two blocks and may end in an attack. Drag it onto your lowest follower, pick the block ahead, and then the blue leader!
        moves: [Overtake X3 f6-f7-g8]

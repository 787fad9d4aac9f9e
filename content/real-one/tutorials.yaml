# In a position, X and Y are the leaders and x and y their followers, numbered in reading order.
# Blocks are named by row (a is the top one) and column (1 is the left one).
tutorials:
  - title: Catch the {@leader}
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
      - say: You are {@X}, the {@round orange} {@swimmers}. Kill the {@blue} {@leader}, the one with the crown, and you win. Keep your own {@leader} alive.
        point: ["piece:X", "piece:Y"]
      - say: Everyone {@swims} to the right. A move is one block ahead, diagonally ahead or sideways, never back. Drag your top {@follower} to the lit block.
        moves: [X1 a3-b4]
      - say: A turn is two moves, by two different pieces. Now {@swim} another {@follower} onto the green B, to draw a bonus card.
        point: ["move:2"]
        moves: [X3 f5-f6]
      - say: You drew Overtake, which you can use from next turn. A B block works once. Now watch Coach, who blunders onto a purple F.
        point: ["card:X:1"]
      - say: An F block draws a disadvantage card.
        moves: [Y1 d6-c7, Y2 g4-g5]
      - say: Coach drew Freeze, so you pick {@a blue} {@follower} to sit out two turns. Freeze the one that is about to attack yours.
        moves: [freeze Y2]
      - say: "{@Followers} attack only diagonally ahead, and that is their one way over {@a wall}. Drag yours onto the {@blue} {@follower}."
        moves: [X2 b6-c7]
      - say: "{@A leader} crosses {@walls} freely, and attacks in all five directions. {@Swim} yours over the {@wall}."
        moves: [X e4-d4]
      - say: In the {@peace zone}, where a game begins, nobody can attack. {finish_loses?{@A leader} that reaches the {@finish line} loses, so drive theirs toward it.|If {@a leader} reaches the {@finish line}, the game starts again, so hunt it down in time.}
        point: ["block:d2", "block:d14"]
      - say: Nobody may dawdle. After three turns of only sideways moves, you must {@swim} ahead. This box counts them.
        point: [counters]
      - say: Coach moves again, and forgets about your card.
        moves: [Y3 h3-g3, Y h8-g8]
      - say: A red ! marks {@a leader} in danger. Overtake {@swims} two blocks and may end in an attack. Drag it onto your lowest {@follower}, pick the block ahead, and then the {@blue} {@leader}!
        moves: [Overtake X3 f6-f7-g8]

  - title: Setting up, and Hop
    players: [You, Coach]
    position:
      setup: yes
      next_cards: [Hop, Overtake]
    steps:
      - say: A game begins in the {@peace zone}, where nobody can attack. The {@orange lanes} are yours. Drag your crowned {@leader} to the lit block.
        moves: [place X e1]
      - say: "{@Followers} keep to their {@lane}, so spread them over both of yours. One at the front is first to the B blocks."
        moves: [place X1 e2]
      - say: Place the rest yourself, or let the button do it. In a real game you can drag them about until you press Ready.
        moves: [formation]
      - say: Coach sets up second, having seen your {@team}, and then moves first.
        moves: [formation, Y3 g2-g3, Y4 h2-h3]
      - say: "{@Swim} onto the green B to draw a bonus card."
        moves: [X1 e2-e3]
      - say: You drew Hop. It must wait until your next turn, so make an ordinary second move.
        point: ["card:X:0"]
        moves: [X2 f2-f3]
      - say: Coach {@swims} on.
        moves: [Y1 d2-c3, Y3 g3-g4]
      - say: Hop takes {@a follower} two blocks as one move, and skips the tag between. Drag it onto the lower {@follower}, then pick the purple F and the block beyond.
        moves: [Hop X2 f3-f4-f5]
      - say: No disadvantage card was drawn. A hop cannot attack, though. For that you need Overtake.

  - title: Guard and Misinformation
    players: [You, Coach]
    position:
      pieces: {X: e7, X1: a4, X2: f8, Y: h9, Y1: d6, Y2: g4}
      x_cards: [Guard]
      next_cards: [Misinformation]
    steps:
      - say: "{@A blue} {@follower} is about to attack your {@leader}. You could flee, but you hold Guard. Drag it onto your {@leader}. It costs no move."
        point: ["piece:Y1"]
        moves: [Guard X]
      - say: A guard holds until you move that piece{guard_turns?, but only for your opponent's next turn|}. So make your two moves with the {@followers}.
        moves: [X1 a4-a5, X2 f8-f9]
      - say: Coach attacks anyway. Both pieces share the block, unharmed. Then Coach {@swims} onto an F block.
        moves: [Y1 d6-e7, Y2 g4-g5]
      - say: Coach drew Misinformation. In Coach's next turn, the second move will be yours. First take your own turn.
        point: ["card:Y:3"]
        moves: [X1 a5-a6, X e7-d7]
      - say: Coach makes one move.
        moves: [Y h9-h10]
      - say: Now you move one of Coach's {@followers}. It is a plain step, so send it where you can attack it. Drag it in front of your {@leader}'s path.
        moves: [Y1 e7-e8]
      - say: Your turn. Take it with your {@leader}.
        moves: [X d7-e8]

  - title: The {@finish line}
    players: [You, Coach]
    rule_sets: [published]
    position:
      pieces: {X: e13, X1: a6, Y: c9, Y1: d12, Y2: g12}
    steps:
      - say: Your {@leader} is hunted, and has almost run out of {@water}. {@Followers} may stay on the {@finish line}, but {@a leader} that reaches it ends the hunt.
        point: ["piece:X", "block:e14"]
      - say: Make your first move with the {@follower}.
        moves: [X1 a6-b7]
      - say: Now {@swim} your {@leader} over the line, and confirm it with the button.
        moves: [X e13-e14]
      - say: Nobody has won. Every piece and card goes back, and the other player sets up first. Only a kill wins the game.
        point: [counters]

  - title: The {@current} and the {@finish line}
    players: [You, Coach]
    rule_sets: [recommended]
    position:
      pieces: {X: e10, X1: f10, X2: b8, Y: g10, Y1: c7}
      calm_turns: 20
    steps:
      - say: Hanging back is not safe. Every {current_turns} turns, {@a current} carries the {@leader} that is further back {current_blocks} blocks ahead. It comes after this turn.
        point: [counters]
      - say: The {@leaders} are level, so it would take yours, whose turn is ending. The wave shows that, and the arrow shows where to.
        point: [wave, stream]
      - say: "{@Swim} your {@leader} ahead, and the wave moves to Coach's."
        moves: [X e10-e11]
      - say: Bring {@a follower} up for the hunt. Then the {@current} comes.
        moves: [X1 f10-f11]
      - say: Coach's {@leader} is next to the {@finish line}, and {@a leader} that reaches the line loses. It has nowhere left to flee.
        point: ["piece:Y", "block:g14"]
      - say: Coach can only dodge sideways.
        moves: [Y g13-h13, Y1 c7-c8]
      - say: The {@walls} have ended here, so all your {@followers} can close in, and kill it. But do not run further ahead than you must, or you will be cornered in the same way. {@A leader} may wait for {leader_stall_limit} of its own turns, and must then go ahead, even over the line.

# Each step says one thing, and may ring items (point) or wait for moves.
tutorials:
  - title: Build {@a monster}
    players: [You, Ghost]
    seed: 46
    position:
      seats:
        - cards: [Brain in a Jar, Stomping Boot, Fancy Waistcoat, Midnight Cape]
        - {at: [10, 1], cards: [Shaggy Claw]}
      on_top: [Sharp Fangs, Bolted Bonce]
    steps:
      - say: Be the first to build a whole {@monster} from six {@body parts}. Yours only lacks a head and an arm.
        point: ["seat:0"]
      - say: You are the {@pumpkin}, at the centre. Every turn begins with a roll. Click Roll.
        moves: [roll]
      - say: You may walk as far as your roll plus your {@SP} (speed), or stop sooner. Drag your {@pawn} over the {@bridge} to the green space. Scenery blocks the way.
        point: ["space:7,2"]
        moves: ["walk 7,2"]
      - say: Green spaces give stat cards. Like {@body parts}, they raise your {@ATK} (attack), {@DEF} (defence) or {@SP}.
        point: ["seat:0"]
      - say: Whoever stops next to another {@pawn} attacks it. Here comes {@Ghost}!
        moves: [roll, "walk 8,2"]
      - say: Each of you lost {@DEF} equal to the other's {@ATK}, for good. {@Ghost} is down to 0, but an attacker never dies.
        point: ["def:0", "def:1"]
      - say: Red spaces give {@body parts}, and nobody can attack you there. Roll, then walk to the red skull for a head.
        point: ["space:6,0"]
        moves: [roll, "walk 6,0"]
      - say: Five parts! {@Ghost} cannot touch you on a red space, and runs. But you cannot go from one red space straight to another.
        moves: [roll, "walk 10,1"]
      - say: No arm is left to dig up, because {@Ghost} holds the only arm. A star marks whoever has a part that you lack.
        point: ["slot:1:arm", "pawn:1"]
      - say: Take care where you stop. A tag on a lit space shows a rival who could reach you there next turn and kill you. Red is a real risk.
      - say: A defender whose {@DEF} ends at 0 dies. Roll, then stop next to {@Ghost}. Point at a space first to see how the fight would go.
        point: ["space:9,1"]
        moves: [roll, "walk 9,1"]
      - say: A killer takes one part that they lack, and the victim starts again from the centre, without stat cards. Take the arm to win!
        moves: [steal Shaggy Claw]

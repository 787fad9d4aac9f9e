# In a position, `+` joins the cards of a combo's row, and `/` starts the next row.
# Combos are numbered from 1 in the order they are written, and then in the order they are played.
tutorials:
  - title: Your first pair
    players: [You, Robin]
    position:
      deck_size: 4
      seats:
        - hand: [Rumble, Mittens, Twinkle, Woolly, Dozer]
        - hand: [Pip, Mittens, Hoot, Zip]
          combos: [Bunbun + Squeak, Mossy + Bruno]
    steps:
      - say: This is your {@Puzzle Pile}. You win {@creatures} for it by attacking, and the {@cutest} pairs win the game.
        point: ["pile:0", "pair:0,0"]
      - say: Rumble has a tab on the right, and Mittens has a socket on the left. Drag one onto the other to make {@a combo}.
        moves: [play Rumble + Mittens]
      - say: "{@A combo} adds up its cards. The orange burst is {@strength}, and yours is 6. The heart is {@health}. You beat {@a combo} with less {@health} than your {@strength}."
        point: ["combo:1", "combo:2", "combo:3"]
      - say: "{@Health} 8 is too tough, but {@health} 2 is not. Drag your {@combo} onto Bunbun and Squeak, and keep Bunbun."
        moves: ["attack combo 1, keep Bunbun"]
      - say: Bunbun is on your pile, but a single card scores nothing. Now Robin plays {@a combo}, too weak to beat yours.
        moves: [play Pip + Mittens]
      - say: Your first {@combo} could beat Robin's new one, but {@a combo} attacks only once, as it is played. An old one never attacks again. It only waits to be attacked.
        point: ["combo:3"]
      - say: So make a new one. {@Creatures} stack, too. A tab at the bottom fits a socket on top. Put Twinkle and Woolly together.
        moves: [play Twinkle + Woolly]
      - say: Attack Pip and Mittens. Only one of them fits Bunbun, so keep Mittens.
        moves: ["attack combo 4, keep Mittens", draw]
      - say: A pair that fits scores its {@cuteness}, the purple flowers. This one is worth 7.
        point: ["pair:0,0"]
      - say: But points are never banked! Pairs count from the top, so a third card would pair with Mittens, and leave Bunbun alone. Keep cards that fit your top one.
        point: ["pair:0,0"]
      - say: The words under Dozer tell its effect. Effects change {@a creature} or its {@buddies}, the rest of its {@combo}. Some read {@energy}, the bolt. Point at Dozer to read it all.
        point: [hand]
      - say: "In place of playing, you can draw two cards. The game ends when a pile is full, or {last_rounds?soon after|when} the deck runs out. Draw the last two{last_rounds? while you lead!|, and win!}"
        moves: [draw]

  - title: Puzzle {@Giants}
    players: [You, Robin]
    expansions: [giants]
    position:
      deck_size: 4
      seats:
        - hand: [Rumble, Boulder, Woolly, Bunbun]
          pile: [Mittens]
        - hand: [Zip, Hoot]
          combos: [Pip + Noodle]
    steps:
      - say: With {@Giants}, {@combos} grow card by card, and you may play many in a turn. Drop one card on another to begin, or start with just one. Drag Rumble to New {@combo}.
        moves: [start Rumble]
      - say: The dashed space is a free opening. Drag Boulder there, or onto Rumble. It is {@a giant}, so it brings another opening.
        moves: ["add Boulder to combo 2 at 1,0"]
      - say: Boulder doubles its {@buddies}' {@health}, so the heart is high. The red number is what this {@combo} costs you if it is unfinished when the game ends.
        point: ["large:2"]
      - say: Close the last opening with Woolly. That finishes the {@combo}. You can finish only one in a turn.
        moves: ["add Woolly to combo 2 at 1,1"]
      - say: A finished {@combo} attacks at once. Robin's is unfinished, which gives it {unfinished_health_bonus} extra {@health:unfinished_health_bonus}, but not enough. Attack it and keep Pip.
        moves: ["attack combo 1, keep Pip"]
      - say: You could go on, but Bunbun would be left unfinished. End your turn.
        moves: [end turn, draw]
      - say: "You are ahead, with nothing unfinished. Draw the last cards{last_rounds?. In a real game, everyone then gets {last_rounds} more turns.|, and win!}"
        moves: [draw]

  - title: Puzzle {@Dancers}
    players: [You, Robin]
    expansions: [dancers]
    position:
      deck_size: 4
      seats:
        - hand: [Solo, Twirl, Drizzle, Finn, Tango, Bunbun]
          combos: [Pompom + Bruno]
          pile: [Mittens]
        - hand: [Squeak, Rumble, Chomp]
          combos: [Mossy + Nana]
    steps:
      - say: "{@Dancers} bend the rules. Pompom is already on your mat, and gives +2 {@strength:many} to your other {@combos} if they have a yellow card."
        point: ["combo:1"]
      - say: Twirl is yellow. Put Solo and Twirl together, and watch the {@strength} add up.
        moves: [play Solo + Twirl]
      - say: Twirl has a price. You must discard a card, so drag gloomy Drizzle to the discards.
        moves: [discard Drizzle]
      - say: Thanks to Pompom, you beat {@health} 7. Attack, and keep Mossy.
        moves: ["attack combo 2, keep Mossy"]
      - say: Solo gave an order. Robin has a strong pair in hand, but may play only one card in this turn.
        moves: [play Squeak]
      - say: Tango is choosy, and must have a red {@buddy}. Finn is blue, so play Tango with Bunbun.
        moves: [play Bunbun + Tango]
      - say: Squeak stands alone, and makes a cuter pair with Mossy than Mittens does. Attack, and keep Squeak.
        moves: ["attack combo 4, keep Squeak", draw]
      - say: "Each {@dancer}'s card says what it does. Now draw the last cards{last_rounds?, which begins the last turns.|, and win!}"
        moves: [draw]

# Found in bot games and proved by search, with tests/puzzles/find.py
puzzles:
  - id: "0665574a"
    level: easy
    turns: 1
    seats: 3
    solution: [draw]
    position:
      seats:
        - hand: [Mossy, Grumble]
          combos: [Finn + Bruno, Ember / Biscuit, Mossy + Blush, Twinkle / Woolly, Rumble + Nana, Twinkle / Hoot, Ember / Totem]
          pile: [Sparky, Bunbun, Sparky, Pip, Squeak, Finn]
        - hand: [Drizzle, Blush, Woolly, Hoot, Woolly, Mittens, Mittens, Bunbun]
          combos: [Thistle / Hoot, Finn + Bruno, Thistle / Hoot, Totem / Woolly, Rumble + Chomp]
          pile: [Dozer, Squeak, Dozer, Sparky, Bunbun, Nana, Noodle, Pip]
        - hand: [Twinkle, Twinkle, Ember, Thistle, Noodle, Grumble]
          combos: [Thistle / Biscuit, Totem / Biscuit, Mossy + Mittens, Grumble + Squeak]
          pile: [Dozer, Mittens, Noodle, Zip, Nana, Bunbun]
      to_act: 1
      turn: 69
      deck: [Nana, Bruno]
      deck_size: 2
      discards: [Sparky, Zip, Drizzle, Chomp, Zip, Bruno, Finn, Chomp, Rumble, Zip, Rumble, Pip, Chomp, Dozer, Drizzle, Pip, Mossy, Squeak, Blush, Blush]
  - id: fabb98d8
    level: easy
    turns: 1
    seats: 3
    expansions: [giants]
    solution: [draw]
    position:
      seats:
        - hand: [Bubbles, Bubbles, Lofty, Twinkle, Lofty, Pip, Jumbo, Zip]
          combos: [Rumble + Bruno, Finn + Tusker + Mittens, ". + . + Ember / . + . + Totem / Mossy + Jumbo + Moose", Bunbun + Tusker + Boulder / . + . + Woolly, Zip + Rex + Chomp / . + Hoot, Dozer + Bruno, Mossy + Drizzle]
          pile: [Rumble, Squeak, Pip, Blush, Rex, Jumbo, Nana]
        - hand: [Lofty, Mama, Hydra, Woolly, Hoot, Bubbles, Totem]
          combos: [Ember / Woolly, Thistle / Pincer + Nana, Thistle / Biscuit, ". + . + Mossy + Boulder / Pip + Tusker + Tusker + Hydra + Nana", Thistle / Totem / Biscuit, Twinkle / Woolly, Mossy + Jumbo + Blush]
          pile: [Bunbun, Blush, Finn, Noodle, Dozer, Rex, Mittens, Pincer, Squeak]
        - hand: [Nana, Chomp, Bruno, Bruno, Mama, Moose, Ember, Blush, Squeak]
          combos: [Pip + Noodle + Noodle + Boulder / . + . + . + Biscuit, ". + Twinkle / Bunbun + Moose", Thistle / Hoot, Finn + Sparky, Twinkle / Hoot, Zip + Sparky]
          pile: [Dozer, Squeak, Rumble, Zip, Sparky]
      to_act: 1
      turn: 117
      deck: [Pincer, Mittens]
      deck_size: 2
      discards: [Drizzle, Sparky, Dozer, Chomp, Chomp, Drizzle, Finn, Grumble, Mittens, Grumble, Grumble, Rumble, Bunbun]
  - id: a4f63356
    level: easy
    turns: 1
    seats: 2
    expansions: [giants]
    solution: ["add Finn to combo 24 at -1,0", "attack combo 12, keep Noodle"]
    position:
      seats:
        - hand: [Mama, Totem, Chomp, Thistle, Thistle, Squeak, Bruno]
          combos: [Thistle / Lofty / Woolly, Bubbles + Squeak / Totem / Biscuit, Mossy + Rex + Drizzle / Pip + Moose, Finn + Nana, Ember / Biscuit, Rumble + Bruno, Rumble + Chomp, Twinkle / Totem / Hoot, Zip + Rex + Mittens / . + Hoot, Ember / Pincer + Squeak, Finn + Tusker + Boulder / . + . + Woolly, Pip + Noodle + Sparky, Mossy + Blush]
          pile: [Sparky, Mossy, Nana, Finn, Chomp, Bunbun, Bunbun]
        - hand: [Hydra, Mama, Jumbo, Finn]
          combos: [Dozer + Tusker + Jumbo + Boulder / . + . + . + Biscuit, Bunbun + Rex + Noodle + Mittens / Dozer + Hydra + Sparky, ". + Twinkle / Bubbles + Moose / Woolly", Rumble + Bruno, Mossy + Boulder / Dozer + Moose, Twinkle / Lofty / Pincer + Nana, Thistle / Woolly, Zip + Tusker + Blush, Bubbles + Nana / Hoot, Ember / Lofty / Pincer + Jumbo + Blush, Bruno, Twinkle / Hoot]
          pile: [Pip, Sparky, Zip, Noodle, Drizzle, Dozer, Mittens, Tusker, Pip]
      to_act: 1
      turn: 133
      deck: [Bunbun, Jumbo]
      deck_size: 2
      discards: [Blush, Grumble, Grumble, Chomp, Drizzle, Grumble, Squeak, Zip, Rumble, Mittens]
  - id: e20590d5
    level: easy
    turns: 1
    seats: 2
    expansions: [giants, dancers]
    solution: [start Boulder, "add Finn to combo 22 at -1,0", "add Hoot to combo 22 at 0,1", "attack combo 18, keep Mittens"]
    position:
      seats:
        - hand: [Boulder, Mittens, Mittens, Hoot, Moose, Finn, Chomp]
          combos: [Solo + Bongo, Bubbles + Bruno / Biscuit, Ember / Pincer + Tango, Encore + Tusker + Twirl, ". + . + Twinkle / . + . + Lofty / Zip + Tusker + Hydra + Tango", ". + . + . + Thistle / Finn + Noodle + Samba + Moose", Thistle / Totem / Hoot, Rumble + Conga + Samba + Bruno]
          pile: [Tusker, Twirl, Conga, Pip, Chomp, Blush, Diva, Blush, Hydra]
        - hand: [Twinkle, Boulder, Squeak, Totem, Finn, Rex]
          combos: [Rumble + Sparky, Thistle / Hoot, Pompom + Waltz, Diva + Blush, Rumble + Boulder / . + Woolly, Twinkle / Lofty / Woolly, Mossy + Sparky, Solo + Tusker + Bongo, Pompom + Conga + Nana, Dozer + Mittens, Bubbles + Waltz / Woolly, Grumble + Nana, Sparky]
          pile: [Zip, Squeak, Dozer, Blush, Dozer, Nana, Bunbun, Squeak, Pip]
      turn: 110
      deck: [Encore, Grumble, Chomp, Ember, Thistle, Chomp, Pompom, Twinkle, Totem, Lofty, Jumbo, Biscuit, Ember, Bruno, Rex, Jumbo, Grumble, Drizzle, Hoot, Pincer, Biscuit, Jumbo, Bunbun, Pip, Rex, Mama, Bubbles, Twirl, Pip, Pincer, Noodle, Mossy, Bruno, Woolly, Bunbun, Squeak]
      deck_size: 36
      discards: [Rumble, Sparky, Zip, Mossy, Jumbo, Mama, Zip, Bunbun, Drizzle, Nana, Drizzle, Dozer, Bongo, Noodle, Mittens, Moose, Mossy, Finn]
  - id: "038648c4"
    level: medium
    turns: 1
    seats: 2
    expansions: [giants, dancers]
    solution: ["add Dozer to combo 10 at -1,0", "attack combo 16, keep Twirl"]
    position:
      seats:
        - hand: [Totem, Thistle, Rex, Twinkle, Rex, Dozer, Hydra]
          combos: [". + Twinkle / . + Lofty / Dozer + Mama + Blush / . + Hoot", Zip + Conga + Conga + Boulder / . + . + . + Totem + Twinkle / . + Rumble + Conga + Hydra + Moose, Solo + Bongo, ". + . + Thistle / Mossy + Boulder + Lofty / . + Pincer + Moose", Zip + Noodle + Bruno, Ember / Hoot, Dozer + Nana, Bunbun + Twirl, Thistle / Hoot, Chomp]
          pile: [Bunbun, Squeak, Pip, Pip, Blush, Pompom, Nana, Tusker, Squeak]
        - hand: [Rex, Lofty, Drizzle]
          combos: [Diva + Jumbo + Mittens, Bubbles + Chomp / Pincer + Chomp, Ember / Biscuit, Bubbles + Samba + Sparky / Woolly, Finn + Sparky, Mossy + Twirl, Zip + Boulder / . + Biscuit, Bubbles + Sparky / Hoot, Pompom + Drizzle, Pompom + Blush, Mossy + Tusker + Samba + Tango]
          pile: [Diva, Sparky, Bunbun, Squeak, Dozer, Mittens, Jumbo, Blush]
      turn: 125
      deck: [Nana, Twinkle, Squeak, Waltz, Drizzle, Biscuit, Woolly, Grumble, Pip, Waltz, Finn, Jumbo, Bruno, Tusker, Pincer, Bongo, Encore, Woolly, Bruno, Thistle, Mossy, Finn, Encore, Finn, Woolly, Pip, Twirl, Jumbo]
      deck_size: 28
      discards: [Tango, Mittens, Tusker, Moose, Ember, Totem, Zip, Noodle, Nana, Bruno, Solo, Mama, Rumble, Mittens, Chomp, Grumble, Rumble, Rumble, Noodle, Bunbun, Grumble, Bongo]
  - id: "7a827fbf"
    level: medium
    turns: 1
    seats: 2
    expansions: [giants, dancers]
    solution: [start Ember, "add Hoot to combo 22 at 0,1", "attack combo 15, keep Tusker"]
    position:
      seats:
        - hand: [Bubbles, Bongo, Mittens, Sparky, Ember, Hoot]
          combos: [Finn + Tusker + Jumbo + Squeak, Pompom + Bruno, Pompom + Twirl, Twinkle / Totem / Pincer + Drizzle, Grumble + Waltz, Diva + Bongo, Bunbun + Boulder / . + Lofty / . + Hoot, Dozer + Jumbo + Mittens, Rumble + Tango, Boulder, Rumble + Twirl, Solo + Nana, Twinkle / Lofty / Woolly]
          pile: [Blush, Twinkle, Moose, Solo, Squeak, Conga, Dozer, Squeak, Pip]
        - hand: [Mama, Nana, Mama, Conga]
          combos: [". + Ember / . + Totem / . + Lofty / Mossy + Hydra + Tango", Finn + Tusker + Chomp, Thistle / Hoot, Encore + Jumbo + Blush, Pip + Boulder / . + Woolly, Mossy + Blush, Zip + Jumbo + Tusker + Waltz, Twinkle / Pincer + Sparky]
          pile: [Bunbun, Squeak, Bunbun, Sparky, Nana, Pip]
      turn: 107
      deck: [Bruno, Thistle, Zip, Finn, Biscuit, Bruno, Rumble, Chomp, Rex, Ember, Biscuit, Twirl, Diva, Grumble, Grumble, Woolly, Biscuit, Tusker, Drizzle, Moose, Mittens, Zip, Thistle, Mossy, Bunbun, Samba, Dozer, Bubbles, Pincer, Noodle, Bubbles, Mossy, Hoot, Totem, Chomp, Rex, Blush, Mittens, Zip, Hydra, Samba, Rumble]
      deck_size: 42
      discards: [Chomp, Finn, Woolly, Thistle, Noodle, Pip, Rex, Sparky, Encore, Noodle, Moose, Dozer, Conga, Bongo, Pompom, Drizzle, Nana, Bruno]
  - id: "56675f0b"
    level: medium
    turns: 1
    seats: 2
    expansions: [dancers]
    solution: [play Mossy + Chomp, "attack combo 29, keep Chomp"]
    position:
      seats:
        - hand: [Chomp, Bongo, Blush, Nana, Nana, Mossy, Squeak, Bunbun]
          combos: [Grumble + Waltz, Finn + Bruno, Totem / Biscuit, Twinkle / Biscuit, Encore + Sparky, Mossy + Blush, Zip + Bruno, Zip + Chomp, Noodle + Twirl, Thistle / Biscuit, Dozer + Sparky, Rumble + Tango, Pompom + Mittens, Thistle / Woolly, Diva + Squeak]
          pile: [Bunbun, Squeak, Bunbun, Mittens, Noodle, Squeak, Conga, Hoot, Ember]
        - hand: [Totem, Grumble, Noodle, Rumble]
          combos: [Ember / Woolly, Rumble + Tango, Zip + Bruno, Ember / Hoot, Rumble + Bruno, Conga + Blush, Mossy + Sparky, Totem / Hoot, Thistle / Woolly, Diva + Twirl, Bunbun + Bongo, Solo + Samba, Pip + Blush, Finn + Chomp, Zip + Samba]
          pile: [Twirl, Pip, Twinkle, Hoot, Mittens, Pip, Mittens, Finn]
      turn: 93
      deck: [Nana, Thistle, Twinkle, Solo, Grumble, Bongo, Drizzle, Pip]
      deck_size: 8
      discards: [Dozer, Conga, Mossy, Nana, Drizzle, Waltz, Woolly, Dozer, Finn, Drizzle, Pompom, Pompom, Sparky, Encore, Dozer, Chomp, Twinkle]
  - id: "01cf52f0"
    level: medium
    turns: 1
    seats: 3
    expansions: [giants]
    solution: ["add Thistle to combo 10 at 0,-1", "attack combo 21, keep Pip"]
    position:
      seats:
        - hand: [Hoot, Mama, Hoot, Thistle, Mossy]
          combos: [Ember / Lofty / Pincer + Tusker + Nana, Zip + Tusker + Drizzle, Thistle / Woolly, Finn + Blush, Thistle / Lofty / Biscuit, Dozer + Jumbo + Sparky, Bunbun + Nana, Bubbles + Bruno / Hoot, Zip + Sparky, Woolly]
          pile: [Blush, Mossy, Sparky, Chomp, Grumble, Bunbun, Chomp, Jumbo, Mittens]
        - hand: [Moose, Moose, Boulder, Totem, Bunbun, Finn, Dozer]
          combos: [". + Finn + Boulder / Rumble + Jumbo + Hydra + Mittens", Thistle / Lofty / Biscuit, Bubbles + Rex + Sparky / Biscuit + Pincer + Nana, Ember / Pincer + Mittens, Mossy + Squeak, Mossy + Bruno, Rumble]
          pile: [Pip, Squeak, Bunbun, Squeak]
        - hand: [Mama, Twinkle, Rex, Boulder, Twinkle, Hydra, Twinkle, Rex, Twinkle, Dozer, Woolly]
          combos: [Zip + Tusker + Tusker + Chomp, Bubbles + Drizzle / Totem / Hoot, Noodle + Bruno, Pip + Nana, Ember / Totem / Woolly]
          pile: [Pip, Blush, Pip, Squeak]
      turn: 120
      deck: [Dozer, Moose]
      deck_size: 2
      discards: [Blush, Rumble, Noodle, Noodle, Chomp, Drizzle, Bruno, Finn, Mittens, Jumbo, Zip, Grumble, Rumble, Grumble]
  - id: ee28804c
    level: hard
    turns: 1
    seats: 2
    expansions: [giants]
    solution: ["add Moose to combo 12 at 1,0", "add Rex to combo 12 at 1,-1", "add Zip to combo 12 at -1,0", "add Zip to combo 12 at 0,-1", "add Blush to combo 12 at 2,-1", "attack combo 18, keep Moose"]
    position:
      seats:
        - hand: [Boulder, Blush, Moose, Mama, Rex, Thistle, Zip, Zip]
          combos: [Bubbles + Boulder / Woolly + Woolly, ". + Ember / Finn + Hydra + Jumbo + Bruno", ". + Ember / Grumble + Hydra + Jumbo + Nana", Mossy + Drizzle, Dozer + Noodle + Mittens, Thistle / Woolly, Rumble + Rex + Sparky / . + Hoot, Bunbun + Tusker + Sparky, Pip + Blush, Bubbles + Nana / Lofty / Biscuit, Zip + Sparky, Tusker]
          pile: [Rumble, Squeak, Dozer, Pip, Drizzle, Finn, Squeak, Totem, Biscuit]
        - hand: [Pincer, Bunbun, Mossy, Totem, Mama, Lofty, Rex, Bubbles, Moose, Bunbun]
          combos: [Twinkle / Pincer + Nana, Mossy + Jumbo + Noodle + Tusker + Drizzle, Thistle / Biscuit, Mossy + Tusker + Chomp, Thistle / Hoot, ". + Twinkle / . + Lofty / Grumble + Moose", Rumble + Noodle + Blush, Pincer, Twinkle / Hoot, Rumble + Bruno, Twinkle / Hoot, Pip + Bruno]
          pile: [Blush, Squeak, Finn, Squeak, Finn, Chomp, Chomp, Mittens, Bunbun]
      turn: 128
      deck: [Sparky, Dozer, Boulder, Totem]
      deck_size: 4
      discards: [Pip, Chomp, Jumbo, Bruno, Nana, Grumble, Mittens, Dozer, Mittens, Zip, Woolly, Ember]
  - id: "70fc2492"
    level: hard
    turns: 1
    seats: 2
    expansions: [giants, dancers]
    solution: [start Pincer, "add Totem to combo 24 at 0,-1", "add Blush to combo 24 at 1,0", "add Ember to combo 24 at 0,-2", "attack combo 14, keep Bunbun"]
    position:
      seats:
        - hand: [Mama, Totem, Totem, Bubbles, Ember, Jumbo, Blush, Pincer, Rex]
          combos: [Pompom + Bruno, Thistle / Pincer + Tusker + Tango, Finn + Rex + Noodle + Bruno / . + Pincer + Conga + Boulder / . + . + . + Hoot, Rumble + Waltz, Grumble + Tusker + Bruno, Finn + Blush, Encore + Rex + Tango / . + Lofty / . + Biscuit, Diva + Jumbo + Jumbo + Sparky, Ember / Hoot, Mossy + Chomp, Zip + Mittens]
          pile: [Squeak, Pip, Mittens, Pip, Sparky, Pip, Blush, Tusker, Sparky]
        - hand: [Mama, Hoot, Woolly, Squeak, Solo, Dozer]
          combos: [Mossy + Bongo, Mossy + Waltz, ". + Twinkle / Bunbun + Hydra + Drizzle", Grumble + Conga + Bongo, Twinkle / Lofty / Woolly, Twinkle / Hoot, Rumble + Samba + Chomp, Dozer + Samba + Chomp, Ember / Totem / Woolly, Zip + Nana, Dozer + Chomp, Woolly]
          pile: [Zip, Squeak, Finn, Twirl, Pip, Bunbun, Squeak]
      turn: 121
      deck: [Thistle, Noodle, Boulder, Bubbles, Bruno, Dozer, Bubbles, Tusker, Jumbo, Twinkle, Drizzle, Mittens, Bunbun, Moose, Finn, Biscuit, Grumble, Drizzle, Twirl, Thistle, Hydra, Blush, Moose, Rumble, Thistle, Biscuit, Boulder, Pompom, Bongo, Nana]
      deck_size: 30
      discards: [Bunbun, Nana, Diva, Zip, Twirl, Solo, Pompom, Noodle, Conga, Nana, Mittens, Mossy, Moose, Sparky, Lofty, Rumble, Encore]
  - id: "14c523f3"
    level: hard
    turns: 1
    seats: 3
    expansions: [giants]
    solution: ["add Moose to combo 14 at 2,0", "add Mittens to combo 14 at 2,1", "add Twinkle to combo 14 at 2,-1", "attack combo 8, keep Pip"]
    position:
      seats:
        - hand: [Boulder, Ember, Boulder, Boulder, Thistle, Rex, Rex, Mittens, Rex, Bruno, Bubbles]
          combos: [Ember / Biscuit, Zip + Noodle + Bruno, Finn + Jumbo + Sparky, Thistle / Woolly, Dozer + Tusker + Squeak, Thistle / Totem / Biscuit, Finn + Bruno]
          pile: [Twinkle, Moose, Zip, Mittens, Zip, Nana, Bunbun, Nana]
        - hand: [Lofty, Hydra, Pincer, Dozer, Pincer, Moose]
          combos: [Pip + Tusker + Nana, Twinkle / Hoot, Bubbles + Squeak / Totem / Lofty / Hoot, Twinkle / Lofty / Woolly, Zip + Bruno, Pip + Jumbo + Nana]
          pile: [Chomp, Mossy, Blush, Pip]
        - hand: [Hoot, Bunbun, Hoot, Biscuit, Mama, Moose, Mama, Totem, Mittens, Twinkle]
          combos: [". + Bubbles / Rumble + Hydra", Finn + Jumbo + Sparky, Ember / Woolly, Rumble + Tusker + Blush, Mossy + Drizzle, Mossy + Sparky, Finn + Noodle + Chomp]
          pile: [Jumbo, Drizzle, Bunbun, Mittens, Pip, Squeak, Tusker, Bunbun, Drizzle]
      to_act: 2
      turn: 113
      deck: [Noodle, Squeak, Blush, Pincer]
      deck_size: 4
      discards: [Chomp, Grumble, Woolly, Blush, Mossy, Thistle, Dozer, Chomp, Rumble, Grumble, Sparky, Rumble, Grumble, Dozer]
  - id: fa18d22e
    level: hard
    turns: 1
    seats: 3
    expansions: [giants, dancers]
    solution: [start Totem, "add Totem to combo 31 at 0,-1", "add Hoot to combo 31 at 0,1", "add Twinkle to combo 31 at 0,-2", "attack combo 20, keep Diva"]
    position:
      seats:
        - hand: [Mama, Pincer, Totem, Totem, Hoot, Twinkle]
          combos: [". + Thistle / Mossy + Moose", Twinkle / Woolly, Thistle / Woolly, ". + Ember / Mossy + Moose", Mossy + Nana, Diva + Mittens, Pompom + Chomp, Twinkle / Biscuit, Mossy + Nana, Rex, Bubbles + Mittens / Lofty / Hoot]
          pile: [Twirl, Bunbun, Blush, Pip, Grumble, Squeak, Pompom, Finn, Squeak]
        - hand: [Blush, Conga, Grumble]
          combos: [Dozer + Tusker + Jumbo + Bruno, Finn + Boulder / Dozer + Hydra + Squeak, Twinkle / Totem / Lofty / Biscuit, Bubbles + Tango / Biscuit, ". + Ember / Finn + Mama + Mittens / . + Hoot", Zip + Conga + Nana, Woolly, Conga + Bruno]
          pile: [Drizzle, Solo, Sparky, Pip, Waltz, Bunbun, Squeak]
        - hand: [Pincer, Bubbles, Boulder, Hydra, Rex, Jumbo]
          combos: [Diva + Tango, Dozer + Jumbo + Sparky, Thistle / Hoot, Zip + Bruno, Solo + Bongo, Thistle / Pincer + Chomp, Dozer + Bongo, Encore + Waltz, Rumble + Boulder / . + Woolly, Rumble, ". + . + Ember / Pompom + Noodle + Moose"]
          pile: [Pip, Samba, Chomp, Pip, Noodle, Finn, Chomp, Bunbun]
      turn: 147
      deck: [Lofty, Jumbo, Tusker, Rex, Encore, Bunbun]
      deck_size: 6
      discards: [Bruno, Noodle, Zip, Rumble, Sparky, Grumble, Mittens, Zip, Drizzle, Tusker, Tusker, Twirl, Blush, Blush, Sparky, Nana, Bongo, Samba, Rumble, Twirl, Drizzle]

# yaml-language-server: $schema=../../schemas/cards.schema.json
bonus:
  - {name: Overtake, count: 5, effect: overtake}
  - {name: Guard, count: 3, effect: guard}
  - {name: Rally, count: 3, free: yes, effects: [{do: extra_move, amount: 2}]}
  - {name: Recruit, count: 3, free: yes, effects: [{do: revive}]}

disadvantage:
  - {name: Misinformation, count: 4, effect: misinformation}
  - {name: Cramp, count: 4, effects: [{do: freeze, to: my_follower, turns: 3}]}

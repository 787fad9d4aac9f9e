# yaml-language-server: $schema=../../schemas/cards.schema.json
bonus:
  - {name: Overtake, count: 6, effect: overtake}
  - {name: Guard, count: 4, effect: guard}
  - name: Surf
    count: 4
    effects: [{do: move, to: my_follower, direction: forward, distance: 4}]

disadvantage:
  - {name: Freeze, count: 4, effect: freeze}
  - name: Riptide
    count: 4
    effects: [{do: move, to: my_follower, direction: forward, distance: 3, trigger: rival_turn}]

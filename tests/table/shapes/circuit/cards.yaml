deck:
  - {name: Boost, count: 30, effects: [{do: advance, what: my car, amount: 3}]}
  - {name: Toll, count: 20, effects: [{do: subtract, stat: money, to: rival}]}
  - {name: Refuel, count: 20, effects: [{do: add, stat: fuel}]}

deck:
  - {name: Big Leap, count: 8, effects: [{do: leap, amount: 3}]}
  - {name: Long Tongue, count: 4, effects: [{do: eat, when: {stat: flies, under: 4}}]}
  - {name: Splash, count: 5, effects: [{do: leap, to: rival, amount: 2}]}
  - {name: Hiccup, count: 4, effects: [{do: spit, to: rival}, {do: leap, may: yes}]}
  - {name: Croak, count: 3, effects: [{do: draw, amount: 2}]}

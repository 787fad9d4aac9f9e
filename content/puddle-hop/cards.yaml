deck:
  - name: Big Leap
    count: 8
    text: Hop up to 3 steps.
    effects:
      - {do: remember, as: hopper, value: my frog}
      - {do: remember, as: range, value: 3}
      - {do: leap}
  - name: Long Tongue
    count: 4
    effects: [{do: add, stat: meals, when: {stat: meals, under: 4}}]
  - name: Splash
    count: 5
    text: Move a rival's frog up to 2 steps.
    effects:
      - {do: pick, as: hopper, from: rivals' frogs}
      - {do: remember, as: range, value: 2}
      - {do: leap}
  - name: Hiccup
    count: 4
    effects: [{do: subtract, stat: meals, to: rival}]
  - name: Croak
    count: 3
    effects: [{do: draw, amount: 2}]

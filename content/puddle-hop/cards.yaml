deck:
  - name: Big Leap
    count: 8
    text: Hop up to 3 steps.
    effects: [{do: put, what: my frog, into: a free pad within 3 steps of my frog}]
  - name: Long Tongue
    count: 4
    effects: [{do: add, stat: meals, when: my meals are under 4}]
  - name: Splash
    count: 5
    text: Move a rival's frog up to 2 steps.
    effects:
      - {do: pick, as: target, from: rivals' frogs}
      - {do: put, what: the target, into: a free pad within 2 steps of the target}
  - name: Hiccup
    icon: bubble
    count: 4
    text: A rival loses a meal. You may hop 1 step.
    effects:
      - {do: subtract, stat: meals, to: rival}
      - {do: put, what: my frog, into: a free pad next to my frog, may: yes}
  - name: Croak
    icon: music
    count: 3
    text: Draw 2 cards, up to a hand of 5.
    effects: [{do: take a card}, {do: take a card}]

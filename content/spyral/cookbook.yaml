# Ideas to paste into a version. `cards` are lines for cards.yaml, and `board` for board.yaml.
ideas:
  - title: Turn on the spot
    about: Turn your {@spy} without moving it, either to its left or any way you like.
    cards: |
      deck:
        - {name: Look Left, count: 2, effects: [{do: turn, direction: left}]}
        - {name: Spin, count: 2, effects: [{do: turn}]}

  - title: A diagonal move
    about: One step across a corner, which slips between {@lasers} and does not turn the {@spy}.
    cards: |
      deck:
        - {name: Sidestep, count: 3, effects: [{do: move, direction: forward-left}]}

  - title: Forward and then left
    about: Two moves on one card. The second is read from where the {@spy} then faces.
    cards: |
      deck:
        - name: Dogleg
          count: 3
          effects:
            - {do: move, direction: forward, distance: 2}
            - {do: move, direction: left}

  - title: First aid
    about: Gives 2 {@life:many} back, but only to {@a spy} on its last.
    cards: |
      deck:
        - {name: First Aid, count: 2, effects: [{do: heal, amount: 2, when: {stat: life, under: 2}}]}

  - title: Swap places
    about: The two {@spies} change places. A carrier keeps the {@suitcase}.
    cards: |
      deck:
        - {name: Body Double, count: 2, effects: [{do: swap}]}

  - title: Remove {@a trap}
    about: Takes one stack of {@mines} or {@lasers} off the board.
    cards: |
      deck:
        - {name: Defuse, count: 3, effects: [{do: clear}]}

  - title: "{@A mine} that deals 2"
    about: Lays two {@mines} in one stack, which goes off all together.
    cards: |
      deck:
        - {name: Big Mine, count: 2, effects: [{do: lay, trap: mine, amount: 2}]}

  - title: Walls and conveyor belts
    about: Walls guard the {@suitcase}, and belts carry {@a spy} who stops on them.
    board: |
      rows: |
        .......
        .......
        ..#G#..
        .>...<.
        .......
        ..S.S..
        .......
      spaces:
        "#": {name: Wall, solid: yes}
        ">": {name: Belt, effects: [{do: move, direction: east}]}
        "<": {name: Belt, effects: [{do: move, direction: west}]}

  - title: Secret passages
    about: "{@A spy} who stops on one hatch comes out of the other."
    board: |
      rows: |
        .......
        ...O...
        ...G...
        .......
        .......
        ..S.S..
        ...O...
      spaces:
        O: {name: Hatch, effects: [{do: teleport}]}

  - title: An electric floor
    about: It hurts whoever stops on it or walks over it, unless they carry the {@suitcase}.
    board: |
      rows: |
        .......
        .......
        ...G...
        .!!!!!.
        .......
        ..S.S..
        .......
      spaces:
        "!":
          name: Electric Floor
          effects: [{do: hurt, trigger: enter, when: {lacks: suitcase}}]

  - title: A jetpack
    about: Jump to any free space within 2 steps, over walls and {@lasers}.
    cards: |
      deck:
        - {name: Jetpack, count: 2, effects: [{do: teleport, distance: 2}]}

  - title: Body armour
    about: One card stops the next 2 damage, and the other all damage for a turn.
    cards: |
      deck:
        - {name: Armour, count: 2, effects: [{do: shield, amount: 2}]}
        - {name: Smoke, count: 2, effects: [{do: shield, turns: 1}]}

  - title: Slow poison
    about: A card that goes on acting at the start of your next two turns.
    cards: |
      deck:
        - {name: Poison, count: 2, effects: [{do: hurt, to: rival, trigger: turn_start, turns: 2}]}

  - title: Butterfingers
    about: A rival within 3 steps of you stumbles forward, and leaves the {@suitcase} behind.
    cards: |
      deck:
        - name: Tripwire
          count: 2
          effects:
            - {do: drop, to: rival, when: {stat: distance, under: 4}}
            - {do: move, to: rival, when: {stat: distance, under: 4}}

  - title: New orders
    about: Draw two cards and discard one, and then step forward if you wish.
    cards: |
      deck:
        - name: Briefing
          count: 2
          effects: [{do: draw, amount: 2}, {do: discard}, {do: move, may: yes}]

title: Pig
credits: A traditional dice game, described in print by John Scarne.
about: Roll for as long as you dare. A 1 loses the lot.
seats: 2 to 8
usual_seats: 2
rules:
  target: 100
house_rules:
  target: {title: Points to win, at_least: 1, at_most: 1000}
dice:
  die: {sides: 6}
counters:
  points: {start: 0}
  pot: {of: table, resets: turn}
turn:
  - name: Roll
    when: {that: my points + pot is under target, refusal: You have enough to win. Bank it!}
    effects:
      - {do: roll}
      - when: the die is 1
        effects: [{do: set, stat: pot, amount: 0}]
        otherwise:
          - {do: add, stat: pot, amount: the die}
          - {do: go_on}
  - name: Bank
    effects:
      - {do: add, stat: points, amount: pot}
score: my points
end:
  when: my points are at least target
look: {cloth: "#bfe6a3", accent: "#c92f6b"}

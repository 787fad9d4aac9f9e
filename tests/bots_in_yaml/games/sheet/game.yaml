title: Sheet
about: Roll five dice and fill five boxes.
seats: 1 to 4
dice:
  die: {count: 5, sides: 6}
counters:
  points: {start: 0}
marks:
  sixes used: {}
  triple used: {}
  house used: {}
  straight used: {}
  chance used: {}
routines:
  yacht bonus: [{do: add, stat: points, amount: 20, when: largest set of dice is 5}]
before_turn: [{do: roll}]
turn:
  - name: Reroll
    limit: 2
    ends_turn: no
    pick: {throw: dice, at_least: 1}
    effects: [{do: roll, what: the throw}]
  - name: Sixes
    when: I am not sixes used
    effects:
      - {do: add, stat: points, amount: 6 * count of dice where it is 6}
      - {do: mark, as: sixes used}
      - {do: yacht bonus}
  - name: Three of a kind
    when: I am not triple used
    effects:
      - {do: add, stat: points, amount: the dice, when: largest set of dice is at least 3}
      - {do: mark, as: triple used}
      - {do: yacht bonus}
  - name: Full house
    when: I am not house used
    effects:
      - {do: add, stat: points, amount: 25, when: largest set of dice is 3 and count of different dice is 2}
      - {do: mark, as: house used}
      - {do: yacht bonus}
  - name: Straight
    when: I am not straight used
    effects:
      - {do: add, stat: points, amount: 30, when: longest run of dice is at least 4}
      - {do: mark, as: straight used}
      - {do: yacht bonus}
  - name: Chance
    when: I am not chance used
    effects:
      - {do: add, stat: points, amount: the dice}
      - {do: mark, as: chance used}
      - {do: yacht bonus}
score: my points
end: {when: round is 5, after: round}

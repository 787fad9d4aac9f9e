title: Goat Climb
about: Climb as far as you dare.
seats: 2 to 4
pieces:
  goat: {each_player: 1}
dice:
  die: {sides: 6, count: 2}
counters:
  foothold: {of: table, holds: place, shown: no}
  rolls: {of: table, resets: turn, shown: no}
before_turn:
  - {do: set, stat: foothold, value: the space of my goat}
turn:
  - name: Roll
    effects:
      - {do: roll}
      - {do: add, stat: rolls}
      - when: rolls is over 1 and any die is 1
        effects:
          - {do: put, what: my goat, into: foothold}
        otherwise:
          - {do: pick, as: stride, from: dice}
          - {do: advance, what: my goat, amount: the stride}
          - {do: go_on}
  - name: Stop
    after: Roll
    effects:
      - {do: advance, what: my goat, amount: -2, when: my goat is on ice}
      - {do: advance, what: rivals' goats on the space of my goat, amount: -3}
end:
  when: my goat is on the summit
  winner: me
look: {ground: snow}

title: Trap
about: Trap enemy men between two of yours.
seats: 2
rules: {target: 3}
pieces:
  man: {each_player: 5}
counters:
  captures: {start: 0}
turn:
  - name: Move
    pick:
      - man: my men
      - space: spaces in line straight from the man through empty spaces
        where: [it is empty, it is not a well]
    effects:
      - {do: put, what: the man, into: the space}
      - {do: remember, as: victims, value: rival's men flanked straight from the space by my men}
      - {do: add, stat: captures, amount: count of the victims}
      - {do: remove, what: the victims}
if_stuck: [{do: lose}]
end:
  - {when: my captures is at least target, winner: me}
  - {when: round is 20, after: round, winner: highest captures}

title: Beehive
about: Fly your queen across the hive.
seats: 2
pieces:
  queen: {each_player: 1}
  worker: {each_player: 4, icon: bee}
words:
  far row: row 5 if my seat is 1, otherwise row 1
turn:
  - name: Step
    pick:
      - worker: mine
      - {space: spaces next to the worker, where: there is no my piece on it}
    effects:
      - {do: remove, what: rival's pieces on the space}
      - {do: put, what: the worker, into: the space}
  - name: Fly
    pick:
      - queen: mine
      - space: empty spaces in line from the queen through empty spaces
    effects: [{do: put, what: the queen, into: the space}]
if_stuck: [{do: lose}]
end:
  - {when: rival has no queen, winner: me}
  - {when: my queen is on the far row, winner: me}
  - {when: round is 30, after: round, winner: nobody}

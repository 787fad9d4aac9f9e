title: Four
seats: 2
pieces:
  disc: {each_player: 21}
turn:
  - name: Drop
    pick: {space: empty spaces, where: there is no empty space below it}
    effects: [{do: place, what: disc, into: the space}]
end:
  - {when: longest line of my discs is at least 4, winner: me}
  - {when: there are no empty spaces, winner: everyone}

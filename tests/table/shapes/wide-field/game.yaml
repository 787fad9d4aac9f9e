title: Wide Field
seats: 2
pieces:
  stone: {each_player: 450}
turn:
  - name: Place
    pick: {space: empty spaces}
    effects: [{do: place, what: stone, into: the space}]
end: {when: turn is 5, winner: highest largest group of my stones}

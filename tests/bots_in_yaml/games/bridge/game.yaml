title: Bridge
seats: 2
pieces:
  stone: {each_player: 18}
words:
  near side: spaces in row 1 if my seat is 1, otherwise spaces in column 1
  far side: spaces in row 6 if my seat is 1, otherwise spaces in column 6
turn:
  - name: Place
    pick: {space: empty spaces}
    effects: [{do: place, what: stone, into: the space}]
end:
  - when: any (my stones joined to (my stones on the near side)) is on the far side
    winner: me
  - {when: there are no empty spaces, winner: everyone}

title: Heaps
seats: 2
pieces:
  coin: {}
places:
  heap: {count: 4, starts_with: {coin: 5}}
turn:
  - name: Take
    pick:
      - {heap: heaps, where: it is not empty}
      - {share: 1 to 3, where: it is at most count in the heap}
    effects: [{do: remove, from: the heap, amount: the share}]
end: {when: turn is 99, winner: me}  # never reached: a player is stuck first

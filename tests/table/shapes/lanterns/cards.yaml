deck:
  - name: "{suit} {rank}"
    each: {suit: [red, blue, green, gold], rank: [1 to 7]}
  - name: Dragon
    count: 2
    tags: [special]
    text: The first Dragon wins the trick.
  - name: Mouse
    count: 2
    tags: [special]
    text: Never wins, but you lead next.

deck:
  - name: "{rank} of {suit}"
    each:
      suit: [clubs, diamonds, hearts, spades]
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace]

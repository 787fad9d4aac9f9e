deck:
  - name: "{rank} of {suit}"
    each:
      suit: [clubs, diamonds, hearts, spades]
      rank: [7, 8, 9, 10, jack, queen, king, ace]

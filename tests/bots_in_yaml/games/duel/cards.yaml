deck:
  - {name: "Bid {rank}", each: {rank: [1, 2, 3, 4, 5, 6]}}
treasures:
  - {name: "Gem {worth}", each: {worth: [1, 2, 3, 5, 8, 12]}}

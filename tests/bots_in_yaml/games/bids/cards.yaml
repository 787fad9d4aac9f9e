deck:
  - name: "{rank} of {suit}"
    each: {suit: [suns, moons, stars], rank: [1, 2, 3, 4, 5, 6, 7, 8]}

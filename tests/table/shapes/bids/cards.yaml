deck:
  - name: "{rank} of {suit}"
    each: {suit: [sun, moon, leaf, wave], rank: [1, 2, 3, 4, 5, 6, 7, 8, 9]}

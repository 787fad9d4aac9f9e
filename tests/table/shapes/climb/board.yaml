shape: track
rows: |
  C......
  I......
  I.....S
spaces:
  C: {name: Camp, starts_with: goat}
  I: {name: Ice}
  S: {name: Summit}

shape: hex
rows: |2
   oQo
  .oo.
  .....
  .xx.
   xKx
spaces:
  x: {name: Comb, owner: 1, starts_with: worker}
  K: {name: Comb, owner: 1, starts_with: queen}
  o: {name: Comb, owner: 2, starts_with: worker}
  Q: {name: Comb, owner: 2, starts_with: queen}

rows: |
  .o.o.o.o
  o.o.o.o.
  .o.o.o.o
  +.+.+.+.
  .+.+.+.+
  x.x.x.x.
  .x.x.x.x
  x.x.x.x.
spaces:
  +: {name: Dark}
  x: {name: Dark, owner: 1, starts_with: man}
  o: {name: Dark, owner: 2, starts_with: man}

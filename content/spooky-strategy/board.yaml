# yaml-language-server: $schema=schemas/board.schema.json
# One character for each space, up to 30 by 30. All rows are equally long.
#   b h a l t k   a space of the brain, head, arm, leg, torso or back section
#   B H A L T K   a red space of that section
#   +             a green space, in the section around it
#   =             a bridge: a space that joins everything beside it
#   @             the centre: one rectangle, which counts as a single space
#   ^ .           scenery and water, where no pawn goes
# A white line runs round each section. Only bridges cross it.
rows: |
  .Bbb^.Hh^hH.^aaA.
  bb+bb=hhhhh=aa+aa
  b^bbb.+hhh+.aaa^a
  Bbbbb.^hhh^.aaaaA
  bbb^b...=...a^aaa
  ^b+bb=@@@@@=aa+a^
  .=....@@@@@....=.
  ^k+kk=@@@@@=ll+l^
  kkk^k...=...l^lll
  Kkkkk.^ttt^.llllL
  k^kkk.+ttt+.lll^l
  kk+kk=ttttt=ll+ll
  .Kkk^.Tt^tT.^llL.

sections:
  brain: {name: Mad Lab, colour: "#3f7f8c"}
  head: {name: Pumpkin Patch, colour: "#a06a3c"}
  arm: {name: Grabbing Wood, colour: "#6b7048"}
  leg: {name: Toadstool Bog, colour: "#4a66a0"}
  torso: {name: Old Graves, colour: "#77728c"}
  back: {name: Bat Roost, colour: "#80508f"}

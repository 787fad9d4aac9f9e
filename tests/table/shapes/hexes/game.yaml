title: Hexes
seats: 2 to 6
usual_seats: 3
pieces:
  knight: {each_player: 3}
  tower: {each_player: 2}
counters:
  health: {of: piece, start: 2}
  kills: {start: 0}
turn:
  - name: Muster
    pick:
      - recruit: pieces in my supply
      - space: empty spaces
    effects: [{do: put, what: the recruit, into: the space}]
  - name: March
    pick:
      - knight: mine
      - {space: spaces next to the knight, where: it is empty}
    effects: [{do: put, what: the knight, into: the space}]
  - name: Build
    pick:
      - knight: mine
      - {space: spaces next to the knight, where: it is empty}
    effects: [{do: change, what: the space, into: forest}]
  - name: Attack
    pick:
      - knight: mine
      - foe: rival's pieces next to the knight
    effects:
      - {do: subtract, stat: health, to: the foe}
      - when: health of the foe is 0
        effects: [{do: remove, what: the foe}, {do: add, stat: kills}]
  - name: Rest
score: my kills
end: {when: round is 10, after: round}

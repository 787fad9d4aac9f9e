title: Hex War
first: player 1
pieces:
  knight: {each_player: 4}
  wall: {count: 4}
dice:
  die: {faces: [miss, hit, hit]}
counters:
  glory: {}
  health: {of: piece, start: 2}
marks:
  stuck: {of: piece}
turn:
  - name: March
    pick:
      - {knight: mine, where: it is not stuck}
      - space: empty spaces within 2 steps of the knight through empty spaces
    effects: [{do: put, what: the knight, into: the space}]
  - name: Attack
    pick:
      - attacker: my knights
      - victim: rival's knights next to the attacker
    effects:
      - {do: roll}
      - {do: subtract, stat: health, to: the victim, when: the die is hit}
      - {do: remove, what: the victim, when: health of the victim is 0}
  - name: Build Wall
    when: common supply is not empty
    cost: [{do: pay, stat: glory, amount: 2}]
    pick: {space: empty spaces next to my knights}
    effects: [{do: place, what: wall, into: the space}]
if_stuck: [{do: lose}]
end:
  - {when: my glory is at least 8, winner: me}
  - {when: round is 40, after: round, winner: [highest glory, highest count of my knights]}

title: Flip
seats: 2
pieces:
  disc: {each_player: 36}
counters:
  passes: {of: table}
turn:
  - name: Place
    pick: {space: empty spaces, where: there are rival's discs flanked any way from it by my discs}
    effects:
      - {do: give, what: rival's discs flanked any way from the space by my discs}
      - {do: place, what: disc, into: the space}
      - {do: set, stat: passes, amount: 0}
if_stuck: [{do: add, stat: passes}]
score: count of my discs
end: {when: passes is 2}

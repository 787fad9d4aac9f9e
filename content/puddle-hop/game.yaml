format: 1
game: puddle-hop
title: Puddle Hop
credits: An example game of the Tabletop project.
about: Roll, hop, and get to the flies first.
seats: 2 to 4
usual_seats: 3
rules:
  flies_to_win: 6
  hand_size: 3
house_rules:
  flies_to_win: {title: Flies to win, at_least: 1, at_most: 20}
  hand_size: {title: Starting hand, at_least: 0, at_most: 5}
places:
  deck: {refill: discards}
pieces:
  frog: {each_player: 1}
  fly: {}
dice:
  die: {sides: 4}
counters:
  meals: {at_least: 0}
words:
  free pads: spaces where there is no frog on it
routines:
  land:
    - {do: put, what: the hopper, into: the pad}
    - when: there is a fly on the pad
      effects:
        - {do: remove, what: flies on the pad}
        - {do: add, stat: meals, to: owner of the hopper}
    - when: there are no flies
      effects:
        - {do: each, what: reeds, effects: [{do: put, what: fly in the box, into: it}]}
  leap:
    - do: pick
      as: pad
      from: free pads within range steps of the hopper
      effects: [{do: land}]
setup:
  - {do: deal, amount: hand_size}
turn:
  - name: Play
    limit: 1
    before: Roll
    ends_turn: no
    pick: {card: my hand}
    effects: [{do: play, what: the card}]
  - name: Roll
    limit: 1
    ends_turn: no
    effects:
      - {do: roll}
      - {do: draw, when: the die is 1 and count in my hand is under 5}
  - name: Hop
    after: Roll
    pick:
      - hopper: my frog
      - pad: free pads within the die steps of the hopper
    effects: [{do: land}]
score: my meals
end:
  when: my meals are at least flies_to_win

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
  frog:
    each_player: 1
    effects:  # wherever it lands
      - when: there is a fly on the space of this piece
        effects:
          - {do: remove, what: flies on the space of this piece}
          - {do: add, stat: meals}
      - when: there are no flies
        effects:
          - {do: each, what: reeds, effects: [{do: put, what: fly in the box, into: it}]}
  fly: {}
dice:
  die: {sides: 4}
counters:
  meals: {icon: fly, at_least: 0}
words:
  free pad: spaces where there is no frog on it
routines:
  take a card: [{do: draw, when: count in my hand is under 5}]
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
      - {do: take a card, when: the die is 1}
  - name: Hop
    after: Roll
    pick:
      - frog: mine
      - pad: free pads within the die steps of the frog
    effects: [{do: put, what: the frog, into: the pad}]
score: my meals
end:
  when: my meals are at least flies_to_win
look: {cloth: "#14565f", accent: "#ffd23f", ground: water, icon: frog}

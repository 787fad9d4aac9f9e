title: Crazy Eights
credits: A traditional shedding game.
about: Match the suit or the rank, and be first out. Eights are wild.
seats: 2 to 7
usual_seats: 4
rules:
  draw_limit: 3
  spare_passes: 0
house_rules:
  draw_limit: {title: Draws in a turn, at_least: 1, at_most: 20}
  spare_passes: {title: Spare passes, about: Allowed after everyone has passed with the deck empty., at_least: 0, at_most: 7}
counters:
  suit to follow: {of: table, holds: suit}
  draws: {resets: turn, shown: no}
  passes: {of: table, shown: no}
tables:
  cost: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 50, 9: 9, ace: 1, otherwise: 10}
setup:
  - {do: deal, amount: "7 if seats is 2, otherwise 5"}
  - do: repeat
    until: rank of the top card of deck is not 8
    effects: [{do: shuffle}]
  - {do: draw, into: discards}
  - {do: set, stat: suit to follow, value: suit of the top card of discards}
turn:
  - name: Play
    text: Discard a card that matches the suit or the rank. An 8 always fits, and lets you name the suit.
    pick:
      card: my hand
      where:
        that: its rank is 8 or its suit is the suit to follow or its rank is rank of the top card of discards
        refusal: Match the suit or the rank, or play an 8.
    effects:
      - {do: put, what: the card, into: discards}
      - {do: set, stat: suit to follow, value: suit of the card}
      - {do: set, stat: passes, amount: 0}
      - do: pick
        as: wish
        from: suits
        when: rank of the card is 8 and my hand is not empty
        text: Name the suit to follow.
        effects: [{do: set, stat: suit to follow, value: the wish}]
  - name: Draw
    text: Draw a card, up to {draw_limit} in a turn.
    when: [deck is not empty, my draws are under draw_limit]
    ends_turn: no
    effects:
      - {do: draw}
      - {do: add, stat: draws}
  - name: Pass
    text: End your turn. You can pass only once you can draw no more.
    when: {that: deck is empty or my draws are draw_limit, refusal: Draw before you pass.}
    effects:
      - {do: add, stat: passes, when: deck is empty}
end:
  - when: any hand is empty
    winner: lowest sum of cost for rank in my hand
  - when: passes are at least seats + spare_passes
    winner: lowest sum of cost for rank in my hand
    text: The deck has run out, and nobody plays.
look: {cloth: "#43307a", accent: "#ffb454", icon: jester}

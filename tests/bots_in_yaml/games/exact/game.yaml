title: Exact
about: Bid exactly the tricks you will take.
seats: 3 to 4
rules: {bonus: 10}
places:
  trick: {}
  turn-up: {}
counters:
  points: {start: 0}
  bid: {start: 0, resets: round}
  tricks: {start: 0, resets: round}
  exact bids: {start: 0}
  trump: {of: table, holds: suit}
  dealer: {of: table, holds: player}
words:
  hand size: 5 - round
  led: suit of the first card in trick
  power: its rank + (40 if it is trump, otherwise 20 if its suit is led, otherwise 0)
setup:
  - {do: set, stat: dealer, value: the first player}
phases:
  - name: Deal
    start:
      - {do: set, stat: dealer, value: the player after dealer}
      - {do: put, from: discards, into: deck}
      - {do: put, from: turn-up, into: deck}
      - {do: shuffle}
      - {do: deal, amount: hand size}
      - {do: draw, into: turn-up}
      - {do: set, stat: trump, value: suit of the top card of turn-up}
  - name: Bidding
    first: the player after dealer
    turn:
      - name: Bid
        pick:
          offer: 0 to hand size
          where: I am not the dealer or it + sum of bid in players is not hand size
        effects: [{do: set, stat: bid, amount: the offer}]
  - name: Trick
    turn:
      - name: Play
        pick:
          card: my hand
          where: {if_able: its suit is led, refusal: Follow suit if you can.}
        effects: [{do: put, what: the card, into: trick}]
    end:
      - {do: remember, as: taker, value: owner of the card in trick with highest power}
      - {do: add, stat: tricks, to: the taker}
      - {do: play_next, to: the taker}
      - {do: put, from: trick, into: discards}
    repeat_until: all hands are empty
  - name: Scoring
    start:
      - do: each_player
        effects:
          - when: my tricks is my bid
            effects:
              - {do: add, stat: points, amount: bonus + my bid}
              - {do: add, stat: exact bids}
            otherwise:
              - {do: subtract, stat: points, amount: difference between my bid and my tricks}
score: my points
end:
  when: round is 4
  after: round
  winner: [highest points, highest exact bids]

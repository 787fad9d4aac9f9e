title: Bids
seats: 4 to 8
usual_seats: 4
teams: 2
places:
  trick: {}
  won pile: {each_team: 1, look: stack}
counters:
  bid: {start: 0}
  tricks: {of: team}
  trump: {of: table, holds: suit}
  dealer: {of: table, holds: player}
phases:
  - name: Deal
    start: [{do: deal, amount: 4}, {do: set, stat: dealer, value: me}]
  - name: Bid
    turn:
      - name: Bid
        pick: [{offer: 0 to 100}, {wish: suits}]
        effects: [{do: set, stat: bid, amount: the offer}, {do: set, stat: trump, value: the wish}]
      - name: Pass
  - name: Trick
    turn:
      - name: Play
        pick: {card: my hand}
        effects: [{do: put, what: the card, into: trick}]
    end:
      - {do: remember, as: taker, value: owner of the card in trick with highest rank}
      - {do: put, from: trick, into: the taker's won pile}
      - {do: add, stat: tricks, to: the taker}
      - {do: play_next, to: the taker}
    repeat_until: all hands are empty
score: my tricks
end: {when: round is 1, after: round}

title: Bids
seats: 4
teams: 2
places:
  trick: {}
counters:
  points: {of: team}
  bid: {resets: round}
  wins: {resets: round}
  led: {of: table, holds: suit, resets: phase}
phases:
  - name: Deal
    start: [{do: put, from: discards, into: deck}, {do: shuffle}, {do: deal, amount: 5}]
  - name: Bidding
    turn:
      - {name: Call, pick: {number: 0 to 5}, effects: [{do: set, stat: bid, amount: the number}]}
  - name: Playing
    turn:
      - name: Play
        pick: {card: my hand, where: {if_able: suit of it is the led}}
        effects:
          - {do: set, stat: led, value: suit of the card, when: trick is empty}
          - {do: put, what: the card, into: trick}
    end:
      - {do: remember, as: taker, value: owner of the led card in trick with highest rank}
      - {do: add, stat: wins, to: the taker}
      - {do: put, from: trick, into: discards}
      - {do: play_next, to: the taker}
    repeat_until: all hands are empty
  - name: Scoring
    start:
      - do: each_player
        effects: [{do: add, stat: points, amount: 5 + 2 * my bid, when: my wins is my bid}]
score: my points
end: {when: round is 3, after: round}

title: Hoard
seats: 2 to 8
usual_seats: 3
places:
  deck: {refill: discards}
  vault: {each_player: 1}
  shrine: {each_player: 3}
counters:
  gold: {start: 2}
  wood: {start: 0}
  stone: {start: 0}
  glory: {start: 0}
  favourite: {holds: card}
setup:
  - {do: deal, amount: "44 if seats is 2, otherwise 9"}
turn:
  - name: Play
    pick: {card: my hand}
    effects: [{do: play, what: the card}]
  - name: Sell
    pick: {card: my hand}
    effects: [{do: put, what: the card, into: discards}, {do: add, stat: gold}]
  - name: Offer
    pick: [{card: my hand}, {shrine: mine}]
    effects: [{do: put, what: the card, into: the shrine}, {do: set, stat: favourite, value: the card}]
  - name: Store
    pick: {lot: my hand, at_least: 2, at_most: 3}
    effects: [{do: put, what: the lot, into: my vault}]
  - name: Dig
    pick: {card: discards}
    effects: [{do: put, what: the card, into: my hand}]
  - name: Give
    pick: [{card: my hand}, {friend: rivals}]
    effects: [{do: put, what: the card, into: the friend's hand}]
  - name: Draw
    effects: [{do: draw}]
score: my glory * 3 + my gold + count in my vault - count in my hand
end: {when: round is 8, after: round}

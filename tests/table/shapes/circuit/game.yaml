title: Circuit
seats: 2 to 8
usual_seats: 4
pieces:
  car: {each_player: 1}
dice:
  die: {sides: 6, count: 2}
places:
  deck: {refill: discards}
  market: {look: row}
  garage: {each_player: 1}
counters:
  money: {start: 10}
  fuel: {start: 3}
setup: [{do: deal, amount: 3}, {do: draw, into: market, amount: 4}]
turn:
  - name: Buy
    limit: 1
    ends_turn: no
    pick: {card: market}
    effects: [{do: put, what: the card, into: my garage}, {do: draw, into: market}]
  - name: Play
    limit: 1
    ends_turn: no
    pick: {card: my hand}
    effects: [{do: play, what: the card}]
  - name: Drive
    effects: [{do: roll}, {do: advance, what: my car, amount: the dice}]
score: my money
end: {when: round is 5, after: round}

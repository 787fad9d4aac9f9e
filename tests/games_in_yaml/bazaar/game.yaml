title: Bazaar
seats: 3 to 5
places:
  lot: {}
  shelf: {each_player: 1}
counters:
  coins: {start: 6, at_least: 0}
  bid: {resets: round}
  fame: {}
marks:
  buyer: {resets: round}
setup: [{do: deal, from: tricks, amount: 1}]
phases:
  - name: Auction
    start: [{do: draw, from: goods, into: lot, amount: 2}]
    together: yes
    turn:
      - name: Bid
        pick: {offer: 0 to my coins}
        effects: [{do: set, stat: bid, amount: the offer}]
    end:
      - {do: remember, as: winner, value: the player with highest bid}
      - {do: mark, as: buyer, to: the winner}
      - {do: subtract, stat: coins, to: the winner, amount: the winner's bid}
      - {do: put, from: lot, into: the winner's shelf}
  - name: Market
    turn:
      - name: Sell
        pick: {cards: my shelf, at_least: 2, at_most: 3, such_that: the cards have the same colour}
        effects:
          - {do: add, stat: fame, amount: 2, per: the cards}
          - {do: put, what: the cards, into: discards}
      - name: Play
        pick: {card: my hand}
        effects: [{do: play, what: the card}]
      - name: Rest
        effects: [{do: add, stat: coins, amount: 2}]
end:
  when: goods is empty
  after: round
  winner: [highest fame + coins / 3, most cards in my shelf]

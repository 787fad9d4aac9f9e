title: Market Dice
seats: 2 to 4
dice:
  die: {each_player: 5, sides: 6}
places:
  cup: {each_player: 1, starts_with: {die: 5}}
  stall: {count: 6}
  purse: {each_player: 1, seen_by: owner}
counters:
  starter: {of: table, holds: player}
words:
  stake: count of my dice in the shop
setup: [{do: set, stat: starter, value: the first player}]
phases:
  - name: Stock
    start: [{do: deal, amount: 1, into: stalls}]
  - name: Bid
    first: starter
    until: all cups are empty
    before_turn: [{do: roll, what: dice in my cup}]
    if_stuck: [{do: end_turn}]
    turn:
      - name: Place
        pick: {number: faces in my cup}
        effects:
          - {do: put, what: dice in my cup where it is the number, into: stall (the number)}
  - name: Pay
    start:
      - do: each
        what: stalls
        as: shop
        effects:
          - do: each_player
            effects:
              - {do: remember, as: own, value: my stake}
              - {do: mark, as: standing, when: the own is over 0 and count of (players where their stake is the own) is 1, otherwise: [{do: unmark, as: standing}]}
          - do: put
            what: cards in the shop
            into: purse of (standing player with highest stake)
            when: there is a standing player
            otherwise: [{do: put, what: cards in the shop, into: discards}]
          - {do: each_player, effects: [{do: put, what: my dice in the shop, into: my cup}]}
      - {do: set, stat: starter, value: the player after starter}
marks:
  standing: {shown: no}
score: sum of value in my purse
end: {when: round is 3, after: round, winner: [highest score, highest count in my purse]}

title: Night Market
credits: An example game of the Tabletop project.
about: Draft your first stalls, build a deck that pays, and light the most lanterns.
seats: 2 to 4
usual_seats: 3
rules:
  target: 15
  hand_size: 5
house_rules:
  target: {title: Lanterns to win, at_least: 5, at_most: 60}
  hand_size: {title: Cards in hand, at_least: 3, at_most: 6}
places:
  deck: {each_player: 1, refill: discards}
  discards: {each_player: 1}
  offer: {each_player: 1, seen_by: owner}
  stall: {each_player: 1}
  market: {look: row}
counters:
  coins: {resets: own turn}
  lanterns: {start: 0}
setup:
  - {do: deal, from: wares, into: offers, amount: 3}
  - {do: draw, from: wares, into: market, amount: 5}
phases:
  - name: Draft
    when: round is 1
    together: yes
    turn:
      - name: Keep
        pick: {card: my offer}
        effects: [{do: put, what: the card, into: my deck}]
    end: [{do: pass, what: offers}]
    repeat_until: all offers are empty
  - name: Open up
    when: round is 1
    start:
      - do: each_player
        effects: [{do: shuffle}, {do: draw, amount: hand_size}]
  - name: Trade
    turn:
      - name: Play
        ends_turn: no
        pick: {card: my hand}
        effects: [{do: play, what: the card, into: my stall}]
      - name: Buy
        ends_turn: no
        pick: {card: market}
        cost: [{do: pay, stat: coins, amount: price of the card}]
        effects:
          - {do: put, what: the card, into: my discards}
          - {do: draw, from: wares, into: market}
      - name: Close up
    after_turn:
      - {do: put, from: my stall and my hand, into: my discards}
      - {do: draw, amount: hand_size}
end:
  - when: any player's lanterns are at least target
    after: round
    winner: [highest lanterns, highest coins, the first player]
  - when: round is 30
    after: round
    winner: [highest lanterns, highest coins, the first player]
score: my lanterns
look: {cloth: "#27285e", accent: "#ffb454", icon: lantern}

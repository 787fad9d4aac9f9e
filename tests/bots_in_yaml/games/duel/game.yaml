title: Duel
seats: 2
places:
  bet: {each_player: 1}
  prize: {}
  hand: {each_player: 1}
  deck: {each_player: 1}
counters:
  points: {}
setup: [{do: each_player, effects: [{do: draw, amount: 6}]}]
phases:
  - name: Bid
    together: yes
    start: [{do: draw, from: treasures, into: prize}]
    turn:
      - {name: Offer, pick: {card: my hand}, effects: [{do: put, what: the card, into: my bet}]}
    end:
      - do: each_player
        effects:
          - do: add
            stat: points
            amount: sum of worth in prize
            when: sum of rank in my bet is over sum of rank in rival's bet
      - {do: remove, what: all in bets}
      - {do: remove, from: prize}
score: my points
end: {when: all hands are empty, after: round}

title: Lanterns
about: Take tricks and fives with your partner.
seats: 4
teams: 2
places:
  trick: {}
  gift: {each_player: 1, seen_by: owner}
counters:
  points: {of: team}
  led: {of: table, holds: suit, resets: phase}
words:
  power: 100 if it is a Dragon, otherwise 0 if it is a Mouse, otherwise its rank + (20 if it is gold, otherwise 10 if its suit is led, otherwise 0)
phases:
  - name: Deal
    start:
      - {do: put, from: discards, into: deck}
      - {do: shuffle}
      - {do: deal, amount: 8}
  - name: Pass
    together: yes
    turn:
      - name: Pass
        pick: {card: my hand}
        effects: [{do: put, what: the card, into: partner's gift}]
    end:
      - {do: each_player, effects: [{do: put, from: my gift, into: my hand}]}
  - name: Trick
    first: (the player where their seat is round) if count in my hand is 8, otherwise current player
    turn:
      - name: Play
        pick:
          card: my hand
          where:
            that: it is special or led is none or its suit is led or there is no led card in my hand
            refusal: Follow suit if you can.
        effects:
          - {do: set, stat: led, value: suit of the card, when: led is none}
          - {do: put, what: the card, into: trick}
    end:
      - {do: remember, as: taker, value: owner of the card in trick with highest power}
      - {do: add, stat: points, to: the taker, amount: 1 + count of cards in trick with rank 5}
      - {do: play_next, to: the taker}
      - {do: play_next, to: owner of the last Mouse in trick, when: there is a Mouse in trick}
      - {do: put, from: trick, into: discards}
    repeat_until: all hands are empty
score: my points
end: {when: round is 2, after: round}

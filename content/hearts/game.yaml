title: Hearts
credits: A traditional trick-taking game.
about: Dodge the hearts and the Queen of Spades, or take them all.
seats: 4
rules:
  limit: 100
  queen_breaks_hearts: no
house_rules:
  limit: {title: Points that end the game, at_least: 1, at_most: 200}
  queen_breaks_hearts: {title: The Queen of Spades breaks hearts}
places:
  trick: {}
  gift: {each_player: 1, seen_by: owner}
  won pile: {each_player: 1, look: stack}
counters:
  points: {start: 0, icon: heart}
  led suit: {of: table, holds: suit, resets: phase}
marks:
  hearts broken: {of: table, resets: round, icon: heartbreak}
tables:
  offset: {1: 1, 2: -1, 3: 2}  # left, right, across
words:
  penalty: 1 if it is a heart, otherwise 13 if it is the Queen of Spades, otherwise 0
  haul: sum of penalty in my won pile
  first trick: all won piles are empty
phases:
  - name: Deal
    text: Shuffle all the cards, and deal 13 to each player.
    start:
      - {do: put, from: all won piles, into: deck}
      - {do: shuffle}
      - {do: deal, amount: 13}
  - name: Pass
    text: >-
      All pass cards at once. They go to the next player in round 1, to the previous one in round
      2, and across in round 3. In round 4 nobody passes, and then the cycle starts again.
    when: round mod 4 is not 0
    together: yes
    turn:
      - name: Pass
        text: Pick 3 cards from your hand to pass.
        pick: {cards: my hand, amount: 3}
        effects: [{do: put, what: the cards, into: my gift}]
    end:
      - {do: pass, what: gifts, amount: offset for (round mod 4)}
      - {do: each_player, effects: [{do: put, from: my gift, into: my hand}]}
  - name: Trick
    text: >-
      Each player plays one card. The highest card of the suit that was led takes the trick, and
      its player leads the next. Aces are high. Play until all hands are empty.
    first: owner of the 2 of Clubs if first trick, otherwise current player
    turn:
      - name: Play
        text: >-
          Play a card, and follow suit if you can. The 2 of Clubs leads the first trick, on which
          no heart and no Queen of Spades may fall. You may not lead a heart until
          one{queen_breaks_hearts? or the Queen of Spades} has been played. Each of these gives
          way if you hold nothing else.
        pick:
          card: my hand
          where:
            - {if_able: first trick and it is the 2 of Clubs, refusal: The 2 of Clubs leads the first trick.}
            - {if_able: suit of it is the led suit, refusal: Follow suit if you can.}
            - {if_able: first trick and its penalty is 0, refusal: No points on the first trick.}
            - if_able: trick is empty and not hearts broken and it is not a heart
              refusal: Hearts cannot be led until one has been played.
        effects:
          - {do: set, stat: led suit, value: suit of the card, when: trick is empty}
          - {do: put, what: the card, into: trick}
          - do: mark
            as: hearts broken
            when: the card is a heart or queen_breaks_hearts and penalty of the card is 13
    end:
      - {do: remember, as: taker, value: owner of the led suit card in trick with highest rank}
      - {do: put, from: trick, into: the taker's won pile}
      - {do: play_next, to: the taker}
    repeat_until: all hands are empty
  - name: Score
    text: >-
      Each heart that you took is 1 point, and the Queen of Spades 13. If you took them all, each
      other player gets 26 instead.
    start:
      - do: each_player
        effects:
          - when: my haul is 26
            effects:
              - {do: say, text: Every penalty in one pile! All the others take 26.}
              - {do: add, stat: points, to: others, amount: 26}
            otherwise: [{do: add, stat: points, amount: my haul}]
end:
  when: any player's points are at least limit
  after: round
  winner: lowest points
look: {cloth: "#1d6148", accent: "#f5c04a"}

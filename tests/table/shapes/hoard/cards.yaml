deck:
  - {name: Coin, count: 30, effects: [{do: add, stat: gold, may: yes}]}
  - name: Crossroads
    count: 14
    effects:
      - do: choose
        options: [[{do: add, stat: wood}], [{do: add, stat: stone}], [{do: add, stat: glory}]]
  - {name: Spy, count: 12, effects: [{do: look, what: the next player's hand}]}
  - {name: Herald, count: 10, effects: [{do: show, what: top 2 cards of deck}]}
  - name: Thief
    count: 12
    effects:
      - {do: pick, as: loot, from: the next player's hand, effects: [{do: put, what: the loot, into: my hand}]}
  - {name: Purge, count: 10, effects: [{do: discard, amount: 2}]}
  - {name: Dare, count: 8, text: Sing a verse.}

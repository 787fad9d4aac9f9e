goods:
  - name: "{colour} {ware}"
    each: {colour: [red, blue, green], ware: [silk, tea, salt]}
    count: 2
tricks:
  - {name: Pickpocket, count: 2, effects: [{do: steal, to: rival}]}
  - name: Tax
    count: 2
    when: any rival has at least 3 coins
    effects:
      - {do: discard, to: others, may: yes, otherwise: [{do: add, stat: coins}]}
      - {do: subtract, stat: coins, to: players with highest coins, amount: 2}
  - name: Bribe
    count: 2
    cost: [{do: discard}]
    effects:
      - do: choose
        labels: [Dawdle, Hurry]
        options: [[{do: skip_turn, to: the next player}], [{do: play_again}]]

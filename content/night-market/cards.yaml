# Each player starts with a copy of this deck.
deck:
  - {name: Penny Tea, count: 5, effects: [{do: add, stat: coins}]}
  - name: Candle
    count: 1
    cost: [{do: pay, stat: coins}]
    effects: [{do: add, stat: lanterns}]
wares:
  - {name: Dumplings, count: 8, price: 3, tags: [food], effects: [{do: add, stat: coins, amount: 2}]}
  - {name: Noodle Cart, count: 4, price: 4, tags: [food], effects: [{do: add, stat: coins, amount: 3}]}
  - {name: Fortune Teller, count: 5, price: 3, effects: [{do: draw, amount: 3}]}
  - {name: Paper Lamp, count: 8, price: 4, effects: [{do: add, stat: lanterns}]}
  - name: Fireworks
    count: 4
    price: 3
    cost: [{do: pay, stat: coins}]
    effects: [{do: add, stat: lanterns, amount: 2}, {do: add, stat: lanterns, to: others}]
  - name: Food Critic
    icon: book
    count: 4
    price: 4
    effects: [{do: add, stat: lanterns, per: food in my stall}]
  - name: Juggler
    count: 5
    price: 4
    effects:
      - {do: choose, options: [[{do: add, stat: coins, amount: 2}], [{do: add, stat: lanterns}]]}
  - name: Sweeper
    count: 4
    price: 2
    effects:
      - {do: add, stat: coins}
      - {do: remove, what: a card in my hand, may: yes}
  - name: Lamp Lighter
    icon: torch
    count: 4
    price: 4
    cost: [{do: pay, stat: coins, amount: 3}]
    effects: [{do: add, stat: lanterns, amount: 2}]

title: Kalah
credits: A traditional mancala game, in the form that William Julius Champion Jr. gave it.
about: Sow your seeds round the board, and gather the most.
seats: 2
rules:
  seeds: 4
  capture_from_empty: no
house_rules:
  seeds: {title: Seeds in each pit, at_least: 1, at_most: 12}
  capture_from_empty: {title: Capture with nothing opposite, about: A last seed in an empty pit of yours always goes to your store.}
pieces:
  seed: {}
places:
  pit: {each_player: 6, starts_with: {seed: seeds}}
  store: {each_player: 1}
loops:
  circuit: [my pits, my store, rival's pits]
turn:
  - name: Sow
    text: >-
      Take all the seeds from one of your pits, and drop one in each place that follows, leaving
      out your rival's store. If the last falls in your store, take another turn. If it falls in
      an empty pit of yours{capture_from_empty?| with seeds opposite}, put it and the seeds
      opposite in your store.
    pick: {pit: mine, where: it is not empty}
    effects:
      - {do: sow, from: the pit, along: circuit}
      - {do: play_again, when: the last place is my store}
      - do: put
        what: [all in the last place, all in the opposite of the last place]
        into: my store
        when:
          - the last place is one of my pits
          - count in the last place is 1
          - the opposite of the last place is not empty or capture_from_empty
score: count in my pits and my store
end:
  when: any player's pits are empty
  effects:
    - {do: each_player, effects: [{do: put, from: my pits, into: my store}]}
look: {cloth: "#7a3029", accent: "#ffc45c", players: ["#ffd23f", "#5fd4c8"]}

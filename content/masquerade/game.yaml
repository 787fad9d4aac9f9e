title: Masquerade
credits: An example game of the Tabletop project.
about: Everyone wears one mask. Rule out the spare ones, and name your rivals before midnight.
seats: 3 to 6
usual_seats: 4
rules:
  hand_size: 2
  rounds: 10
house_rules:
  hand_size: {title: Cards in hand, at_least: 1, at_most: 4}
  rounds: {title: Rounds until midnight, at_least: 4, at_most: 30}
places:
  disguise: {each_player: 1, seen_by: owner}
  unmasked: {look: row}
  deck: {refill: discards}
counters:
  nerve: {start: 2, at_least: 0, icon: heart}
marks:
  veiled: {resets: own turn, icon: fan}
words:
  suspects: rivals where they are not veiled
routines:
  unmask:
    - {do: put, from: the loser's disguise, into: unmasked}
    - {do: put, from: the loser's hand, into: discards}
    - {do: knock_out, to: the loser}
setup:
  - {do: deal, from: masks, into: disguises, amount: 1}
  - {do: deal, amount: hand_size}
turn:
  - name: Play
    pick: {card: my hand}
    effects:
      - {do: play, what: the card}
      - {do: draw, when: I am not out}
  - name: Accuse
    text: >-
      Name a rival's mask. If you are right, they are out, and you gain 1 nerve.
      If not, you lose 1 nerve, and with none left you are out.
    pick:
      - suspect: suspects
      - guess: guises
    effects:
      - when: guise of the card in the suspect's disguise is the guess
        effects:
          - {do: remember, as: loser, value: the suspect}
          - {do: unmask}
          - {do: add, stat: nerve}
        otherwise:
          - {do: subtract, stat: nerve}
          - when: my nerve is 0
            effects: [{do: remember, as: loser, value: me}, {do: unmask}]
  - {name: Wait, only_if_stuck: yes}
end:
  when: round is rounds
  after: round
  winner: highest nerve
look: {cloth: "#4a1f5c", accent: "#f5c04a"}

title: Pairs
seats: 1 to 3
usual_seats: 2
teams: 1
places:
  spot: {count: 16, seen_by: nobody}
  found: {look: stack}
setup:
  - {do: deal, into: spots, amount: 1}
turn:
  - name: Turn over
    pick:
      - {one: spots, where: it is not empty}
      - {other one: spots except the one, where: it is not empty}
    effects:
      - {do: show, what: all in the one and all in the other one}
      - when: beast of the card in the one is beast of the card in the other one
        effects: [{do: put, from: the one and the other one, into: found}]
end:
  - {when: all spots are empty, winner: everyone}
  - {when: turn is 10, winner: nobody, text: Time has run out.}

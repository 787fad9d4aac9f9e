"""Small games in the language, with and without a planted fault."""

from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.lab.run import play_study
from tabletop.lab.study import Study, Version

# All have the same number of turns, so that no seat has an edge.
DICE = """
title: Dice
seats: 1 to 8
usual_seats: 2
rules: {rounds: 5}
dice: {die: {sides: 6}}
counters: {gold: {start: 0}}
score: my gold
end: {when: round is rounds, after: round}
turn:
  - name: Roll
    effects: [{do: roll}, {do: add, stat: gold, amount: the die}]
  - name: Gamble
    effects: [{do: roll}, {do: add, stat: gold, amount: 7, when: the die is over 3}]
"""
CARDS = """
title: Cards
seats: 2
dice: {die: {sides: 6}}
counters: {gold: {start: 0}}
score: my gold
setup: [{do: deal, amount: 3}]
end: {when: round is 3, after: round}
turn:
  - name: Play
    pick: {card: my hand}
    effects: [{do: play, what: the card}, {do: roll}, {do: add, stat: gold, amount: the die}]
"""
MARKET = """
title: Market
seats: 2
places: {market: {}, pile: {each_player: 1}}
dice: {die: {sides: 6}}
counters: {gold: {start: 0}}
score: my gold + sum of worth in my pile
setup: [{do: draw, into: market, amount: 2}]
end: {when: round is 3, after: round}
turn:
  - name: Take
    pick: {card: market}
    effects:
      - {do: put, what: the card, into: my pile}
      - {do: draw, into: market}
      - {do: roll}
      - {do: add, stat: gold, amount: the die}
"""
TRICKS = """
title: Tricks
seats: 4
teams: 2
places: {trick: {}}
counters: {tricks: {of: team}}
score: my tricks
setup: [{do: deal, amount: 3}]
end: {when: all hands are empty, after: phase}
phases:
  - name: Trick
    turn:
      - name: Play
        pick: {card: my hand}
        effects: [{do: put, what: the card, into: trick}]
    end:
      - {do: add, stat: tricks, to: owner of the card in trick with highest rank}
      - {do: put, from: trick, into: discards}
"""
PACK = """
deck:
  - name: "{rank} of {suit}"
    each: {suit: [sun, moon, star, leaf], rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
"""
TOGETHER = (
    DICE.replace("seats: 1 to 8", "seats: 1 to 4\nteams: 1")
    .replace("{rounds: 5}", "{goal: 18}")
    .replace(
        "end: {when: round is rounds, after: round}",
        "end:\n  - {when: my gold is at least goal, winner: everyone}\n"
        "  - {when: round is 5, after: round, winner: nobody}",
    )
)


def deck(**amounts):
    card = "  - {{name: {}, count: 3, effects: [{{do: add, stat: gold, amount: {}}}]}}\n"
    return "deck:\n" + "".join(card.format(*each) for each in amounts.items())


def wares(**worths):
    card = "  - {{name: {}, count: 2, worth: {}}}\n"
    return "deck:\n" + "".join(card.format(*each) for each in worths.items())


def written(folder, game, cards=None, board=None):
    folder.mkdir(exist_ok=True)
    for name, text in {"game": game, "cards": cards, "board": board}.items():
        if text:
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def played(folder, games, seats=2, level="random", **more):
    version = Version("it", load_edition(listing_of(folder).load()))
    return play_study(Study((version,), Setup(seats), (level,) * seats, games, 1, **more))

"""Each shipped game with one of everything that a designer can add."""

from dataclasses import replace
from functools import cache

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match
from tests.conformance.shared_steps import added
from tests.support import NAMES, shipped

_OWN_DECKS = {"real-one": "bonus deck", "spooky-strategy": "stat pile"}
TROLL_STARTS = {"spyral": 17, "real-one": 50, "spooky-strategy": 45}

_EVERYWHERE = """
game:
  counters: {gold: {start: 2}, doom: {of: table}}
  marks: {poisoned: {}}
  dice: {die: {sides: 6}}
  places: {mission: {each_player: 1, seen_by: owner}}
  setup: [{do: deal, from: objectives, into: missions, amount: 1}]
  before_round: [{do: play, what: [top card of events]}]
  after_turn:
    - {do: roll}
    - {do: add, stat: gold, amount: the die}
    - do: choose
      labels: [Gold, Rival, Card, Look, Number, Maybe]
      options:
        - [{do: add, stat: gold, amount: 2}]
        - [{do: pick, as: victim, from: players}, {do: mark, as: poisoned, to: the victim}]
        - [{do: pick, as: card, from: top 3 cards of events, at_least: 1, at_most: 2}]
        - [{do: look, what: [top 3 cards of DECK]}]
        - [{do: pick, as: bid, from: 1 to 5, effects: [{do: add, stat: doom, amount: the bid}]}]
        - [{do: subtract, stat: gold, may: true}]
  end: [{when: [my gold is over 30], winner: [me]}]
cards:
  decks:
    events:
      - {name: Gold Rush, count: 3, effects: [{do: add, stat: gold, to: everyone, amount: 2}]}
      - {name: Plague, count: 3, effects: [{do: add, stat: doom}]}
    objectives:
      - {name: Miser, count: 7, text: End the game with 20 gold.}
      - {name: Doomsayer, count: 7, text: End the game while the doom is over 9.}
"""
_ON_A_BOARD = """
game:
  counters: {wear: {of: piece}}
  pieces: {troll: {count: 1}}
  setup: [{do: place, what: [troll], into: space START}]
  after_turn:
    - do: pick
      as: spot
      from: empty spaces within 2 steps of the troll
      effects: [{do: put, what: [the troll], into: the spot}]
    - {do: pick, as: piece, from: pieces on the board}
    - {do: add, stat: wear, to: the piece}
"""


def version(game, *texts):
    edition = shipped(game)
    for text in texts:
        edition = replace(edition, content=added(edition.content, text))
    assert [it for it in edition.game.check(edition.content) if not it.warning] == []
    return edition


@cache
def full_version(game):
    texts = [_EVERYWHERE.replace("DECK", _OWN_DECKS.get(game, "deck"))]
    if game in TROLL_STARTS:
        texts.append(_ON_A_BOARD.replace("START", str(TROLL_STARTS[game])))
    return version(game, *texts)


def match_of(edition, seats=None, seed=1):
    seats = seats or edition.game.listing.usual_seats
    return Match(edition, Setup(seats), [Player(it) for it in NAMES[:seats]], seed)


def asked(match):
    """The step that asks, or the name of what it picks."""
    question = match.public.question
    step = question and match.rules.script.asking[question.frame.at]
    return step and (step.variable.name if step.do == "pick" else step.do)


def play_until(match, condition):
    rng = Rng(len(match.steps))
    while not condition(match):
        assert len(match.steps) < 900 and not match.outcome
        match.play(rng.choice(match.moves()))
    return match


def at_question(game, kind):
    match = play_until(match_of(full_version(game)), lambda it: asked(it) == "choose")
    options = {"victim": 2, "card": 3, "show": 4, "bid": 5, "may": 6}
    if kind in options:
        match.play(match.moves()[options[kind] - 1])
    return play_until(match, lambda it: asked(it) == kind)

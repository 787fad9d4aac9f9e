"""A version of each of the four games, with much of what the shared words can add."""

import pytest

from tabletop.content.loading import load_edition
from tabletop.content.spelling import inline
from tabletop.content.values import card_lists
from tabletop.core.declared import fields_of
from tabletop.core.rules import Setup
from tabletop.games.registry import FRONT
from tabletop.workshop import library
from tabletop.workshop.changing import planned
from tabletop.workshop.cookbook import Idea, with_idea
from tabletop.workshop.editing.entries import card_named
from tabletop.workshop.history import History
from tests.support import shipped

every_game = pytest.mark.parametrize("game", FRONT)
with_a_board = pytest.mark.parametrize("game", [it for it in FRONT if it != "puzzle-species"])

_GAME = """\
counters: {gold: {start: 1, at_least: 0}}
marks: {lucky: {}}
dice: {lot: {sides: 3}}
places: {vault: {}}
before_round: [{do: play, what: top card of omens}]
end: [{when: my gold is over 14, winner: me}]
"""
_SETUP = "setup: [{do: add, stat: gold, to: everyone, amount: 2}]\n"
_WITH_A_SENTRY = """\
pieces: {sentry: {count: 1}}
setup:
  - {do: add, stat: gold, to: everyone, amount: 2}
  - {do: place, what: sentry, into: first empty space}
"""
_CARDS = """\
LIST:
  - name: Heist
    count: 6
    tags: [loot]
    when: my gold is under 50
    cost: [{do: subtract, stat: gold, amount: 2}]
    effects:
      - do: choose
        options:
          - [{do: add, stat: gold, amount: 3}]
          - [{do: roll, what: lot}, {do: add, stat: gold, amount: the roll}]
      - {do: mark, as: lucky, turns: 2, when: {stat: gold, over: 4}, otherwise: [{do: skip_turn}]}
decks:
  omens:
    - {name: Windfall, count: 3, worth: 2, effects: [{do: add, stat: gold, to: everyone}]}
    - name: Audit
      count: 2
      text: The lucky pay.
      effects: [{do: subtract, stat: gold, when: I am lucky, per: Heists in vault}]
"""
_LISTS = {"real-one": "bonus", "spooky-strategy": "stat"}


def list_of(game):
    return _LISTS.get(game) or next(iter(card_lists(shipped(game).content)))


def idea_for(game):
    content = shipped(game).content
    model = card_lists(content)[list_of(game)][0]
    needed = [it for it in fields_of(type(model)) if it.required and it.name != "name"]
    keys = "".join(f"    {it.encode_name}: {inline(getattr(model, it.name))}\n" for it in needed)
    cards = _CARDS.replace("LIST", list_of(game)).replace("    tags:", keys + "    tags:")
    setup = _WITH_A_SENTRY if hasattr(content, "board") else _SETUP
    return Idea(title="Gold", about="", game=_GAME + setup, cards=cards)


def version_of(game):
    rules = shipped(game).game
    edition = load_edition(rules, library.make(rules, "Gold").folder)
    return change(edition, lambda it: with_idea(it, idea_for(game)))


def change(edition, edit):
    planned(edition.game, edition.folder, edit).make(History())
    return load_edition(edition.game, edition.folder)


def setup_of(edition):
    return Setup(edition.game.listing.usual_seats)


def card(edition, name):
    return card_named(edition.content, name).value(edition.content)


def rewrite(edition, name, old, new):
    file = edition.folder / f"{name}.yaml"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
    return next(at for at, it in enumerate(file.read_text("utf-8").splitlines(), 1) if new in it)

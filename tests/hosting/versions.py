"""Versions of the four games, from a few lines of YAML."""

from dataclasses import replace

from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match
from tabletop.workshop.cookbook import Idea, with_idea
from tests.support import NAMES, shipped

HOLDERS = {"spyral": "deck", "real-one": "bonus", "puzzle-species": "base"}
HOLDERS["spooky-strategy"] = "stat"
_LOOKS = {"puzzle-species": "colour: red, openings: {left: round}, stats: {health: 2}, "}


def version_of(game, rules="", card="", board="", decks=""):
    """`card` has the keys of one more card, which is called Test."""
    cards = card and f"{HOLDERS[game]}: [{{name: Test, {_LOOKS.get(game, '')}{card}}}]"
    cards += decks and f"\ndecks: {{{decks}}}"
    idea = Idea(title="Test", about="", game=rules, cards=cards, board=board)
    edition = replace(shipped(game), content=with_idea(shipped(game).content, idea))
    faults = [it.message for it in edition.game.check(edition.content) if not it.warning]
    assert not faults, faults
    return edition


def added_card(edition):
    """The vocabulary, the card called Test, and its holder."""
    words = edition.game.vocabulary(edition.content)
    holder, card, _ = next(it for it in words.entries() if it[1].name == "Test")
    return words, card, holder


def match_in(edition, seed=1):
    players = [Player(name) for name in NAMES[: edition.game.listing.usual_seats]]
    return Match(edition, Setup(len(players)), players, seed)

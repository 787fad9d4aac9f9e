"""Puddle Hop with a card of a test's own, on a pond of its own."""

from dataclasses import replace

import msgspec
from msgspec import structs

from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.language.files import CardsFile, Space
from tabletop.language.positions import Position
from tabletop.play.match import Match
from tests.support import shipped


def pond(effects, meals=(0, 0, 0), rows=("S.S", "...", "S*S"), spaces=None):
    """Ada is to play, and holds a Trick."""
    usual = shipped("puddle-hop")
    kinds = {mark: usual.content.board.spaces[mark] for mark in "S*"}
    kinds |= msgspec.convert(spaces or {}, dict[str, Space])
    deck = {"deck": [{"name": "Trick", "count": 12, "effects": effects}]}
    content = structs.replace(
        usual.content,
        cards=msgspec.convert({"decks": deck}, CardsFile),
        board=structs.replace(usual.content.board, rows=rows, spaces=kinds),
    )
    assert not [problem for problem in usual.game.check(content) if not problem.warning]
    counters = {f"meals of player {seat + 1}": number for seat, number in enumerate(meals)}
    players = [Player(name) for name in ("Ada", "Bo", "Cy")]
    position = Position(player=1, counters=counters)
    return Match(replace(usual, content=content), Setup(3), players, 1, position=position)


def make(match, *notations):
    """Gives each frog's meals."""
    for notation in notations:
        assert notation in options(match)
        match.play(match.move_named(notation))
    return list(match.rules.course.results.scores(match.public))


def options(match):
    return [match.rules.notation(move) for move in match.moves()]

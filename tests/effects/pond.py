"""The example game on a pond of a test's own."""

import msgspec

from examples.puddle_hop import LISTING
from examples.puddle_hop.content import Content
from examples.puddle_hop.state import Position
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match

GAME = LISTING.load()


def content_of(effects, rows=("S.S", "...", "S*S"), spaces=None):
    files = {
        "game": {"format": 1, "game": "puddle-hop", "title": "Pond", "rules": {"hand_size": 1}},
        "board": {"rows": rows, "spaces": spaces or {}},
        "cards": {"deck": [{"name": "Trick", "count": 9, "effects": effects}]},
    }
    return msgspec.convert(files, Content)


def pond(effects, eaten=(0, 0, 0), **board):
    content = content_of(effects, **board)
    assert not [problem for problem in GAME.check(content) if not problem.warning]
    players = [Player(name) for name in ("Ada", "Bo", "Cy")]
    match = Match(
        Edition(GAME, content, LISTING.content), Setup(3), players, 1, position=Position()
    )
    match.public.eaten[:] = eaten
    return match


def make(match, *notations):
    for notation in notations:
        match.play(match.move_named(notation))
    return match.public


def options(match):
    return [match.rules.notation(move) for move in match.moves()]

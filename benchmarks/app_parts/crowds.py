"""Each game at its most crowded."""

from tabletop.core.geometry import Box
from tabletop.core.table import Item, Layout, Stage
from tabletop.games.registry import CATALOGUE
from tabletop.play.match import Match
from tabletop.play.picker import Picker
from tests.support import forms, new_match, play_on

_TABLE = Box(0, 56, 1280, 664)


def crowded(game: str) -> Match:
    """Of a bot game with every seat and expansion, the moment with most on the table at which
    the first seat, a person's, can drag something."""
    seats = ["human"] + ["hard"] * (CATALOGUE[game].max_seats - 1)
    whole = play_on(new_match(game, seats, expansions=forms(game)[-1]), 600)
    turns = (step - 1 for step, made in enumerate(whole.steps) if made.seat == 0)
    return max(map(whole.branch, turns), key=_crowding)


def draggable(match: Match, layout: Layout) -> list[Item]:
    view = match.view(match.to_act)
    ways = (way for move in match.moves() for way in match.table.gestures(view, move))
    firsts = {way[0] for way in ways if len(way) > 1}
    return [item for item in layout.items if item.draggable and item.pick in firsts]


def _crowding(match: Match) -> tuple[bool, int]:
    view = match.view(0)
    offered = Picker(match.rules, match.table, view, match.moves()).offered
    layout = match.table.layout(view, Stage(_TABLE, offered=offered))
    return bool(draggable(match, layout)), len(layout.items) + len(offered)

"""The starters, and games of other shapes, as matches."""

from functools import cache
from pathlib import Path

import pytest

from tabletop.content.loading import load_edition
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.folder.listing import listing_of
from tabletop.play.match import Match

ROOT = Path(__file__).parents[2]
STARTERS = (
    *("kalah", "checkers", "pig", "hearts"),
    *("crazy-eights", "puddle-hop", "masquerade", "night-market"),
)
FOLDERS = {name: ROOT / "content" / name for name in STARTERS}
FOLDERS |= {it.name: it for it in sorted((Path(__file__).parent / "shapes").glob("*"))}
FOLDERS |= {
    it.parent.name: it.parent for it in sorted(ROOT.glob("tests/games_in_yaml/*/game.yaml"))
}
NAMES = ["Ada", "Bartholomew", "Chiara", "Dev", "Émile", "Fen", "Gus", "Hana"]
every_game = pytest.mark.parametrize("game", FOLDERS)


@cache
def edition_of(game):
    return load_edition(listing_of(FOLDERS[game]).load())


def seat_counts(game):
    listing = edition_of(game).game.listing
    return sorted({listing.min_seats, listing.max_seats})


def new_match(game, seats=None, seed=1, people=8):
    seats = seats or edition_of(game).game.listing.usual_seats
    players = [Player(NAMES[at], None if at < people else "random") for at in range(seats)]
    return Match(edition_of(game), Setup(seats), players, seed)


def some_move(match):
    """Each action is as likely as the next, however many moves it has."""
    rng, moves = Rng(match.decision_seed), match.moves()
    action = rng.choice(sorted({move[0] for move in moves}))
    return rng.choice([move for move in moves if move[0] == action])


def play_until(match, condition, most=2000):
    while not condition(match):
        assert len(match.steps) < most
        match.play(some_move(match))
    return match

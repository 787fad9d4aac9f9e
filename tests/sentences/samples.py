"""The starters and the games of other shapes, and random play in them."""

import random
from functools import cache
from pathlib import Path

import pytest

from tabletop.content.loading import load_edition
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import CATALOGUE, STARTERS

OTHERS = ("hex-war", "bazaar", "lighthouse")
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
every_sample = pytest.mark.parametrize("name", [*STARTERS, *OTHERS])


@cache
def edition_of(name):
    folder = Path(__file__).parents[1] / "games_in_yaml" / name
    return load_edition((listing_of(folder) if name in OTHERS else CATALOGUE[name]).load())


def rules_of(name):
    edition = edition_of(name)
    return edition.game.rules(edition.content, Setup(edition.game.listing.usual_seats, first=0))


def played(rules, moves, emit, seed=1):
    """Yields the state and the generator before each move, and at the end."""
    rng, chance = Rng.seeded(seed), random.Random(seed)
    state = rules.start(rng)
    for _ in range(moves):
        yield state, rng
        if state.result:
            return
        rules.apply(state, rng, chance.choice(rules.moves(state)), emit)


def assert_reads_as_prose(text):
    for flaw in ("{", "}", "_", "  ", " .", " ,", "..", "None", "the the", "a a "):
        assert flaw not in text, text

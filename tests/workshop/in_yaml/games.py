"""The starters, for tests of the workshop."""

import msgspec
import pytest

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.core.hidden import Hidden
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.language.positions import Position

STARTERS = (
    *("kalah", "checkers", "pig", "hearts"),
    *("crazy-eights", "puddle-hop", "masquerade", "night-market"),
)
every_starter = pytest.mark.parametrize("name", STARTERS)


def edition_of(name):
    return load_edition(listing_of(paths.SHIPPED_CONTENT / name).load())


def rules_of(name):
    edition = edition_of(name)
    return edition.game.rules(edition.content, Setup(edition.game.listing.usual_seats))


def arrange(rules, **written):
    return rules.arrange(msgspec.convert(written, Position), Hidden.empty(rules.setup.seats, 1))

"""What the home screen knows of Spooky Strategy."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.games.spooky_strategy.pawns import PAWNS

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.spooky_strategy.game import SpookyStrategy

    return SpookyStrategy(LISTING)


LISTING = Listing(
    id="spooky-strategy",
    title="Spooky Strategy",
    tagline="Roam the graveyard and be first to build a whole monster.",
    credits="The author of “Spooky Strategy”.",
    min_seats=2,
    max_seats=12,
    usual_seats=4,
    turn_seconds=20,
    title_colour="#ffa53a",
    load=_load,
    bot_names=tuple(name for name, _ in PAWNS),
)

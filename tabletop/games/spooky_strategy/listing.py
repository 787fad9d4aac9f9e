"""What the home screen knows of Spooky Strategy."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.core.terms import NO_TERMS
from tabletop.games.spooky_strategy.pawns import PAWNS

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.spooky_strategy.game import SpookyStrategy

    return SpookyStrategy(LISTING)


_TAGLINE = "Roam the {@graveyard} and be first to build a whole {@monster}."
LISTING = Listing(
    id="spooky-strategy",
    title="Spooky Strategy",
    tagline=NO_TERMS.fill(_TAGLINE),
    tagline_template=_TAGLINE,
    credits="The author of “Spooky Strategy”.",
    min_seats=2,
    max_seats=12,
    usual_seats=4,
    turn_seconds=20,
    title_colour="#ffa53a",
    load=_load,
    bot_names=tuple(name for name, _ in PAWNS),
)

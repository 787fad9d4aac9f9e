"""What the home screen knows of The Real One."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.core.terms import NO_TERMS

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.real_one.game import RealOne

    return RealOne(LISTING)


_TAGLINE = "{@Swim} up the {@lanes} and catch the other {@leader}."
LISTING = Listing(
    id="real-one",
    title="The Real One",
    tagline=NO_TERMS.fill(_TAGLINE),
    tagline_template=_TAGLINE,
    credits="The authors of “Board Game_the Real one”.",
    min_seats=2,
    max_seats=2,
    usual_seats=2,
    title_colour="#ffffff",
    load=_load,
    turn_seconds=25,
)

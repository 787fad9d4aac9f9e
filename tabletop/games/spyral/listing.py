"""What the home screen knows of SPYral."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.core.terms import NO_TERMS

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.spyral.game import Spyral

    return Spyral(LISTING)


_TAGLINE = "Two {@teams}, one {@suitcase}, and no telling your partner the plan."
LISTING = Listing(
    id="spyral",
    title="SPYral",
    tagline=NO_TERMS.fill(_TAGLINE),
    tagline_template=_TAGLINE,
    credits="Jasper Stephenson, Kimika Mizushima, Takaichi, Ted Bom and Chiyo Kamino, "
    "at Kujoyama Game Jam, 2019.",
    min_seats=4,
    max_seats=4,
    usual_seats=4,
    title_colour="#ffc247",
    load=_load,
    turn_seconds=35,
)

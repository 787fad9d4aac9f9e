"""What the home screen knows of Puzzle Species."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.core.terms import NO_TERMS

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.puzzle_species.game import PuzzleSpecies

    return PuzzleSpecies(LISTING)


_TAGLINE = "Slot {@creatures} together and collect the {@cutest} pairs."
LISTING = Listing(
    id="puzzle-species",
    title="Puzzle Species",
    tagline=NO_TERMS.fill(_TAGLINE),
    tagline_template=_TAGLINE,
    credits="Pandaqi.",
    min_seats=2,
    max_seats=5,
    usual_seats=3,
    title_colour="#4a3563",
    load=_load,
    turn_seconds=14,
)

"""What the home screen knows of Puzzle Species."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from tabletop.games.puzzle_species.game import PuzzleSpecies

    return PuzzleSpecies(LISTING)


LISTING = Listing(
    id="puzzle-species",
    title="Puzzle Species",
    tagline="Slot creatures together and collect the cutest pairs.",
    credits="Pandaqi.",
    min_seats=2,
    max_seats=5,
    usual_seats=3,
    title_colour="#4a3563",
    load=_load,
    turn_seconds=14,
)

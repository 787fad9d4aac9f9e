"""Puddle Hop, the worked example of docs/adding-a-game.md."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.listing import Listing

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame


def _load() -> "AnyGame":
    from examples.puddle_hop.game import PuddleHop

    return PuddleHop()


LISTING = Listing(
    id="puddle-hop",
    title="Puddle Hop",
    tagline="Roll, hop, and get to the flies first.",
    credits="An example game of the Tabletop project.",
    min_seats=2,
    max_seats=4,
    usual_seats=3,
    title_colour="#fff6d6",
    load=_load,
    home=Path(__file__).resolve().parent / "data",
)

"""What the home screen knows of a game before any of its code is loaded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tabletop.core.colour import Colour

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame

_BOT_NAMES = (
    "Bolt",
    "Cog",
    "Dot",
    "Fizz",
    "Gizmo",
    "Hex",
    "Jinx",
    "Kilo",
    "Mica",
    "Nano",
    "Pixel",
    "Rivet",
)


@dataclass(frozen=True)
class Listing:
    """The box cover is `sprites/<id>/cover.svg`, 300×400. The title goes over its top quarter."""

    id: str
    title: str
    tagline: str
    credits: str
    min_seats: int
    max_seats: int
    usual_seats: int
    minutes: int
    title_colour: Colour
    load: Callable[[], "AnyGame"]  # a module-level function, so that a listing reaches workers
    turn_seconds: float = 30  # a guess at what people take over one of `Rules.turns`
    bot_names: tuple[str, ...] = _BOT_NAMES  # by seat

    @property
    def seat_range(self) -> str:
        fewest, most = self.min_seats, self.max_seats
        return str(fewest) if fewest == most else f"{fewest} to {most}"


Catalogue = Mapping[str, Listing]

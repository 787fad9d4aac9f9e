"""The picture book's colours, and the small marks used all over it."""

from tabletop.core.colour import WHITE, Colour, contrast, ink_on
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Group, Path, Picture, Shape, Sprite, Text
from tabletop.core.table import SeatStyle
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.content import Badge

PLUM = "#43305c"
MUTED = "#66567f"
CREAM = "#fffaf0"
SAND = "#f1e9dc"
LILAC = "#b9a2ea"
VIOLET = "#6d4bb8"
GOOD = "#1d7040"
BAD = "#b3243f"

_SEATS = (
    ("#7a4fc9", "star"),
    ("#0b7a80", "gem"),
    ("#b4500f", "cloud"),
    ("#bb3578", "shield"),
    ("#35599f", "sun"),
)


def sprite(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return Sprite(f"puzzle-species/{name}", box, tint)


def seat_style(seat: Seat) -> SeatStyle:
    colour, icon = _SEATS[seat]
    piece = Path(outline.body(("round", "round", None, None)), colour, WHITE, 4)
    mark = sprite(f"icon/{icon}", Box(15, 29, 42, 42), WHITE)
    emblem = Picture.of(82, 82, Group((piece, mark), (3, -9)))
    return SeatStyle(colour, emblem, icon.capitalize())


def ink_for(ground: Colour) -> Colour:
    """Plum, unless a designer's paint is too dark for it."""
    return PLUM if contrast(PLUM, ground) >= 4.5 else ink_on(ground)


def token(badge: Badge, value: int | str, box: Box, size: float) -> tuple[Shape, ...]:
    """A stat's icon with its number on it."""
    number = Box.around(box.centre, 3 * size, 1.2 * size)
    text = str(value).replace("-", "−")
    long = len(text) > 1
    return (
        sprite(f"icon/{badge.icon}", box, badge.paint),
        Text(
            text,
            number,
            size,
            ink_for(badge.paint),
            "title",
            outline=badge.paint if long else None,
        ),
    )

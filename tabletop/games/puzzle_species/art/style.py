"""The picture book's colours, and the small marks used all over it."""

from tabletop.core.colour import Colour, contrast, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Shape, Sprite, Text
from tabletop.games.puzzle_species.content import Badge

PLUM = "#43305c"
MUTED = "#66567f"
CREAM = "#fffaf0"
SAND = "#f1e9dc"
LILAC = "#b9a2ea"
VIOLET = "#6d4bb8"
GOOD = "#1d7040"
BAD = "#b3243f"


def sprite(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return Sprite(f"puzzle-species/{name}", box, tint)


def ink_for(ground: Colour) -> Colour:
    """Plum, unless a designer's paint is too dark for it."""
    return PLUM if contrast(PLUM, ground) >= 4.5 else ink_on(ground)


def token(badge: Badge, value: int, box: Box, size: float) -> tuple[Shape, ...]:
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

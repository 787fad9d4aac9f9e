"""Small figures that several pictures use: emblems, suits, badges and stars."""

from math import cos, pi, sin

from tabletop.core.colour import Colour, as_ground, ink_on
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, disc, through
from tabletop.table.art.palette import Colours

SQUARE = Box(0, 0, 100, 100)


def around(centre: Point, radius: float, count: int, start: float = 0) -> list[Point]:
    """Evenly spaced, clockwise from the top. `start` is in steps."""
    turns = (2 * pi * (step + start) / count for step in range(count))
    return [(centre[0] + radius * sin(it), centre[1] - radius * cos(it)) for it in turns]


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.5) -> str:
    tips, dips = around(centre, radius, points), around(centre, radius * waist, points, 0.5)
    return through((it for pair in zip(tips, dips, strict=True) for it in pair), closed=True)


# Each fills a square of 100.
EMBLEMS = {
    "Star": star((50, 54), 52),
    "Moon": "M60 4C-12 2-12 98 60 96C74 95 86 88 94 76C44 88 22 30 60 4Z",
    "Bolt": "M62 0L14 58L44 58L36 100L86 38L55 38Z",
    "Leaf": "M10 90C-2 34 36 6 92 8C94 64 66 102 10 90Z",
    "Peak": "M50 4L96 84L4 84Z",
    "Drop": "M50 0C62 24 86 44 86 64C86 110 14 110 14 64C14 44 38 24 50 0Z",
    "Cross": "M35 5L65 5L65 35L95 35L95 65L65 65L65 95L35 95L35 65L5 65L5 35L35 35Z",
    "Ring": "M4 50C4-11 96-11 96 50C96 111 4 111 4 50ZM29 50C29 78 71 78 71 50C71 22 29 22 29 50Z",
}
# For suits with no picture. None is like a seat's emblem.
SIGNS = (
    "M12 12L88 12L88 88L12 88Z",
    "M6 50C6-9 94-9 94 50C94 109 6 109 6 50Z",
    "M10 6L90 6L60 50L90 94L10 94L40 50Z",
    "M6 14L94 14L94 40L6 40ZM6 60L94 60L94 86L6 86Z",
    "M6 8L50 40L94 8L94 58L50 94L6 58Z",
    "M4 80C4-6 96-6 96 80Z",
    "M50 2L92 50L50 98L8 50Z",
    "M6 6L94 6L94 38L66 38L66 94L34 94L34 38L6 38Z",
)
SUITS = {
    "heart": "M50 96C36 76 4 58 4 32C4 2 42-4 50 26C58-4 96 2 96 32C96 58 64 76 50 96Z",
    "diamond": "M50 0Q66 28 88 50Q66 72 50 100Q34 72 12 50Q34 28 50 0Z",
    "spade": "M50 0C62 20 95 38 95 60C95 84 62 88 54 68C55 84 59 92 68 99L32 99"
    "C41 92 45 84 46 68C38 88 5 84 5 60C5 38 38 20 50 0Z",
    "club": "M36 41C10 -12 90 -12 64 41C108 18 112 98 62 77L54 68C55 84 59 92 68 99L32 99"
    "C41 92 45 84 46 68L38 77C-12 98 -8 18 36 41Z",
}


def figure(data: str, box: Box, fill: Colour, edge: Colour | None = None) -> Group:
    """Path data for a square of 100, fitted into a box."""
    box = box.fit(1, 1)
    return Group((Path(data, fill, edge, 7),), (box.x, box.y), box.w / 100)


def emblem(seat: int, box: Box, fill: Colour) -> Group:
    return figure(list(EMBLEMS.values())[seat % len(EMBLEMS)], box, fill)


def seal(colours: Colours, seat: int) -> Picture:
    """A seat's emblem on a disc of its colour."""
    if colours.emblems:
        return colours.emblems[seat]
    colour = colours.seats[seat]
    ground = disc(SQUARE.centre, 46, colour, colours.line, 6)
    return Picture.of(100, 100, ground, emblem(seat, SQUARE.inset(22), ink_on(colour)))


def pill(colours: Colours, text: str, centre: Point, size: float, fill: Colour) -> list[Shape]:
    """A few letters on a ground that is as wide as they need."""
    box, fill = Box.around(centre, pill_width(text, size), size * 1.3), as_ground(fill)
    return [
        Rect(box, fill, colours.line, size * 0.09, box.h / 2),
        Text(text, box.inset(-size, 0), size, ink_on(fill), "title"),
    ]


def pill_width(text: str, size: float) -> float:
    return size * max(1.3, 0.6 * len(text) + 0.5)


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()

"""Art, described once and drawn on screen and on paper.

Pictures are immutable values, and the renderer caches by value. What gets printed is described in
millimetres; a panel on screen is described in the units of its box.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from tabletop.core.colour import INK, Colour
from tabletop.core.geometry import Box, Point
from tabletop.core.terms import terms_in_use

Face = Literal["title", "heavy", "text", "bold", "italic"]
_SMALLEST_FOR_A_TERM = 0.7  # of its size


class _Value(Struct, frozen=True, cache_hash=True):
    pass


class Gradient(_Value, frozen=True):
    """Even steps from `start` to `end`. A radial one is centred on `start`."""

    colours: tuple[Colour, ...]
    start: Point
    end: Point
    radial: bool = False


Paint = Colour | Gradient | None


class Rect(_Value, frozen=True):
    box: Box
    fill: Paint = None
    stroke: Colour | None = None
    width: float = 1
    radius: float = 0


class Ellipse(_Value, frozen=True):
    box: Box
    fill: Paint = None
    stroke: Colour | None = None
    width: float = 1


class Path(_Value, frozen=True):
    """SVG path data. Ends and corners are round, and overlaps fill even-odd."""

    data: str
    fill: Paint = None
    stroke: Colour | None = None
    width: float = 1
    dash: tuple[float, ...] = ()


class Text(_Value, frozen=True):
    """Plain text that wraps in its box, shrinks down to `min_size`, and then ends in `…`.

    `size` is the height of the em. A line takes 1.2 times that, and one line always shows.
    """

    text: str
    box: Box
    size: float
    colour: Colour = INK
    face: Face = "text"
    align: Literal["left", "centre", "right"] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"
    min_size: float | None = None
    outline: Colour | None = None

    def __post_init__(self) -> None:
        """Its box was made for the game's own words, so a theme's longer one may be set smaller."""
        longer = terms_in_use().longer_words
        if longer and any(word in self.text.lower() for word in longer):
            least = min(self.min_size or self.size, self.size * _SMALLEST_FOR_A_TERM)
            structs.force_setattr(self, "min_size", least)


class Sprite(_Value, frozen=True):
    """`sprites/<name>.svg`, fitted into a box.

    A sprite has a `viewBox` from 0 0, and uses only path, rect, circle, ellipse, line, polygon,
    polyline and g, with attributes, `#rrggbb` colours and `userSpaceOnUse` gradients. `tint`
    replaces #ff00ff; a darker tint replaces #aa00aa, and a lighter one #ffaaff.
    """

    name: str
    box: Box
    tint: Colour | None = None
    swaps: tuple[tuple[Colour, Colour], ...] = ()  # a theme's colours, for those in the file


class Image(_Value, frozen=True):
    """A designer's own picture, fitted into a box. `ArtFolder.image` makes these."""

    path: str
    box: Box
    version: int  # differs once the file is saved again
    fills: bool = False  # covers the whole box, and loses what sticks out
    margin: float = 0  # of one that fills: at each edge, this much of the box mirrors the picture


class Group(_Value, frozen=True):
    """Shapes scaled, then turned clockwise about their origin, which then goes to `at`."""

    shapes: tuple["Shape", ...]
    at: Point = (0, 0)
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    mirrored: bool = False  # left for right; text stays readable


Shape: TypeAlias = Rect | Ellipse | Path | Text | Sprite | Image | Group


class Picture(_Value, frozen=True):
    """Shapes, back to front, cut off at the edge."""

    w: float
    h: float
    shapes: tuple[Shape, ...]

    @classmethod
    def of(cls, w: float, h: float, *shapes: Shape | None) -> "Picture":
        return cls(w, h, tuple(shape for shape in shapes if shape is not None))

    def placed(self, box: Box, angle: float = 0, opacity: float = 1) -> Group:
        """This picture as a shape of another, fitted into `box` and turned about its middle."""
        centred = Group(self.shapes, (-self.w / 2, -self.h / 2))
        return Group((centred,), box.centre, min(box.w / self.w, box.h / self.h), angle, opacity)


def disc(
    centre: Point, radius: float, fill: Paint, stroke: Colour | None = None, width: float = 1
) -> Ellipse:
    return Ellipse(Box.around(centre, 2 * radius, 2 * radius), fill, stroke, width)


def through(points: Iterable[Point], closed: bool = False) -> str:
    """Path data for straight lines through these points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("Z" if closed else "")


def sprite_picture(
    name: str, tint: Colour | None = None, w: float = 100, h: float = 100
) -> Picture:
    return Picture.of(w, h, Sprite(name, Box(0, 0, w, h), tint))

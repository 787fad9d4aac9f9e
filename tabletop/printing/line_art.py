"""Any picture as dark lines on white.

Each shape is judged against the colour that it lies on. One that stands out gets a dark outline,
a faint one a pale outline, and a shadow or a glow nothing. Small details stay solid.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image as Bitmap
from PIL import ImageChops, ImageFilter

from tabletop.core.colour import WHITE, Colour, channels, luminance, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Group, Image, Path, Picture, Shape
from tabletop.printing.bitmaps import bitmap_of
from tabletop.printing.guides import BLACK
from tabletop.printing.marks import Mark, Ramp, marks_of
from tabletop.render.flatten import Placed, SvgLayer, flatten

_LINE, _FAINT = "#333333", "#999999"
_THIN, _THICK = 0.14, 0.3
_WIDEST_STROKE = 1.3  # a wider one is drawn hollow
_LEAST_SPACE = 8
_OPAQUE = 0.6
_DETAIL = 2.4  # a dark shape no larger is filled in
_SEEN = 9  # how far two colours are apart, in steps of 0 to 255
_CLEAR = 42
_TRACE_DENSITY = 10
_LEAST_TRACED = 0.07  # of a picture's area


class _Ground(NamedTuple):
    mark: Mark | None
    colour: Colour
    solid: bool


_PAPER = _Ground(None, WHITE, False)


@lru_cache(maxsize=256)
def line_art(picture: Picture) -> Picture:
    grounds: list[_Ground] = []
    shapes: list[Shape] = []
    for layer in flatten(picture):
        if isinstance(layer, SvgLayer):
            for mark in marks_of(layer):
                shapes += _redrawn(mark, grounds)
        else:
            shapes.append(_placed(layer, _under(layer.centre, grounds)))
    return Picture.of(picture.w, picture.h, *shapes)


def _redrawn(mark: Mark, grounds: list[_Ground]) -> list[Path]:
    """Notes in `grounds` what later shapes may lie on."""
    under = _under(mark.bounds.centre, grounds)
    fill = _flat(mark.fill)
    colour = _over(fill, under.colour)
    stroke = _over(mark.stroke, colour)
    step = max(_apart(colour, under.colour), _apart(stroke, colour))
    if fill is None or _opacity(fill) < 0.05:
        return _stroked(mark, step, under.solid) if step >= _SEEN else []
    if _is_lighting(mark, fill):
        return []

    detail = max(mark.bounds.w, mark.bounds.h) <= _DETAIL
    solid = detail and luminance(under.colour) - luminance(colour) > 0.2 > luminance(colour)
    grounds.append(_Ground(mark, colour, solid))
    cover = WHITE if _opacity(fill) > _OPAQUE else None
    if solid or (detail and under.solid):
        return [Path(_data(mark), BLACK if solid else WHITE)]
    if step < _SEEN and under.mark:  # it shows only by what it hides
        return [] if _within(mark, under.mark) else [Path(_data(mark), cover)]
    ink = _LINE if step >= _CLEAR or not under.mark or _may_be_a_space(mark) else _FAINT
    return [Path(_data(mark), cover, ink, _pen(mark.width if mark.stroke else 0), mark.dash)]


def _is_lighting(mark: Mark, fill: Colour) -> bool:
    """A shadow, a highlight or a glow."""
    if mark.stroke or _opacity(fill) > _OPAQUE:
        return False
    return luminance(fill) < 0.03 or not _may_be_a_space(mark)


def _may_be_a_space(mark: Mark) -> bool:
    straight = any(segment.verb == "L" for segment in mark.segments)
    return straight and max(mark.bounds.w, mark.bounds.h) >= _LEAST_SPACE


def _stroked(mark: Mark, step: float, on_solid: bool) -> list[Path]:
    data, ink = _data(mark), WHITE if on_solid else _LINE if step >= _CLEAR else _FAINT
    if mark.width <= _WIDEST_STROKE:
        # Dashes keep their weight, or they would vanish into a line that they run along.
        width = max(_THIN, min(mark.width, 2.5 * _THICK)) if mark.dash else _pen(mark.width)
        return [Path(data, None, ink, width, mark.dash)]
    if _opacity(mark.stroke) <= _OPAQUE:
        return [Path(data, None, _FAINT, _THIN, mark.dash)]
    # Its rim is what the white leaves of the ink, and a viewer rounds a thin one away.
    return [
        Path(data, None, ink, mark.width + _THICK, mark.dash),
        Path(data, None, WHITE, mark.width - _THICK, mark.dash),
    ]


def _pen(width: float) -> float:
    return max(_THIN, min(width / 4, _THICK))


def _data(mark: Mark) -> str:
    return "".join(
        verb + " ".join(f"{x:.3f} {y:.3f}" for x, y in points) for verb, points in mark.segments
    )


def _placed(placed: Placed, under: _Ground) -> Shape:
    shape = placed.shape
    box = Box.around((0, 0), shape.box.w, shape.box.h)
    if isinstance(shape, Image):
        traced = _traced(shape, box.w * placed.scale, box.h * placed.scale)
        return Group(traced, placed.centre, angle=placed.angle)
    lettered = replace(
        shape,
        box=box,
        colour=BLACK,
        face="bold" if shape.face == "title" else shape.face,  # half the ink
        outline=WHITE if shape.outline or under.solid else None,
    )
    return Group((lettered,), placed.centre, placed.scale, placed.angle)


def _traced(art: Image, w: float, h: float) -> tuple[Shape, ...]:
    """The edges in a designer's own picture, as runs of black dots."""
    bitmap = bitmap_of(art, w, h, _TRACE_DENSITY)
    if bitmap is None:
        return ()
    paper = Bitmap.new("RGB", (bitmap.width + 4, bitmap.height + 4), WHITE)
    paper.paste(bitmap, (2, 2), bitmap)
    smooth = paper.filter(ImageFilter.GaussianBlur(0.7))
    red, green, blue = ImageChops.subtract(smooth.filter(ImageFilter.MaxFilter(3)), smooth).split()
    edges = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    # A soft photo has few sharp edges, so fainter ones count until there is something to see.
    counts, enough = edges.histogram(), _LEAST_TRACED * paper.width * paper.height
    least = next((step for step in range(24, 7, -1) if sum(counts[step + 1 :]) > enough), 7)
    dots = edges.point(lambda step: step > least).tobytes()
    data = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y in range(paper.height)
        for run in re.finditer(b"\x01+", dots[y * paper.width : (y + 1) * paper.width])
    )
    corner = -paper.width / 2 / _TRACE_DENSITY, -paper.height / 2 / _TRACE_DENSITY
    return (Group((Path(data, BLACK),), corner, 1 / _TRACE_DENSITY),)


def _under(point: Point, grounds: list[_Ground]) -> _Ground:
    holding = (ground for ground in reversed(grounds) if ground.mark and _holds(ground.mark, point))
    return next(holding, _PAPER)


def _holds(mark: Mark, point: Point) -> bool:
    if not mark.bounds.contains(point):
        return False
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for ring in mark.rings
        for (x0, y0), (x1, y1) in zip(ring, [*ring[1:], ring[0]], strict=True)
    )
    return crossings % 2 == 1


def _within(mark: Mark, outer: Mark) -> bool:
    return all(_holds(outer, point) for ring in mark.rings for point in ring)


def _flat(paint: Colour | Ramp | None) -> Colour | None:
    if not isinstance(paint, Ramp):
        return paint
    return paint.middle if all(_opacity(colour) > 0.2 for _, colour in paint.stops) else None


def _opacity(colour: Colour | None) -> float:
    return channels(colour)[3] / 255 if colour else 0


def _over(colour: Colour | None, ground: Colour) -> Colour:
    return mix(ground, colour, _opacity(colour)) if colour else ground


def _apart(first: Colour, second: Colour) -> float:
    return math.dist(channels(first)[:3], channels(second)[:3])

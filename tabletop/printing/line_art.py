"""Internal. Any picture as black lines on white.

Each shape is judged against the colour that it lies on. One that stands out gets a black outline,
a faint one a grey outline, and a shadow or a glow nothing. Small details stay solid.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image as Bitmap
from PIL import ImageChops, ImageFilter

from tabletop.core.colour import WHITE, Colour, channels, luminance, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Group, Image, Path, Picture, Shape, Text
from tabletop.printing.bitmaps import bitmap_of
from tabletop.printing.guides import BLACK
from tabletop.printing.marks import Mark, Ramp, marks_of
from tabletop.render.flatten import Drawing, Placed, flatten

_FAINT = "#999999"
_LINE = 0.18
_WIDEST_LINE = 0.3
_WIDEST_SOLID = 0.75  # a wider stroke is drawn hollow
_DETAIL = 2.2  # a shape no larger is filled in
_SEEN = 9  # how far two colours are apart, in steps of 0 to 255
_CLEAR = 42
_TRACE_DENSITY = 10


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
        if isinstance(layer, Drawing):
            for mark in marks_of(layer):
                shapes += _redrawn(mark, grounds)
        else:
            shapes.append(_placed(layer, _under(layer.centre, grounds)))
    return Picture.of(picture.w, picture.h, *shapes)


def _redrawn(mark: Mark, grounds: list[_Ground]) -> Iterator[Path]:
    """Notes in `grounds` what later shapes may lie on."""
    data = "".join(
        verb + " ".join(f"{x:.3f} {y:.3f}" for x, y in points) for verb, points in mark.segments
    )
    under = _under(mark.bounds.centre, grounds)
    fill = _flat(mark.fill)
    colour = _over(fill, under.colour)
    stroke = _over(mark.stroke, under.colour)
    fill_step, stroke_step = _apart(colour, under.colour), _apart(stroke, under.colour)
    if mark.stroke:
        stroke_step = max(stroke_step, _apart(stroke, colour))
    if fill is None or _opacity(fill) < 0.05:
        if stroke_step >= _SEEN:
            yield from _stroked(data, mark, stroke_step, under.solid)
        return

    size = max(mark.bounds.w, mark.bounds.h)
    opaque = _opacity(fill) > 0.6
    step = max(fill_step, stroke_step)
    lit_or_shaded = not opaque and not mark.stroke and (luminance(fill) < 0.03 or size < 8)
    if lit_or_shaded or (step < _SEEN and under.mark and not opaque):
        return
    darker = luminance(colour) < luminance(under.colour)
    solid = size <= _DETAIL and fill_step >= _CLEAR and (darker or not (under.solid or mark.stroke))
    grounds.append(_Ground(mark, colour, solid))
    if solid:
        yield Path(data, BLACK if darker else WHITE, None if darker else BLACK, _LINE / 1.5)
        grounds[-1] = _Ground(mark, colour, darker)
    elif under.solid and size <= _DETAIL:
        yield Path(data, WHITE)
    elif step < _SEEN and under.mark:
        yield Path(data, None if _within(mark, under.mark) else WHITE, None)
    else:
        ink = BLACK if step >= _CLEAR or not under.mark else _FAINT
        width = min(max(mark.width, _LINE), _WIDEST_LINE) if mark.stroke else _LINE
        yield Path(data, WHITE if opaque else None, ink, width, mark.dash)


def _stroked(data: str, mark: Mark, step: float, on_solid: bool) -> Iterator[Path]:
    ink = WHITE if on_solid else BLACK if step >= _CLEAR else _FAINT
    if mark.width <= _WIDEST_SOLID:
        yield Path(data, None, ink, max(0.1, min(mark.width, 1.5 * _WIDEST_LINE)), mark.dash)
    elif _opacity(mark.stroke) > 0.6:
        yield Path(data, None, ink, mark.width + _LINE, mark.dash)
        yield Path(data, None, WHITE, mark.width - _LINE, mark.dash)
    else:
        yield Path(data, None, _FAINT, _LINE, mark.dash)


def _placed(placed: Placed, under: _Ground) -> Shape:
    shape = placed.shape
    box = Box.around((0, 0), shape.box.w, shape.box.h)
    if isinstance(shape, Image):
        traced = _traced(shape, box.w * placed.scale, box.h * placed.scale)
        return Group(traced, placed.centre, angle=placed.angle)
    lettered: Text = replace(shape, box=box, colour=BLACK, outline=shape.outline and WHITE)
    if under.solid:
        lettered = replace(lettered, outline=WHITE)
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
    dots = edges.point(lambda step: step > 24).tobytes()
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

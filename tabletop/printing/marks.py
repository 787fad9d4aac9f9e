"""A flattened drawing as bare curves with their paint, for the PDF and for line art.

fpdf2 reads SVG too, but it loses a gradient that fades inside a moved group, and a group's opacity
where a shape has its own.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from tabletop.core.colour import Colour, faded
from tabletop.core.geometry import Box, Point
from tabletop.render.flatten import SvgLayer

_FIGURES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


class Segment(NamedTuple):
    verb: str  # M, L, C or Z, as in SVG
    points: tuple[Point, ...]


class Ramp(NamedTuple):
    stops: tuple[tuple[float, Colour], ...]
    place: tuple[float, ...]  # two points, or a centre and a radius
    transform: Transform

    @property
    def middle(self) -> Colour:
        return self.stops[len(self.stops) // 2][1]


@dataclass(frozen=True)
class Mark:
    """In the units of the whole drawing, with every opacity folded into its colours."""

    segments: tuple[Segment, ...]
    fill: Colour | Ramp | None
    stroke: Colour | None
    width: float
    dash: tuple[float, ...]
    even_odd: bool
    cap: str
    join: str

    @cached_property
    def rings(self) -> list[list[Point]]:
        """Each run of the curve, roughly, as straight lines."""
        rings: list[list[Point]] = []
        for verb, points in self.segments:
            if verb == "M":
                rings.append([])
            elif verb == "C":
                (x0, y0), (x1, y1), (x2, y2), (x3, y3) = rings[-1][-1], *points
                rings[-1].append(((x0 + 3 * (x1 + x2) + x3) / 8, (y0 + 3 * (y1 + y2) + y3) / 8))
            rings[-1].extend(points[-1:])
        return rings

    @cached_property
    def bounds(self) -> Box:
        xs, ys = zip(*(point for ring in self.rings for point in ring), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def marks_of(drawing: SvgLayer) -> list[Mark]:
    root = fromstring(re.sub(' xmlns="[^"]*"', "", drawing.svg))
    named = {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}
    return list(_marks(root, Identity, {}, 1, named))


def _marks(
    parent: Element,
    outer: Transform,
    inherited: Mapping[str, str],
    outer_opacity: float,
    named: Mapping[str, Element],
) -> Iterator[Mark]:
    for element in parent:
        transform = outer.transform(_transform(element.attrib.pop("transform", "")))
        opacity = outer_opacity * float(element.get("opacity", 1))
        style = {**inherited, **element.attrib}
        if element.tag == "g":
            yield from _marks(element, transform, style, opacity, named)
        elif element.tag in _FIGURES and (segments := _segments(_path_data(element))):
            yield _mark(segments, transform, style, opacity, named)


def _mark(
    segments: tuple[Segment, ...],
    transform: Transform,
    style: Mapping[str, str],
    opacity: float,
    named: Mapping[str, Element],
) -> Mark:
    def paint(role: str, default: str) -> Colour | Ramp | None:
        value, share = style.get(role, default), opacity * float(style.get(f"{role}-opacity", 1))
        if value.startswith("url(#"):
            return _ramp(named[value[5:-1]], transform, share)
        return None if value == "none" else _colour(value, share)

    a, b, c, d, e, f = transform
    scale = math.sqrt(abs(a * d - b * c))
    stroke = paint("stroke", "none")
    return Mark(
        tuple(
            Segment(verb, tuple((a * x + c * y + e, b * x + d * y + f) for x, y in points))
            for verb, points in segments
        ),
        paint("fill", "#000000"),
        stroke.middle if isinstance(stroke, Ramp) else stroke,
        float(style.get("stroke-width", 1)) * scale,
        tuple(part * scale for part in _numbers(style.get("stroke-dasharray", ""))),
        style.get("fill-rule") == "evenodd",
        style.get("stroke-linecap", "butt"),
        style.get("stroke-linejoin", "miter"),
    )


def _colour(value: str, opacity: float) -> Colour:
    whole = "#" + "".join(digit * 2 for digit in value[1:]) if len(value) == 4 else value
    return faded(whole, opacity)


def _ramp(gradient: Element, transform: Transform, opacity: float) -> Ramp:
    names = ("cx", "cy", "r") if gradient.tag == "radialGradient" else ("x1", "y1", "x2", "y2")
    stops = tuple(
        (
            _fraction(stop.get("offset", "0")),
            _colour(stop.attrib["stop-color"], opacity * float(stop.get("stop-opacity", 1))),
        )
        for stop in gradient
    )
    own = _transform(gradient.get("gradientTransform", ""))
    return Ramp(stops, tuple(float(gradient.get(n, 0)) for n in names), transform.transform(own))


def _fraction(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


@lru_cache(maxsize=1024)
def _transform(text: str) -> Transform:
    whole = Identity
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        first, *rest = _numbers(arguments)
        if name == "matrix":
            whole = whole.transform((first, *rest))
        elif name == "translate":
            whole = whole.translate(first, *rest)
        elif name == "scale":
            whole = whole.scale(first, *rest)
        elif name == "rotate":
            x, y = rest or (0, 0)
            whole = whole.translate(x, y).rotate(math.radians(first)).translate(-x, -y)
        else:
            whole = whole.skew(**{name[-1].lower(): math.radians(first)})
    return whole


def _path_data(element: Element) -> str:
    if element.tag in ("circle", "ellipse"):
        element.attrib = {"cx": "0", "cy": "0", **element.attrib}
    if element.tag == "rect" and (radius := element.get("rx") or element.get("ry")):
        for name, side in (("rx", "width"), ("ry", "height")):
            wanted = float(element.get(name, radius))
            element.set(name, str(min(wanted, float(element.attrib[side]) / 2)))
    builder = PathBuilder()
    builder.add_path_from_element(element)
    return "".join(builder.paths)


@lru_cache(maxsize=4096)
def _segments(data: str) -> tuple[Segment, ...]:
    pen = RecordingPen()
    parse_path(data, pen)
    verbs = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
    segments = []
    start = at = (0.0, 0.0)
    for call, points in pen.value:
        if call == "qCurveTo":
            bend, end = points
            call, points = "curveTo", (_towards(at, bend), _towards(end, bend), end)
        if call in verbs:
            segments.append(Segment(verbs[call], tuple(points)))
        start = points[0] if call == "moveTo" else start
        at = points[-1] if points else start
    return tuple(segments)


def _towards(end: Point, bend: Point) -> Point:
    return (end[0] + 2 * bend[0]) / 3, (end[1] + 2 * bend[1]) / 3

"""A picture as layers that a back end can draw: SVG, text and designers' images."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tabletop import paths
from tabletop.core.colour import Colour, channels, darker, lighter
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import (
    Ellipse,
    Gradient,
    Group,
    Image,
    Paint,
    Path,
    Picture,
    Rect,
    Shape,
    Sprite,
    Text,
)


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def within(self, group: Group) -> "Matrix":
        cos = group.scale * math.cos(math.radians(group.angle))
        sin = group.scale * math.sin(math.radians(group.angle))
        flip = -1 if group.mirrored else 1
        a, b, c, d = self[:4]
        return Matrix(
            flip * (a * cos + c * sin),
            flip * (b * cos + d * sin),
            c * cos - a * sin,
            d * cos - b * sin,
            *self.point(*group.at),
        )

    def bounds(self, box: Box) -> Box:
        corners = [self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        return _bounds([x for x, _ in corners], [y for _, y in corners])


@dataclass(frozen=True)
class SvgLayer:
    svg: str  # a whole document, the size of the flattened picture


@dataclass(frozen=True)
class Placed:
    """A text or an image: its box is scaled, turned clockwise, and centred on `centre`."""

    shape: Text | Image
    centre: Point
    scale: float
    angle: float
    opacity: float


Layer = SvgLayer | Placed


def flatten(picture: Picture, w: float | None = None, h: float | None = None) -> list[Layer]:
    """Back to front, stretched to `w` by `h`. Drawings are as few as the overlaps allow."""
    w, h = w or picture.w, h or picture.h
    layers: list[Layer] = []
    markup = _Markup()
    waiting: list[tuple[Placed, Box]] = []

    def flush() -> None:
        if markup.elements:
            layers.append(SvgLayer(markup.take(w, h)))
        layers.extend(placed for placed, _ in waiting)
        waiting.clear()

    root = Matrix(a=w / picture.w, d=h / picture.h)
    for shape, matrix, opacity in _leaves(picture.shapes, root, 1):
        if isinstance(shape, Text | Image):
            angle = math.degrees(math.atan2(-matrix.c, matrix.d))
            scale = math.hypot(matrix.a, matrix.b)  # across, since that decides where lines break
            placed = Placed(shape, matrix.point(*shape.box.centre), scale, angle, opacity)
            waiting.append((placed, matrix.bounds(shape.box)))
            continue
        if waiting and _covers_any(shape, matrix, [box for _, box in waiting]):
            flush()
        markup.add(shape, matrix, opacity)
    flush()
    return layers


Leaf = Rect | Ellipse | Path | Text | Sprite | Image


def _leaves(
    shapes: tuple[Shape, ...], matrix: Matrix, opacity: float
) -> Iterator[tuple[Leaf, Matrix, float]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _leaves(shape.shapes, matrix.within(shape), opacity * shape.opacity)
        else:
            yield shape, matrix, opacity


def _bounds(xs: list[float], ys: list[float]) -> Box:
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _covers_any(shape: Rect | Ellipse | Path | Sprite, matrix: Matrix, boxes: list[Box]) -> bool:
    if isinstance(shape, Path):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", shape.data)]
        if len(numbers) < 2 or re.search("[a-yAHV]", shape.data):  # not simply pairs of x and y
            return True
        own = matrix.bounds(_bounds(numbers[::2], numbers[1::2]))
    else:
        own = matrix.bounds(shape.box)
    return any(
        own.x < box.right and box.x < own.right and own.y < box.bottom and box.y < own.bottom
        for box in boxes
    )


class _Markup:
    def __init__(self) -> None:
        self.elements: list[str] = []
        self._gradients: list[str] = []

    def take(self, w: float, h: float) -> str:
        definitions = f"<defs>{''.join(self._gradients)}</defs>" if self._gradients else ""
        body = "".join(self.elements)
        self.elements, self._gradients = [], []
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{w:g}" height="{h:g}" '
            f'viewBox="0 0 {w:g} {h:g}">{definitions}{body}</svg>'
        )

    def add(self, shape: Rect | Ellipse | Path | Sprite, matrix: Matrix, opacity: float) -> None:
        inner = self._sprite(shape) if isinstance(shape, Sprite) else self._figure(shape)
        fade = f' opacity="{opacity:.3f}"' if opacity < 1 else ""
        numbers = " ".join(f"{value:.5f}" for value in matrix)
        self.elements.append(f'<g transform="matrix({numbers})"{fade}>{inner}</g>')

    def _figure(self, shape: Rect | Ellipse | Path) -> str:
        style = self._paint("fill", shape.fill)
        if shape.stroke:
            style += self._paint("stroke", shape.stroke)
            style += f' stroke-width="{shape.width:.3f}"'
            style += ' stroke-linecap="round" stroke-linejoin="round"'
        if isinstance(shape, Path):
            if shape.dash:
                style += f' stroke-dasharray="{" ".join(f"{part:.3f}" for part in shape.dash)}"'
            return f'<path d="{shape.data}" fill-rule="evenodd"{style}/>'
        x, y, w, h = shape.box
        if w <= 0 or h <= 0:
            return ""
        if isinstance(shape, Ellipse):
            place = f'cx="{x + w / 2:.3f}" cy="{y + h / 2:.3f}" rx="{w / 2:.3f}" ry="{h / 2:.3f}"'
            return f"<ellipse {place}{style}/>"
        radius = min(shape.radius, w / 2, h / 2)
        corners = f' rx="{radius:.3f}" ry="{radius:.3f}"' if radius > 0 else ""
        return f'<rect x="{x:.3f}" y="{y:.3f}" width="{w:.3f}" height="{h:.3f}"{corners}{style}/>'

    def _paint(self, role: str, paint: Paint) -> str:
        if paint is None:
            return f' {role}="none"'
        if not isinstance(paint, Gradient):
            return _colour(role, f"{role}-opacity", paint)
        name = f"g{len(self._gradients)}"
        self._gradients.append(_gradient(name, paint))
        return f' {role}="url(#{name})"'

    def _sprite(self, sprite: Sprite) -> str:
        w, h, inner = _sprite_source(sprite.name)
        if swaps := dict(sprite.swaps):
            inner = re.sub("(?i)#[0-9a-f]{6}", lambda m: swaps.get(m[0].lower(), m[0]), inner)
        if tint := sprite.tint:
            tints = {"#ff00ff": tint[:7], "#aa00aa": darker(tint), "#ffaaff": lighter(tint)}
            inner = re.sub("(?i)#ff00ff|#aa00aa|#ffaaff", lambda m: tints[m[0].lower()], inner)
        # The same sprite may be here in another tint, so each use has gradients of its own.
        inner = re.sub(r'(\bid="|url\(#)', rf"\1s{len(self.elements)}-", inner)
        x, y, fitted_w, _ = sprite.box.fit(w, h)
        return f'<g transform="translate({x:.3f} {y:.3f}) scale({fitted_w / w:.5f})">{inner}</g>'


def _colour(attribute: str, opacity_attribute: str, colour: Colour) -> str:
    alpha = channels(colour)[3]
    fade = f' {opacity_attribute}="{alpha / 255:.3f}"' if alpha < 255 else ""
    return f' {attribute}="{colour[:7]}"{fade}'


def _gradient(name: str, gradient: Gradient) -> str:
    last = len(gradient.colours) - 1
    stops = "".join(
        f'<stop offset="{index / last:.3f}"{_colour("stop-color", "stop-opacity", colour)}/>'
        for index, colour in enumerate(gradient.colours)
    )
    (x, y), (end_x, end_y) = gradient.start, gradient.end
    if gradient.radial:
        tag = "radialGradient"
        place = f'cx="{x:.3f}" cy="{y:.3f}" r="{math.dist(gradient.start, gradient.end):.3f}"'
    else:
        tag = "linearGradient"
        place = f'x1="{x:.3f}" y1="{y:.3f}" x2="{end_x:.3f}" y2="{end_y:.3f}"'
    return f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>'


@lru_cache(maxsize=512)
def _sprite_source(name: str) -> tuple[float, float, str]:
    text = (paths.SPRITES / f"{name}.svg").read_text(encoding="utf-8")
    text = re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL)
    whole = re.search(r'<svg([^>]*viewBox="0 0 (\S+) (\S+)"[^>]*)>(.*)</svg>', text, re.DOTALL)
    if whole is None:
        raise ValueError(f"sprite {name} needs a viewBox that starts at 0 0")
    inherited = "".join(re.findall(r'\s(?:fill|stroke)[\w-]*="[^"]*"', whole[1]))
    return float(whole[2]), float(whole[3]), f"<g{inherited}>{whole[4]}</g>"

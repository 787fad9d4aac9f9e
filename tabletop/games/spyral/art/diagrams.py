"""The little diagram on a card that only moves or turns a spy, or only lays a trap.

Spaces are 100 across, and the spy stands at the origin.
"""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from tabletop.core.colour import Colour, faded
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, disc, through
from tabletop.core.theme.colours import legible
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.style import ALARM, CREAM, SPY_ROLES, Style
from tabletop.games.spyral.content import SpyralEffect
from tabletop.games.spyral.rules.board import (
    ANGLES,
    ANY,
    LEFT,
    OFFSETS,
    UP,
    Direction,
    directions_of,
)
from tabletop.games.spyral.rules.state import Team

_LONGEST_DRAWN = 3
_HEAD = through([(0, -32), (33, 12), (-33, 12)], closed=True)


class Pose(NamedTuple):
    team: Team
    facing: Direction


def ways_taken(effects: Sequence[SpyralEffect], facing: Direction) -> list[Direction | None]:
    """For each effect, the way on the board that it moves or turns the first one's spy."""
    ways: list[Direction | None] = []
    is_known = True
    for effect in effects:
        way = None
        if effect.do in ("move", "turn") and effect.to == effects[0].to:
            if is_known and effect.direction != ANY and effect.trigger == "play":
                way = directions_of(effect.direction or "")[facing]
                facing = way if way <= LEFT else facing
            is_known = way is not None and effect.when == ALWAYS and not effect.may
        ways.append(way)
    return ways


def diagram_of(
    style: Style,
    effects: Sequence[SpyralEffect],
    colour: Colour,
    pose: Pose | None,
    numeral: bool = True,
) -> Picture | None:
    """None where a picture could not tell it all. Without `numeral`, also where it needs one."""
    first = effects[0]
    if first.to == "both" or not all(
        each.when == ALWAYS and (each.to, each.trigger) == (first.to, "play") for each in effects
    ):
        return None
    if any(each.may or each.per or each.direction == ANY for each in effects):
        return None
    spy = _spy(style, colour, pose)
    if [each.do for each in effects] == ["lay"]:
        return _trap(style, first, colour, spy) if numeral or first.amount == 1 else None
    if [each.do for each in effects] == ["turn"]:
        facing = pose.facing if pose else UP
        return _turn(style, facing, directions_of(first.direction or "")[facing], spy)
    if any(each.do != "move" for each in effects):
        return None
    ways = ways_taken(effects, pose.facing if pose else UP)
    legs = [
        (way, each.distance or each.amount or 1)
        for way, each in zip(ways, effects, strict=True)
        if way is not None
    ]
    if legs[0][1] > _LONGEST_DRAWN and numeral and len(legs) == 1:
        walk = _walk(style, [(legs[0][0], _LONGEST_DRAWN)], spy, is_broken=True)
        assert walk is not None
        return Picture(walk.w, walk.h, (*walk.shapes, _length(style, *legs[0])))
    return _walk(style, legs, spy)


def _head(style: Style) -> Path:
    return Path(_HEAD, style.field_ink, style.field_ink, 5)


def _turn(style: Style, facing: Direction, way: Direction, spy: Group) -> Picture:
    """An arc round the spy, from where it looks to where it will."""
    sweep = (0, 90, 180, -90)[(way - facing) % 4] or 330
    angles = [radians(sweep * step / 24) for step in range(25)]
    points = [(92 * sin(angle), -92 * cos(angle)) for angle in angles]
    head = Group((_head(style),), points[-1], 0.8, sweep + (90 if sweep > 0 else -90))
    arc = Group((Path(through(points), None, style.field_ink, 16), head), angle=ANGLES[facing])
    return Picture.of(250, 250, Group((_tile(style, 0, 0), arc, spy), (125, 125)))


def _length(style: Style, way: Direction, length: int) -> Text:
    """In a corner that the arrow leaves free."""
    dx, dy = OFFSETS[way]
    return Text(
        f"×{length}", Box(250 if dx * dy > 0 else 0, 0, 190, 140), 90, style.field_ink, "title"
    )


def _walk(
    style: Style, legs: Sequence[tuple[Direction, int]], spy: Group, is_broken: bool = False
) -> Picture | None:
    places = [(0, 0)]
    for way, length in legs:
        (x, y), (dx, dy) = places[-1], OFFSETS[way]
        places += [(x + dx * step, y + dy * step) for step in range(1, length + 1)]
    xs, ys = zip(*places, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    if span > _LONGEST_DRAWN or len(set(places)) < len(places):
        return None
    side = 100 * span + 140
    points = [(100.0 * x, 100.0 * y) for x, y in places]
    shapes: tuple[Shape, ...] = (
        *(_tile(style, x, y) for x, y in places),
        Path(through(points), None, style.field_ink, 20, (14, 34) if is_broken else ()),
        Group((_head(style),), points[-1], angle=ANGLES[legs[-1][0]]),
        spy,
    )
    middle = (side / 2 - 50 * (max(xs) + min(xs)), side / 2 - 50 * (max(ys) + min(ys)))
    return Picture.of(side, side, Group(shapes, middle))


def _trap(style: Style, effect: SpyralEffect, colour: Colour, spy: Group) -> Picture:
    block = [_tile(style, dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    shapes: list[Shape] = [
        *block,
        *(_mines(style) if effect.trap == "mine" else _lasers(style, colour)),
        spy,
    ]
    if effect.amount != 1:
        corner = Box(40, 72, 116, 84)
        shapes.append(Rect(corner, ALARM, CREAM, 5, 40))
        shapes.append(Text(f"×{effect.amount}", corner, 60, CREAM, "title"))
    return Picture.of(316, 316, Group(tuple(shapes), (158, 158)))


def _tile(style: Style, dx: int, dy: int) -> Rect:
    return Rect(Box.around((100 * dx, 100 * dy), 94, 94), style.card_tile, radius=12)


def _spy(style: Style, colour: Colour, pose: Pose | None) -> Group:
    if pose:
        space = Box.around((0, 0), 100, 100)
        return pieces.pawn(style, pose.team, pose.facing).placed(space.scaled(pieces.PAWN_SIZE))
    own = style.theme.picture(SPY_ROLES[0], Box(-34, -34, 68, 68))
    face = (
        style.sprite("emblem-hat", Box(-32, -42, 64, 60)),
        style.sprite("emblem-glasses", Box(-25, -8, 50, 46)),
    )
    arrow = Path("M0 -68L31 -30L-31 -30Z", colour, style.outline, 3)
    return Group(
        (arrow, disc((0, 0), 42, style.pale(colour), style.outline, 3), *([own] if own else face))
    )


def _mines(style: Style) -> list[Shape]:
    return [style.thing("mine", Box.around((100 * dx, 100 * dy), 84, 84)) for dx, dy in OFFSETS[:4]]


def _lasers(style: Style, colour: Colour) -> list[Shape]:
    lines = "".join(f"M{at} -150L{at} 150M-150 {at}L150 {at}" for at in (-150, -50, 50, 150))
    return [
        Path(lines, None, faded(legible(colour, style.field), 0.8), 5, (8, 17)),
        pieces.beam(style).placed(Box.around((50, -100), 124, 40), 90),
        pieces.beam(style).placed(Box.around((-100, 50), 124, 40)),
    ]

"""Pictures of what stands on the board. A space is 100 across."""

from functools import lru_cache

from tabletop.core.colour import WHITE, Colour, faded, ink_on, lighter
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import (
    Gradient,
    Group,
    Path,
    Picture,
    Rect,
    Sprite,
    Text,
    disc,
    sprite_picture,
)
from tabletop.games.spyral.art.style import CREAM, LASER, MINT, SPY_ROLES, TEAM_STYLES, Style
from tabletop.games.spyral.rules.board import LEFT, Direction
from tabletop.games.spyral.rules.state import Team

# In spaces.
FIGURE_SIZE = 0.84
AIM_SIZE = 1.9
PAWN_SIZE = 1.44
LASER_THICKNESS = 0.3

LASER_SOCKET = Picture.of(
    100,
    100,
    Path("M16 50L84 50", None, faded(LASER, 0.45), 17),
    Path("M16 50L84 50", None, "#ffd9f7", 6, (8, 12)),
)

_SPACE = Box(0, 0, 100, 100)
_VIEWS = ("back", "side", "front", "side")
_RING = "M-45 0A45 45 0 1 1 45 0A45 45 0 1 1 -45 0"
_ARROWHEAD = "M0 -69L23 -41L0 -47L-23 -41Z"
_kept = lru_cache(maxsize=32)  # for the pictures that each layout asks for


@_kept
def figure(style: Style, team: Team, facing: Direction) -> Picture:
    box = Box(-50, 0, 100, 100)
    own = style.theme.picture(SPY_ROLES[team], box)
    body = own or style.sprite(f"{TEAM_STYLES[team].figure}-{_VIEWS[facing]}", box)
    return Picture.of(100, 100, Group((body,), (50, 0), mirrored=facing == LEFT))


def _centred(size: float, *shapes: Path | Group) -> Picture:
    return Picture.of(100 * size, 100 * size, Group(shapes, (50 * size, 50 * size)))


def _base(style: Style, team: Team) -> Group:
    colour = style.teams[team]
    return Group((disc((0, 0), 45, colour, style.outline, 2.5), disc((0, 0), 38.5, CREAM)))


@_kept
def aim(style: Style, team: Team) -> Picture:
    """The ground under a spy who faces up, and the beam of the torch."""
    light = Gradient((faded(style.torch, 0.85), faded(style.torch, 0)), (0, -25), (0, -95))
    return _centred(AIM_SIZE, Path("M-22 -25L-46 -95L46 -95L22 -25Z", light), _base(style, team))


@_kept
def arrowhead(style: Style, team: Team) -> Picture:
    colour = style.teams[team]
    return _centred(
        PAWN_SIZE, Path(_ARROWHEAD, None, WHITE, 6), Path(_ARROWHEAD, colour, style.outline, 2)
    )


@_kept
def pawn(style: Style, team: Team, facing: Direction) -> Picture:
    """Base, figure and arrowhead in one."""
    return _centred(PAWN_SIZE, _base(style, team), *_upright(style, team, facing, 1))


@_kept
def ghost(style: Style, team: Team, facing: Direction) -> Picture:
    """A spy as it would stand: pale, in a dashed ring."""
    ring = Path(_RING, None, lighter(style.teams[team]), 5, (9, 11.2))
    ground = Group((disc((0, 0), 48, faded(style.raised, 0.94)), ring))
    return _centred(PAWN_SIZE, ground, *_upright(style, team, facing, 0.9))


def _upright(style: Style, team: Team, facing: Direction, opacity: float) -> tuple[Group, Group]:
    space = Box.around((0, 0), 100, 100)
    return (
        figure(style, team, facing).placed(space.scaled(FIGURE_SIZE), opacity=opacity),
        arrowhead(style, team).placed(space.scaled(PAWN_SIZE), 90 * facing),
    )


@_kept
def stride(style: Style, team: Team) -> Picture:
    """An arrow up from one space to the next."""
    outline = "M50 14L76 46L59 46L59 84L41 84L41 46L24 46Z"
    return Picture.of(
        100, 100, Path(outline, None, style.outline, 9), Path(outline, style.teams[team], WHITE, 3)
    )


def badge(text: str, colour: Colour, centre: Point) -> tuple[Box, Picture]:
    """A few letters in a capsule, which keeps its size on any board."""
    picture = _capsule(text, colour)
    return Box.around(centre, picture.w, picture.h), picture


def _capsule(text: str, colour: Colour) -> Picture:
    box = Box(0, 0, 20 + 8.4 * len(text), 28)
    return Picture.of(
        box.w,
        box.h,
        Rect(box.inset(1.5), colour, WHITE, 2, 12.5),
        Text(text, box, 17, ink_on(colour), "title"),
    )


@_kept
def thing(style: Style, name: str) -> Picture:
    """The suitcase or a mine."""
    return Picture.of(100, 100, style.thing(name, _SPACE))


@_kept
def beam(style: Style) -> Picture:
    return Picture.of(100, 30, style.thing("laser", Box(0, 0, 100, 30)))


@_kept
def upright_beam(style: Style) -> Picture:
    return Picture.of(30, 100, beam(style).placed(Box.around((15, 50), 100, 30), 90))


@_kept
def blast(style: Style, trap: str) -> Picture:
    return Picture.of(
        100, 100, style.sprite("blast", _SPACE, style.accent if trap == "mine" else LASER)
    )


@_kept
def footprints(style: Style, team: Team) -> Picture:
    return Picture.of(100, 100, style.sprite("footprints", _SPACE, style.teams[team]))


def jump_mark(style: Style, team: Team) -> Picture:
    return sprite_picture("effects/teleport", style.teams[team])


def broom(style: Style) -> Picture:
    sign = Sprite("effects/clear", Box(18, 18, 64, 64), style.outline)
    return Picture.of(100, 100, disc((50, 50), 47, MINT, style.outline, 4), sign)


BUBBLE = Picture.of(100, 100, disc((50, 50), 47, faded(MINT, 0.18), MINT, 4))

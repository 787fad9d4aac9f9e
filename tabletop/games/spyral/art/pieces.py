"""Pictures of what stands on the board. A space is 100 across."""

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
from tabletop.games.spyral.art.style import (
    AMBER,
    CREAM,
    LASER,
    MINT,
    OUTLINE,
    RAISED,
    TEAM_STYLES,
    sprite,
)
from tabletop.games.spyral.rules.board import DIRECTIONS, LEFT, Direction
from tabletop.games.spyral.rules.state import TEAMS, Team

# In spaces.
FIGURE_SIZE = 0.84
AIM_SIZE = 1.9
PAWN_SIZE = 1.44
LASER_THICKNESS = 0.3

SUITCASE = sprite_picture("spyral/suitcase")
MINE = sprite_picture("spyral/mine")
BEAM = sprite_picture("spyral/laser", None, 100, 30)
UPRIGHT_BEAM = Picture.of(30, 100, BEAM.placed(Box.around((15, 50), 100, 30), 90))
LASER_SOCKET = Picture.of(
    100,
    100,
    Path("M16 50L84 50", None, faded(LASER, 0.45), 17),
    Path("M16 50L84 50", None, "#ffd9f7", 6, (8, 12)),
)
BLASTS = {
    "mine": sprite_picture("spyral/blast", AMBER),
    "laser": sprite_picture("spyral/blast", LASER),
}

_VIEWS = ("back", "side", "front", "side")
_RING = "M-45 0A45 45 0 1 1 45 0A45 45 0 1 1 -45 0"
_ARROWHEAD = "M0 -69L23 -41L0 -47L-23 -41Z"


def _figure(team: Team, facing: Direction) -> Picture:
    body = sprite(f"{TEAM_STYLES[team].figure}-{_VIEWS[facing]}", Box(-50, 0, 100, 100))
    return Picture.of(100, 100, Group((body,), (50, 0), mirrored=facing == LEFT))


def _centred(size: float, *shapes: Path | Group) -> Picture:
    return Picture.of(100 * size, 100 * size, Group(shapes, (50 * size, 50 * size)))


def _base(team: Team) -> Group:
    colour = TEAM_STYLES[team].colour
    return Group((disc((0, 0), 45, colour, OUTLINE, 2.5), disc((0, 0), 38.5, CREAM)))


def _aim(team: Team) -> Picture:
    """The ground under a spy who faces up, and the beam of the torch."""
    light = Gradient((faded(CREAM, 0.85), faded(CREAM, 0)), (0, -25), (0, -95))
    return _centred(AIM_SIZE, Path("M-22 -25L-46 -95L46 -95L22 -25Z", light), _base(team))


def _arrowhead(team: Team) -> Picture:
    colour = TEAM_STYLES[team].colour
    return _centred(
        PAWN_SIZE, Path(_ARROWHEAD, None, WHITE, 6), Path(_ARROWHEAD, colour, OUTLINE, 2)
    )


def _pawn(team: Team, facing: Direction) -> Picture:
    """Base, figure and arrowhead in one."""
    return _centred(PAWN_SIZE, _base(team), *_upright(team, facing, 1))


def _ghost(team: Team, facing: Direction) -> Picture:
    """A spy as it would stand: pale, in a dashed ring."""
    ring = Path(_RING, None, lighter(TEAM_STYLES[team].colour), 5, (9, 11.2))
    ground = Group((disc((0, 0), 48, faded(RAISED, 0.94)), ring))
    return _centred(PAWN_SIZE, ground, *_upright(team, facing, 0.9))


def _upright(team: Team, facing: Direction, opacity: float) -> tuple[Group, Group]:
    space = Box.around((0, 0), 100, 100)
    return (
        _figure(team, facing).placed(space.scaled(FIGURE_SIZE), opacity=opacity),
        _arrowhead(team).placed(space.scaled(PAWN_SIZE), 90 * facing),
    )


def _stride(colour: Colour) -> Picture:
    """An arrow up from one space to the next."""
    outline = "M50 14L76 46L59 46L59 84L41 84L41 46L24 46Z"
    return Picture.of(100, 100, Path(outline, None, OUTLINE, 9), Path(outline, colour, WHITE, 3))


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


# By team, and then by facing.
FIGURES = tuple(tuple(_figure(team, facing) for facing in DIRECTIONS) for team in TEAMS)
PAWNS = tuple(tuple(_pawn(team, facing) for facing in DIRECTIONS) for team in TEAMS)
GHOSTS = tuple(tuple(_ghost(team, facing) for facing in DIRECTIONS) for team in TEAMS)
AIMS = tuple(map(_aim, TEAMS))
ARROWHEADS = tuple(map(_arrowhead, TEAMS))
FOOTPRINTS = tuple(sprite_picture("spyral/footprints", style.colour) for style in TEAM_STYLES)
STRIDES = tuple(_stride(style.colour) for style in TEAM_STYLES)
JUMP_MARKS = tuple(sprite_picture("effects/teleport", style.colour) for style in TEAM_STYLES)
BROOM = Picture.of(
    100,
    100,
    disc((50, 50), 47, MINT, OUTLINE, 4),
    Sprite("effects/clear", Box(18, 18, 64, 64), OUTLINE),
)
BUBBLE = Picture.of(100, 100, disc((50, 50), 47, faded(MINT, 0.18), MINT, 4))

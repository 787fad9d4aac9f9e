"""What a theme may change in The Real One."""

from functools import partial

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Sprite, disc
from tabletop.core.theme.parts import (
    GroundRole,
    Own,
    Shade,
    Shapes,
    SpriteRole,
    Themable,
    Word,
    see_through,
)
from tabletop.games.real_one.art import backs, style
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, TEAMS

_CROWN = "M30 24L26 3L40 13L50 1L60 13L74 3L70 24Z"
# In the sprites.
_X_PAINTS, _Y_PAINTS = ("#f2683c", "#ffb08f", "#b8401c"), ("#3f86e8", "#a5c9ff")
_POSES = {"leader": ("leader", "worried", "hero"), "follower": ("follower", "frozen")}


def _framed(seat: Seat, rank: str, sprite: Sprite, own: Own) -> Group:
    """Round for one team and square for the other, so that colour is not the only cue."""
    ink, tint = style.TEAM_INKS[seat], style.TEAM_TINTS[seat]
    base = Rect(Box(9, 11, 82, 82), tint, ink, 6, 12) if seat else disc((50, 52), 44, tint, ink, 6)
    crown = Path(_CROWN, style.GOLD, style.INK, 3) if rank == "leader" else None
    return Picture.of(100, 100, base, own(Box(16, 18, 68, 68)), crown).placed(sprite.box)


def _piece(seat: Seat, rank: str) -> SpriteRole:
    team = TEAMS[seat].lower()
    sprites = [f"real-one/{pose}-{team}" for pose in _POSES[rank]]
    about = f"Team {TEAMS[seat]}’s {rank}. It gets a frame of the team’s shape and colour."
    return SpriteRole(f"{team} {rank}", about, sprites, partial(_framed, seat, rank))


def _back(deck: str) -> GroundRole:
    both = {backs.back(deck, titled).shapes for titled in (True, False)}
    about = f"The back of the {deck} cards, 5 wide by 7 high."
    return GroundRole(f"{deck} back", about, both.__contains__)


def _is_board(shapes: Shapes) -> bool:
    is_glass = isinstance(shapes[0], Rect) and shapes[0].fill == style.GLASS
    return is_glass and any(map(_is_lane, shapes))


def _is_lane(shape: Shape) -> bool:
    return isinstance(shape, Rect) and shape.fill in style.TEAM_TINTS and not shape.radius


def _over_picture(shape: Shape) -> Shape:
    is_water = isinstance(shape, Rect) and not shape.radius and shape.fill not in (None, WHITE)
    return see_through(shape) if is_water else shape


THEMABLE = Themable(
    words=(
        Word("swimmer", "swimmers", "A piece of either rank."),
        Word("leader", "leaders", "The piece that must be caught."),
        Word("follower", "followers", "Any other piece."),
        Word("swim", "swims", "How pieces move, as in “they swim” and “it swims”."),
        Word("team", "teams", "One player’s pieces."),
        Word("X", None, "The name of the first team."),
        Word("Y", None, "The name of the second team."),
        Word("lane", "lanes", "A strip of the board that belongs to one team."),
        Word("wall", "walls", "What lies between two lanes."),
        Word("peace zone", None, "Where the pieces begin."),
        Word("finish line", None, "The far end of the board."),
        Word("water", None, "What the board is made of."),
        Word("microscope slide", None, "The board."),
        Word("current", None, "What carries the leader that is further back."),
    ),
    colours=(
        Shade("table", "The table.", style.DEEP, ("#127078", style.TEAL)),
        Shade("board", "The board’s ground.", style.GLASS, ("#9fd3cf",)),
        Shade("accent", "Buttons.", style.PALETTE.accent),
        Shade("x", "The first team.", style.TEAM_INKS[0], (style.TEAM_TINTS[0], *_X_PAINTS)),
        Shade("y", "The second team.", style.TEAM_INKS[1], (style.TEAM_TINTS[1], *_Y_PAINTS)),
    ),
    pictures=(
        _back(BONUS),
        _back(DISADVANTAGE),
        GroundRole(
            "board", "It lies under the lanes, and shows through them.", _is_board, _over_picture
        ),
        *(_piece(seat, rank) for seat in SEATS for rank in _POSES),
        SpriteRole("egg", "What lies beyond the finish line.", ["real-one/egg"]),
        SpriteRole("guard", "The marker of a guarded piece.", ["real-one/shield"]),
        SpriteRole("freeze", "The marker of a frozen piece.", ["real-one/snowflake"]),
    ),
)

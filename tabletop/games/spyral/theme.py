"""What a theme may change in SPYral."""

from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Path, Rect, Shape, Sprite
from tabletop.core.theme.parts import (
    GroundRole,
    GroupRole,
    Own,
    Shade,
    Shapes,
    SpriteRole,
    Themable,
    Word,
    see_through,
)
from tabletop.games.spyral.art import style
from tabletop.games.spyral.art.cards import BACK

_CORAL, _TEAL = style.TEAM_STYLES
_BLUES = (style.NIGHT, style.OUTLINE, style.RAISED, style.MIST)
_BACKDROP = ("#2a3f92", "#101943", "#080d26")


def _pawn(team: style.TeamStyle) -> SpriteRole:
    """Its team and its facing show in the ring and the arrow, which are drawn apart from it."""
    views = [f"spyral/{team.figure}-{view}" for view in ("front", "side", "back")]
    about = f"{team.title}’s pawn. It stands in the team’s ring, and an arrow shows its facing."
    return SpriteRole(f"{team.key.lower()} spy", about, views)


def _is_tile(shape: Shape) -> bool:
    return isinstance(shape, Rect) and shape.fill in style.TILES


def _is_board(shapes: Shapes) -> bool:
    has_corners = any(isinstance(it, Sprite) and it.name == "spyral/spiral" for it in shapes)
    return has_corners and isinstance(shapes[0], Rect) and any(map(_is_tile, shapes))


def _is_figure_on_a_card(shapes: Shapes) -> bool:
    last = shapes[-1]
    return isinstance(shapes[0], Path) and isinstance(last, Sprite) and "emblem" in last.name


def _figure_on_a_card(shapes: Shapes, own: Own) -> Shapes:
    return *(it for it in shapes if not isinstance(it, Sprite)), own(Box(-34, -34, 68, 68))


def _is_suitcase_outline(shapes: Shapes) -> bool:
    return len(shapes) == 1 and isinstance(shapes[0], Path) and shapes[0].dash == (4, 6)


def _suitcase_outline(shapes: Shapes, own: Own) -> Shapes:
    return (Group((own(Box(-30, -30, 60, 60)),), opacity=0.35),)


THEMABLE = Themable(
    names=("{@Mine}", "Big {@Mine}", "{@Laser}"),
    words=(
        Word("spy", "spies", "The pawn that a team steers."),
        Word("suitcase", "suitcases", "What both teams race for."),
        Word("mine", "mines", "The trap that lies on a space."),
        Word("laser", "lasers", "The trap that lies between two spaces."),
        Word("trap", "traps", "A mine or a laser."),
        Word("life", None, "What traps and pushes take away."),
        Word("team", "teams", "Two players who win together."),
        Word("mission", "missions", "The goal of the game."),
        Word(_CORAL.key, None, "The name of the first team."),
        Word(_TEAL.key, None, "The name of the second team."),
        Word("girl", None, "The first team’s pawn, in the rules."),
        Word("boy", None, "The second team’s pawn, in the rules."),
        Word("START", "STARTs", "The spaces where the pawns begin, and win."),
    ),
    colours=(
        Shade("table", "The table and its panels.", style.PANEL, (*_BLUES, *_BACKDROP)),
        Shade(
            "board",
            "The board’s spaces.",
            style.TILES[0],
            (style.TILES[1], "#4662b8", "#4a72e0", "#9db4f5"),
        ),
        Shade("accent", "Buttons, move cards and the STARTs.", style.AMBER),
        Shade("coral", "The first team.", _CORAL.colour, ("#d4483f", "#ffb3a3")),
        Shade("teal", "The second team.", _TEAL.colour, ("#169a94", "#8ff0e2")),
    ),
    pictures=(
        GroundRole("card back", "The back of every card, 5 wide by 7 high.", BACK.shapes.__eq__),
        GroundRole(
            "board",
            "It lies under the spaces, and shows through them.",
            _is_board,
            lambda shape: see_through(shape) if _is_tile(shape) else shape,
        ),
        _pawn(_CORAL),
        _pawn(_TEAL),
        SpriteRole("suitcase", "What both teams race for.", ["spyral/suitcase"]),
        SpriteRole("mine", "The trap that lies on a space.", ["spyral/mine"]),
        SpriteRole("laser", "The trap between two spaces, 10 wide by 3 high.", ["spyral/laser"]),
        *(
            SpriteRole(f"seat {seat}", f"The sign of seat {seat}.", [f"spyral/emblem-{name}"])
            for seat, name in enumerate(("glasses", "key", "hat", "lens"), 1)
        ),
    ),
    drawings=(
        GroupRole(_pawn(_CORAL).key, _is_figure_on_a_card, _figure_on_a_card),
        GroupRole("suitcase", _is_suitcase_outline, _suitcase_outline),
    ),
)

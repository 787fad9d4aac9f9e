"""What a theme may change in Spooky Strategy. Body parts are named and drawn in its content."""

from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Sprite, disc
from tabletop.core.tablekit.card_frame import CARD
from tabletop.core.theme.parts import (
    GroundRole,
    Own,
    Shade,
    Shapes,
    SpriteRole,
    Themable,
    Word,
)
from tabletop.games.spooky_strategy.art import style
from tabletop.games.spooky_strategy.art.board import WATER_COLOUR
from tabletop.games.spooky_strategy.pawns import PAWNS

_RIPPLE = "#2f3d73"
_SKY = ("#0f0b20", "#150f2b", "#1d1236")
_CARDS_NAMED_LIKE_PAWNS = ("Grinning Skull", "Witch's Broom")


def _on_base(sprite: Sprite, own: Own) -> Group:
    base = disc((50, 50), 46, sprite.tint, style.OUTLINE, 4)
    return Picture.of(100, 100, base, own(Box(13, 13, 74, 74))).placed(sprite.box)


def _is_back(shapes: Shapes) -> bool:
    has_bats = any(isinstance(it, Sprite) and it.name == "spooky-strategy/bat" for it in shapes)
    return has_bats and isinstance(shapes[0], Rect) and shapes[0].box == CARD


def _is_board(shapes: Shapes) -> bool:
    return isinstance(shapes[0], Rect) and shapes[0].fill == WATER_COLOUR


def _over_picture(shape: Shape) -> Shape | None:
    """The islands stay. The graveyard's scenery and the ripples on its water go."""
    is_scenery = isinstance(shape, Sprite) and "/scenery/" in shape.name
    is_ripple = isinstance(shape, Path) and shape.stroke == _RIPPLE
    return None if is_scenery or is_ripple else shape


THEMABLE = Themable(
    words=(
        Word("monster", "monsters", "What each player builds."),
        Word("body part", "body parts", "One of the things that it is built of."),
        Word("graveyard", None, "The board."),
        Word("pawn", "pawns", "A player’s piece."),
        Word("bridge", "bridges", "The way from one section to the next."),
        Word("ATK", None, "The stat that does damage."),
        Word("DEF", None, "The stat that fights wear down."),
        Word("SP", None, "The stat that adds steps."),
        *(
            Word(name, None, f"The name of pawn {seat}.", _CARDS_NAMED_LIKE_PAWNS, is_noun_too=True)
            for seat, (name, _) in enumerate(PAWNS, 1)
        ),
    ),
    colours=(
        Shade(
            "table",
            "The table and its panels.",
            style.PANEL,
            (style.NIGHT, style.RAISED, style.OUTLINE, style.MIST, *_SKY),
        ),
        Shade("board", "The water round the sections.", WATER_COLOUR),
        Shade("accent", "Buttons.", style.ORANGE),
    ),
    pictures=(
        GroundRole("card back", "The back of every card. The pile’s name stays on it.", _is_back),
        GroundRole(
            "board", "It takes the place of the water and the scenery.", _is_board, _over_picture
        ),
        *(
            SpriteRole(
                name.lower(),
                f"Pawn {seat}. It stands on a disc of the seat’s colour.",
                [f"spooky-strategy/pawn/{name.lower()}"],
                _on_base,
            )
            for seat, (name, _) in enumerate(PAWNS, 1)
        ),
        *(
            SpriteRole(
                stat.lower(), f"The sign of {stat}.", [f"spooky-strategy/icon/{stat.lower()}"]
            )
            for stat in style.STAT_COLOURS
        ),
    ),
)

"""What a theme may change in Puzzle Species. Each creature's picture is its card's `art`."""

from tabletop.core.shapes import Group, Picture, Rect
from tabletop.core.tablekit.card_frame import CARD
from tabletop.core.theme.parts import GroundRole, Shade, Shapes, Themable, Word, made_room
from tabletop.games.puzzle_species.art import style


def _is_back(shapes: Shapes) -> bool:
    ground = shapes[0]
    return isinstance(ground, Rect) and (ground.box, ground.fill) == (CARD, style.LILAC)


def _with_flavour(front: Picture, text: str) -> Picture:
    """In the panel of stats, since the openings at the card's edges must stay where they are."""
    at, panel = [(at, it) for at, it in enumerate(front.shapes, 1) if isinstance(it, Rect)][-1]
    necks = [each for each in front.shapes[at:] if isinstance(each, Group)]
    inside = tuple(each for each in front.shapes[at:] if each not in necks)
    words = made_room(inside, panel.box.inset(1.5, 0.6), text, style.PLUM)
    return Picture.of(front.w, front.h, *front.shapes[:at], *words, *necks)


THEMABLE = Themable(
    words=(
        Word("creature", "creatures", "What each card shows."),
        Word("combo", "combos", "Cards that are slotted together."),
        Word("buddy", "buddies", "Another card of the same combo."),
        Word("Puzzle Pile", "Puzzle Piles", "The cards that a player has won."),
        Word("health", None, "The stat that defends."),
        Word("strength", None, "The stat that attacks."),
        Word("cuteness", None, "The stat that scores."),
        Word("cutest", None, "With the most of the stat that scores."),
        Word("energy", None, "The stat that only effects read."),
        Word("giant", "giants", "A card of the first expansion."),
        Word("dancer", "dancers", "A card of the second expansion."),
    ),
    colours=(
        Shade("ink", "Words and outlines.", style.PLUM, (style.MUTED,)),
        Shade("paper", "Panels, and the text boxes of cards.", style.CREAM, (style.SAND,)),
        Shade("accent", "Buttons and card backs.", style.VIOLET, (style.LILAC,)),
    ),
    pictures=(GroundRole("card back", "The back of every card, 5 wide by 7 high.", _is_back),),
    with_flavour=_with_flavour,
)

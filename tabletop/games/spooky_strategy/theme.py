"""What a theme may change in Spooky Strategy. Body parts are named and drawn in its content."""

from tabletop.core.theme.parts import Themable, Word
from tabletop.games.spooky_strategy.art import style
from tabletop.games.spooky_strategy.pawns import PAWNS

_CARDS_NAMED_LIKE_PAWNS = ("Grinning Skull", "Witch's Broom")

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
    colours=style.SHADES,
    pictures=style.ROLES,
)

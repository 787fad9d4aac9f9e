"""What a theme may change in Spooky Strategy. Body parts are named and drawn in its content."""

from tabletop.core.theme.parts import Themable, Word
from tabletop.games.spooky_strategy.art import style
from tabletop.games.spooky_strategy.pawns import PAWNS

THEMABLE = Themable(
    shipped=("Two dice, more {@body parts} in play, a short first roll, and dawn after round 40.",),
    words=(
        Word("monster", "monsters", "What each player builds."),
        Word("body part", "body parts", "One of the things that it is built of."),
        Word("graveyard", None, "The board."),
        Word("pawn", "pawns", "A player’s piece."),
        Word("bridge", "bridges", "The way from one section to the next."),
        Word("ATK", "ATK", "The stat that does damage."),
        Word("DEF", "DEF", "The stat that fights wear down."),
        Word("SP", "SP", "The stat that adds steps."),
        *(Word(name, None, f"The name of pawn {seat}.") for seat, (name, _) in enumerate(PAWNS, 1)),
    ),
    colours=style.SHADES,
    pictures=style.ROLES,
)

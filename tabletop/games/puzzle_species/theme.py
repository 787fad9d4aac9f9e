"""What a theme may change in Puzzle Species. Each creature's picture is its card's `art`."""

from tabletop.core.theme.parts import Themable, Word
from tabletop.games.puzzle_species.art import style

THEMABLE = Themable(
    shipped=(
        "A hand of six must play, everyone gets two last turns, and unfinished {@combos} are "
        "safer and cost little.",
        "A hand of six must play, everyone gets two last turns, unfinished {@combos} cost "
        "little, and in a pile any tab fits any socket.",
    ),
    words=(
        Word("creature", "creatures", "What each card shows."),
        Word("combo", "combos", "Cards that are slotted together."),
        Word("buddy", "buddies", "Another card of the same combo."),
        Word("Puzzle Pile", "Puzzle Piles", "The cards that a player has won."),
        Word("health", "health", "The stat that defends."),
        Word("strength", "strength", "The stat that attacks."),
        Word("cuteness", "cuteness", "The stat that scores."),
        Word("cutest", None, "With the most of the stat that scores."),
        Word("energy", "energy", "The stat that only effects read."),
        Word("giant", "giants", "A card of the first expansion."),
        Word("dancer", "dancers", "A card of the second expansion."),
    ),
    colours=style.SHADES,
    pictures=(style.BACK_ROLE,),
)

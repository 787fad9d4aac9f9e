"""What a theme may change in The Real One."""

from tabletop.core.theme.parts import Description, Themable, Word
from tabletop.games.real_one.art import style

_X_LOOKS, _Y_LOOKS = ((team, f"{team} leader", f"{team} follower") for team in "xy")

THEMABLE = Themable(
    descriptions=(
        Description("round orange", _X_LOOKS, "round"),
        Description("orange lanes", ("x", "lane"), "{@X} {@lanes}"),
        Description("blue", _Y_LOOKS, "{@Y}"),
        Description("round heads", _X_LOOKS[1:], "round pieces"),
        Description("pointed ones", _Y_LOOKS[1:], "square ones"),
    ),
    shipped=(
        "{@A current} and a time limit drive the {@leaders} on, the {@walls} end early, and the "
        "{@finish line} loses.",
    ),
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
    colours=style.SHADES,
    pictures=style.ROLES,
)

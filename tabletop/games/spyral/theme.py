"""What a theme may change in SPYral."""

from tabletop.core.theme.parts import Description, Themable, Word
from tabletop.games.spyral.art import style

_CORAL, _TEAL = style.TEAM_STYLES

THEMABLE = Themable(
    descriptions=(
        Description("girl", ("spy", "coral spy"), "{@Coral} {@spy}"),
        Description("boy", ("spy", "teal spy"), "{@Teal} {@spy}"),
        Description("spy in the beret", ("spy", "coral spy"), "{@Coral} {@spy}"),
        Description("amber", ("accent",), "marked"),
    ),
    shipped=(
        "{@Mine}",
        "Big {@Mine}",
        "{@Laser}",
        "A turn's first {@trap} is free, {@mines} hit in passing, more cards go two spaces, and "
        "the opening is one card.",
        "A turn's first {@trap} is free, hands and {@life:many} are one larger, and the opening "
        "turn is one card.",
    ),
    words=(
        Word("spy", "spies", "The pawn that a team steers."),
        Word("suitcase", "suitcases", "What both teams race for."),
        Word("mine", "mines", "The trap that lies on a space."),
        Word("laser", "lasers", "The trap that lies between two spaces."),
        Word("trap", "traps", "A mine or a laser."),
        Word("life", "life", "What traps and pushes take away."),
        Word("team", "teams", "Two players who win together."),
        Word("mission", "missions", "The goal of the game."),
        Word(_CORAL.key, None, "The name of the first team."),
        Word(_TEAL.key, None, "The name of the second team."),
        Word("girl", None, "The first team’s pawn, in the rules."),
        Word("boy", None, "The second team’s pawn, in the rules."),
        Word("START", "STARTs", "The spaces where the pawns begin, and win."),
    ),
    colours=style.SHADES,
    pictures=style.ROLES,
)

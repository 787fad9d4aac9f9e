"""The colours and small signs that all the pictures share."""

from tabletop.core.colour import WHITE, Colour, darker, faded, lighter
from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.shapes import Gradient, Picture, Rect, Shape, Text, disc
from tabletop.core.table import Palette
from tabletop.core.terms import term
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.colours import is_dark, legible
from tabletop.core.theme.parts import Role, Shade
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.pawns import PAWNS
from tabletop.table.tablekit.style import GameStyle

CREAM = "#fff4dc"
GOLD = "#ffd95a"
DANGER = "#ff5d6c"
RED = "#d92f3f"
GREEN = "#4fcf62"
STAT_GREEN = "#2c7a44"
STAT_COLOURS = {"ATK": "#ffa396", "DEF": "#9bd3ff", "SP": "#ffe066"}
STAT_LABELS = tuple(STAT_COLOURS)
STAT_MEANINGS = {
    "ATK": "the {@DEF} that a foe loses in a fight",
    "DEF": "what fights wear down. A defender with none left dies",
    "SP": "extra steps on every roll",
}

_NIGHT, _RAISED, _OUTLINE, _MIST = "#191230", "#3d3066", "#231a33", "#cbbfe8"
_SKY = ("#0f0b20", "#150f2b", "#1d1236")
_TABLE = Shade(
    "table",
    "The table and its panels.",
    "#2b2149",
    (_NIGHT, _RAISED, _OUTLINE, _MIST, *_SKY),
    is_ground=True,
)
_BOARD = Shade("board", "The water round the sections.", "#141a38")
_ACCENT = Shade("accent", "Buttons.", "#ffa53a")
SHADES = (_TABLE, _BOARD, _ACCENT)

BACK_ROLE = Role("card back", "The back of every card. The pile’s name stays on it.", fills=True)
BOARD_ROLE = Role("board", "It takes the place of the water and the scenery.", fills=True)
_PAWN_ROLES = {
    name.lower(): Role(name.lower(), f"Pawn {seat}. It stands on a disc of the seat’s colour.")
    for seat, (name, _) in enumerate(PAWNS, 1)
}
_STAT_ROLES = {it.lower(): Role(it.lower(), f"The sign of {it}.") for it in STAT_COLOURS}
ROLES = (BACK_ROLE, BOARD_ROLE, *_PAWN_ROLES.values(), *_STAT_ROLES.values())


class Style(GameStyle):
    folder, shades = "spooky-strategy", SHADES

    def __init__(self, theme: ThemeArt) -> None:
        super().__init__(theme)
        self.accent = theme.colour(_ACCENT)
        self.water, self.ripple = theme.colour(_BOARD), theme.step(_BOARD, "#2f3d73")
        # Always dark: round figures, and on cream.
        self.outline, self.night = theme.tone(_TABLE, _OUTLINE), theme.tone(_TABLE, _NIGHT)

        # The table, and the inks for its three grounds.
        self.panel = theme.colour(_TABLE)
        self.sunk, self.raised = theme.step(_TABLE, _NIGHT), theme.step(_TABLE, _RAISED)
        self._sky = tuple(theme.step(_TABLE, it) for it in _SKY)
        grounds, is_night = (self.panel, self.sunk, self.raised), is_dark(self.panel)
        self.ink = legible(CREAM if is_night else self.outline, *grounds)
        self.bright = WHITE if is_night else self.ink
        self.muted = legible(theme.tone(_TABLE, _MIST), *grounds)
        self.faint = lighter(self.raised, 0.12) if is_night else darker(self.raised, 0.2)
        self.heading = legible(GOLD, *grounds)
        self.stat_inks = {stat: legible(it, *grounds) for stat, it in STAT_COLOURS.items()}
        self.palette = Palette(self.panel, self.ink, self.accent)

    def icon(self, name: str, box: Box, tint: Colour | None = None) -> Shape:
        role = _STAT_ROLES.get(name.lower())
        own = self.theme.picture(role, box) if role else None
        return own or self.sprite(f"icon/{name.lower()}", box, tint)

    def pawn(self, name: str, box: Box, colour: Colour) -> Shape:
        if own := self.theme.picture(_PAWN_ROLES[name], Box(13, 13, 74, 74)):
            return Picture.of(100, 100, disc((50, 50), 46, colour, self.outline, 4), own).placed(
                box
            )
        return self.sprite(f"pawn/{name}", box, colour)

    def stat_sign(
        self, stat: str, words: str, box: Box, size: float, colour: Colour
    ) -> list[Shape]:
        """A stat's icon, with words to its right."""
        left, right = box.cut_left(size * 1.1, size * 0.08)
        return [self.icon(stat, left), Text(words, right, size, colour, "title", "left")]

    def night_sky(self, w: float, h: float) -> Picture:
        rng = Rng(31)
        stars = [
            disc((w * rng.fraction(), h * rng.fraction()), 0.6 + rng.fraction(), faded(WHITE, 0.35))
            for _ in range(110)
        ]
        return Picture.of(w, h, Rect(Box(0, 0, w, h), Gradient(self._sky, (0, 0), (0, h))), *stars)


def seat_colour(seat: int) -> Colour:
    return PAWNS[seat][1]


def signed(value: int) -> str:
    return say("{value:+}", value=value)


def stat_word(stat: str, amount: int = 1) -> str:
    """What players read for ATK, DEF or SP, after so much of it."""
    return term(stat, abs(amount) != 1)


def gain_words(stat: str, amount: int) -> str:
    return say("{amount:+} {stat}", amount=amount, stat=stat_word(stat, amount))


def stat_words(stats: Stats) -> str:
    """Empty for none."""
    return ", ".join(gain_words(stat, it) for stat, it in stats.by_label().items() if it)

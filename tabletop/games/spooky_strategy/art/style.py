"""The colours and small signs that all the pictures share."""

from tabletop.core.colour import WHITE, Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.shapes import Gradient, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.table import Palette
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.pawns import PAWNS

NIGHT = "#191230"
PANEL = "#2b2149"
RAISED = "#3d3066"
OUTLINE = "#231a33"
CREAM = "#fff4dc"
MIST = "#cbbfe8"
GOLD = "#ffd95a"
ORANGE = "#ffa53a"
DANGER = "#ff5d6c"
RED = "#d92f3f"
GREEN = "#4fcf62"
STAT_GREEN = "#2c7a44"
STAT_COLOURS = {"ATK": "#ffa396", "DEF": "#9bd3ff", "SP": "#ffe066"}
STAT_MEANINGS = {
    "ATK": "the {@DEF} that a foe loses in a fight",
    "DEF": "what fights wear down. A defender with none left dies",
    "SP": "extra steps on every roll",
}
PALETTE = Palette(PANEL, CREAM, ORANGE)


def sprite(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return Sprite(f"spooky-strategy/{name}", box, tint)


def icon(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return sprite(f"icon/{name.lower()}", box, tint)


def seat_colour(seat: int) -> Colour:
    return PAWNS[seat][1]


def square(name: str) -> Picture:
    return Picture.of(100, 100, sprite(name, Box(0, 0, 100, 100)))


def stat_sign(stat: str, words: str, box: Box, size: float, colour: Colour) -> list[Shape]:
    """A stat's icon, with words to its right."""
    left, right = box.cut_left(size * 1.1, size * 0.08)
    return [icon(stat, left), Text(words, right, size, colour, "title", "left")]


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


def night_sky(w: float, h: float) -> Picture:
    rng = Rng(31)
    sky = Gradient(("#0f0b20", "#150f2b", "#1d1236"), (0, 0), (0, h))
    stars = [
        disc((w * rng.fraction(), h * rng.fraction()), 0.6 + rng.fraction(), faded(WHITE, 0.35))
        for _ in range(110)
    ]
    return Picture.of(w, h, Rect(Box(0, 0, w, h), sky), *stars)

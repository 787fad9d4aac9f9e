"""The colours, pawns and small signs that all the pictures share."""

from functools import cache

from tabletop.core.colour import WHITE, Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.shapes import Gradient, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.games.spooky_strategy import PAWNS

NIGHT = "#191230"
PANEL = "#2b2149"
RAISED = "#3d3066"
OUTLINE = "#231a33"
CREAM = "#fff4dc"
MIST = "#cbbfe8"
GOLD = "#ffd95a"
ORANGE = "#ffa53a"
RED = "#d92f3f"
GREEN = "#4fcf62"
STAT_GREEN = "#2c7a44"
STAT_COLOURS = {"ATK": "#ffa396", "DEF": "#9bd3ff", "SP": "#ffe066"}
STAT_MEANINGS = {
    "ATK": "the DEF that a foe loses in a fight",
    "DEF": "what fights wear down. A defender with none left dies",
    "SP": "extra steps on every roll",
}
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3 by 3 grid


def sprite(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return Sprite(f"spooky-strategy/{name}", box, tint)


def icon(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return sprite(f"icon/{name.lower()}", box, tint)


def seat_colour(seat: int) -> Colour:
    return PAWNS[seat][1]


def pawn(seat: int, box: Box) -> Sprite:
    name, colour = PAWNS[seat]
    return sprite(f"pawn/{name.lower()}", box, colour)


@cache
def pawn_picture(seat: int) -> Picture:
    return Picture.of(100, 100, pawn(seat, Box(0, 0, 100, 100)))


@cache
def square(name: str) -> Picture:
    return Picture.of(100, 100, sprite(name, Box(0, 0, 100, 100)))


@cache
def die(face: int) -> Picture:
    spots = Box(14, 12, 72, 69).grid(3, 3)
    return Picture.of(
        100,
        100,
        Rect(Box(3, 3, 94, 94), "#d9c9a8", OUTLINE, 4, 20),
        Rect(Box(5, 5, 90, 83), CREAM, radius=18),
        *(disc(spots[int(pip)].centre, 8.5, OUTLINE) for pip in PIPS[face]),
    )


def stat_sign(stat: str, words: str, box: Box, size: float, colour: Colour) -> list[Shape]:
    """A stat's icon, with words to its right."""
    left, right = box.cut_left(size * 1.1, size * 0.08)
    return [icon(stat, left), Text(words, right, size, colour, "title", "left")]


def stat_words(stats: dict[str, int]) -> str:
    return ", ".join(f"+{value} {stat}" for stat, value in stats.items() if value) or "no stats"


def night_sky(w: float, h: float) -> Picture:
    rng = Rng(31)
    sky = Gradient(("#0f0b20", "#150f2b", "#1d1236"), (0, 0), (0, h))
    stars = [
        disc((w * rng.fraction(), h * rng.fraction()), 0.6 + rng.fraction(), faded(WHITE, 0.35))
        for _ in range(110)
    ]
    return Picture.of(w, h, Rect(Box(0, 0, w, h), sky), *stars)

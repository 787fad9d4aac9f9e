"""A game's colours, by role. No other module of its art names a colour."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from math import dist
from zlib import crc32

from tabletop.core.colour import (
    INK,
    READABLE,
    WHITE,
    Colour,
    as_ground,
    channels,
    contrast,
    darker,
    ink_on,
    lighter,
)
from tabletop.core.shapes import Picture
from tabletop.core.wording import folded
from tabletop.language.files import Look

_STRONG = 3  # a colour's contrast with white
_UNLIKE = 85  # the distance between two colours that nobody takes for each other

_HUES = {
    "red": "#d9363e",
    "blue": "#2f6fd6",
    "green": "#2f9e55",
    "purple": "#8250c8",
    "orange": "#f08428",
    "teal": "#17a5a0",
    "pink": "#ee6fa8",
    "yellow": "#f7c92e",
    "brown": "#96603a",
    "grey": "#9298ab",
    "black": "#2b2a3d",
    "white": "#f4f1ea",
    "gold": "#f5b82e",
    "silver": "#c3cad9",
    "sky": "#6cc3f2",
    "lime": "#8fce4a",
}
_SAME_HUE = {"gray": "grey", "violet": "purple", "golden": "gold", "cyan": "sky", "amber": "orange"}
_SEATS = ("#ff7a66", "#58b4ff", "#ffd23f", "#62d68a", "#c39bff", "#ffa040", "#ff9ed2", "#e9eef5")
_BACKS = ("#b52a3c", "#2456a8")
# A cloth and its accent.
_SCHEMES = (
    ("#1d6148", "#f5c04a"),
    ("#1f4a7a", "#ffb454"),
    ("#6b2438", "#f7c873"),
    ("#43307a", "#ff9f6b"),
    ("#145c66", "#ffd166"),
    ("#33415c", "#6fdcc4"),
    ("#3f5a2a", "#ffcf5c"),
    ("#5e2c66", "#8fe0d0"),
)


@dataclass(frozen=True)
class Ground:
    """What a board is made of."""

    frame: Colour
    base: Colour  # between the spaces
    tile: Colour
    dark: Colour  # a space that is called dark


_GROUNDS = {
    "wood": Ground("#7a4a2b", "#c99a62", "#f2dcb0", "#8a5636"),
    "grass": Ground("#6b4a2e", "#5aa552", "#9bd470", "#3f8548"),
    "water": Ground("#4f8f4a", "#3a9fc4", "#6cc572", "#256f96"),
    "sand": Ground("#a5683a", "#dcae6a", "#f8e2a8", "#b9824a"),
    "stone": Ground("#3f4259", "#7b8099", "#c4c8d8", "#565a73"),
    "snow": Ground("#4d74a3", "#a8cdea", "#f3f9ff", "#6f9cc9"),
}


@dataclass(frozen=True, eq=False)
class Colours:
    cloth: Colour
    accent: Colour
    panel: Colour
    back: Colour  # of a card
    seats: tuple[Colour, ...]
    ground: Ground
    hues: Mapping[str, Colour]
    paper: Colour = "#fffcf4"
    line: Colour = INK  # round every figure, and the ink on paper
    shine: Colour = WHITE
    shadow: Colour = INK + "47"
    wood: Colour = "#c98f52"
    skin: Colour = "#ffd9b3"
    emblems: tuple[Picture, ...] = ()  # by seat, where a host has its own

    @property
    def cloth_ink(self) -> Colour:
        return ink_on(self.cloth)

    @property
    def panel_ink(self) -> Colour:
        return ink_on(self.panel)

    def hue(self, number: int) -> Colour:
        """One of eight that are easy to tell apart."""
        return self.hues[list(self.hues)[number % 8]]

    def named(self, name: str) -> Colour | None:
        """The colour that a name speaks of, as `red gem` does."""
        words = (_SAME_HUE.get(word, word) for word in folded(name).split())
        return next((self.hues[word] for word in words if word in self.hues), None)

    def unlike(self, wanted: Colour, taken: Collection[Colour]) -> Colour:
        """The wanted colour, or another if it could be mistaken for one that is taken."""
        spare = (self.hues[it] for it in ("purple", "black", "brown", "grey", "pink", "white"))

        def gap(colour: Colour) -> float:
            return min([_UNLIKE, *(_apart(colour, it) for it in taken)])

        return max(wanted, *spare, key=gap)

    def on_paper(self, colour: Colour) -> Colour:
        """As near to it as can be read there."""
        while contrast(colour, self.paper) < READABLE:
            colour = darker(colour, 0.08)
        return colour


def as_card(colour: Colour) -> Colour:
    """Dark ink is hard to read on a strong middle tone, so that is deepened for white ink."""
    while _STRONG <= contrast(WHITE, colour) < READABLE:
        colour = darker(colour, 0.04)
    return as_ground(colour)


def number_of(name: str) -> int:
    """The same on every computer, which `hash` is not."""
    return crc32(folded(name).encode())


def _apart(one: Colour, other: Colour) -> float:
    return dist(channels(one), channels(other))


def _seats(own: list[Colour]) -> tuple[Colour, ...]:
    """Each of the designer's colours pushes out the usual one that is most like it."""
    usual = list(_SEATS)
    for colour in own:
        usual.remove(min(usual, key=partial(_apart, colour)))
    return (*own, *usual)


def colours_of(title: str, look: Look) -> Colours:
    cloth, accent = _SCHEMES[number_of(title) % len(_SCHEMES)]
    cloth = as_ground((look.cloth or cloth).lower())
    is_light = ink_on(cloth) != WHITE
    panel = lighter(cloth, 0.72) if is_light else darker(cloth, 0.55)
    if is_light:
        accent = darker(_HUES["red"] if look.cloth else accent, 0.1)
    accent = as_ground((look.accent or accent).lower())
    # A back must stand out from its white edge, and from the cloth.
    deep = max(_BACKS, key=lambda it: _apart(it, cloth))
    back = accent if contrast(accent, WHITE) >= 3 else deep
    seats = _seats([as_ground(it.lower()) for it in look.players])
    return Colours(cloth, accent, panel, back, seats, _GROUNDS[look.ground], _HUES)

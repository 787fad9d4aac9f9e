"""The built-in pictures, by name."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.messages import Term
from tabletop.core.shapes import Sprite
from tabletop.core.wording import folded
from tabletop.table.art.library import LIBRARY
from tabletop.table.art.palette import Colours

# For a card or a space whose name suggests no picture.
STEP_ICONS = {
    "draw": "cards",
    "deal": "cards",
    "show": "eye",
    "swap": "swap",
    "pass": "swap",
    "reverse": "swap",
    "roll": "dice",
    "advance": "arrow",
    "skip_turn": "hourglass",
    "knock_out": "skull",
    "win": "trophy",
    "play_again": "bolt",
}


class Icon(NamedTuple):
    name: str
    sprite: str
    hue: str  # its own, and that of a card which shows it
    takes_colour: bool  # enough of it for a player's colour to show

    def drawn(self, colours: Colours, box: Box, tint: Colour | None = None) -> Sprite:
        return Sprite(self.sprite, box, tint or colours.hues[self.hue])


def _by_word() -> Iterator[tuple[str, Icon]]:
    for name, (sprite, hue, others) in LIBRARY.items():
        icon = Icon(name, sprite or f"things/{name}", hue.rstrip("*"), hue.endswith("*"))
        yield from ((word, icon) for word in (name, *others.split()))


ICONS = dict(_by_word())


def icon_named(name: str) -> Icon | None:
    word = folded(name)
    return ICONS.get(word) or ICONS.get(Term.of(word).one)


def icon_for(name: str, given: str | None = None) -> Icon | None:
    """The one that is given, or else that of the name's noun: its last word, or one before `of`."""
    if given and (icon := icon_named(given)):
        return icon
    head, _, rest = folded(name).replace("'s", "").partition(" of ")
    words = [*reversed(head.split()), *reversed(rest.split())]
    return next(filter(None, map(icon_named, words)), None)

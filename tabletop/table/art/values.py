"""How a property's words look: each suit has a sign and a colour of its own."""

from typing import NamedTuple

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.messages import Term
from tabletop.core.shapes import Shape
from tabletop.core.wording import folded
from tabletop.model.inventory import Scale
from tabletop.table.art.figures import SIGNS, SUITS, figure
from tabletop.table.art.icons import Icon, icon_for
from tabletop.table.art.palette import Colours

_MOST_SUITS = 6  # with more words than this, a picture keeps its natural colour
_FRENCH = {"heart": "red", "diamond": "red", "spade": "black", "club": "black"}


class Sign(NamedTuple):
    colour: Colour
    icon: Icon | None
    outline: str = ""  # path data, where there is no icon
    is_colour: bool = False  # its word is a colour's

    def drawn(self, colours: Colours, box: Box) -> Shape:
        if self.icon:
            return self.icon.drawn(colours, box, self.colour)
        is_pale = colours.on_paper(self.colour) != self.colour and self.outline in SIGNS
        return figure(self.outline, box, self.colour, colours.line if is_pale else None)


def signs_of(scale: Scale, colours: Colours) -> dict[int, Sign]:
    """By value. As far as the palette goes, no two have one colour, but for the French suits."""
    named = {value: colours.named(word) for value, word in scale.words.items()}
    # Among colours, gold is a colour and not a coin.
    plain = sum(bool(named[value]) and not icon_for(word) for value, word in scale.words.items())
    are_colours = 2 * plain >= len(named)
    signs: dict[int, Sign] = {}
    for at, (value, word) in enumerate(scale.words.items()):
        one = Term.of(folded(word)).one
        if one in SUITS:
            signs[value] = Sign(colours.hues[_FRENCH[one]], None, SUITS[one])
            continue
        icon = None if are_colours and named[value] and " " not in word else icon_for(word)
        if any(icon == it.icon for it in signs.values()):
            icon = None
        taken = {*named.values(), *(it.colour for it in signs.values())}
        wanted = [*([colours.hues[icon.hue]] if icon else []), *map(colours.hue, range(8))]
        if icon and len(scale.words) > _MOST_SUITS:
            del wanted[1:]
        colour = named[value] or next((it for it in wanted if it not in taken), wanted[0])
        outline = SIGNS[at % len(SIGNS)]
        signs[value] = Sign(colour, icon, outline, bool(named[value] and not icon))
    return signs

"""A monster, put together from whichever parts a seat holds."""

from collections.abc import Iterable
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Shape
from tabletop.games.spooky_strategy.art.theme import sprite
from tabletop.games.spooky_strategy.content import BodyCard, Part

WIDTH, HEIGHT = 100, 120
# Back to front. Arms and legs are drawn on the right, and mirrored for the left.
PLACES: dict[Part, Box] = {
    "back": Box(0, 30, 100, 65),
    "leg": Box(48, 83, 25.2, 36),
    "arm": Box(60, 54, 30.4, 38),
    "torso": Box(31, 52, 38, 38),
    "head": Box(27, 14, 46, 46),
    "brain": Box(35, 0, 30, 24),
}
PAIRED = ("arm", "leg")


def drawing(card: BodyCard, art: ArtFolder, box: Box) -> Shape:
    return art.image(card.art, box) or sprite(f"{card.part}/{card.look}", box)


def _in_place(part: Part, shape: Shape) -> tuple[Shape, ...]:
    return (shape, Group((shape,), (WIDTH, 0), mirrored=True)) if part in PAIRED else (shape,)


def part_layer(card: BodyCard, art: ArtFolder) -> Picture:
    """One part, where it belongs on the whole monster."""
    return Picture(WIDTH, HEIGHT, _in_place(card.part, drawing(card, art, PLACES[card.part])))


@lru_cache(maxsize=256)
def outline(worn: frozenset[Part], colour: Colour) -> Picture:
    """The shapes of the parts that are still missing."""
    missing = (part for part in PLACES if part not in worn)
    blanks = (_in_place(part, sprite(f"{part}/blank", PLACES[part], colour)) for part in missing)
    return Picture(WIDTH, HEIGHT, tuple(shape for shapes in blanks for shape in shapes))


def assembled(cards: Iterable[BodyCard], art: ArtFolder, missing: Colour) -> Picture:
    worn: dict[Part, BodyCard] = {}
    for card in cards:
        worn.setdefault(card.part, card)
    layers = [outline(frozenset(worn), missing)]
    layers += [part_layer(worn[part], art) for part in PLACES if part in worn]
    return Picture(WIDTH, HEIGHT, tuple(shape for layer in layers for shape in layer.shapes))

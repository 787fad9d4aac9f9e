"""A monster, put together from whichever parts a seat holds."""

from collections.abc import Collection, Iterable
from typing import get_args

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Shape
from tabletop.games.spooky_strategy.art.style import Style
from tabletop.games.spooky_strategy.content import USUAL_PARTS, BoardFile, BodyCard, PartShape

WIDTH, HEIGHT = 100, 120
# By shape, back to front. Arms and legs are drawn on the right, and mirrored for the left.
_PLACES = {
    "back": Box(0, 30, 100, 65),
    "tail": Box(1, 68, 42, 42),
    "leg": Box(48, 83, 25.2, 36),
    "arm": Box(60, 54, 30.4, 38),
    "torso": Box(31, 52, 38, 38),
    "horns": Box(17, 2, 66, 32),
    "head": Box(27, 14, 46, 46),
    "brain": Box(35, 0, 30, 24),
    "hat": Box(56, 0, 30, 30),
    "eye": Box(43.5, 21, 13, 13),
    "heart": Box(41, 61, 19, 19),
    "bone": Box(68, 68, 27, 27),
    "jar": Box(75, 95, 25, 25),
    "charm": Box(1, 2, 22, 22),
}
_PAIRED = ("arm", "leg")
_FRAME = ("leg", "arm", "torso", "head")  # drawn as a dummy's in a game that has no such part
_SACKCLOTH = "#b79d6e"
_LIKE = {
    **dict.fromkeys(("horn", "antlers", "ears", "antenna"), "horns"),
    **dict.fromkeys(("eyes", "eyeball", "third eye"), "eye"),
    **dict.fromkeys(("wings", "wing", "cape"), "back"),
    **dict.fromkeys(("hand", "hands", "claw", "claws", "arms"), "arm"),
    **dict.fromkeys(("foot", "feet", "legs"), "leg"),
    **dict.fromkeys(("crown", "hair"), "hat"),
    **dict.fromkeys(("spine", "bones", "rib"), "bone"),
    "tentacle": "tail",
    "soul": "charm",
}
_TINTS = {
    "patchwork": "#7cc46a",
    "mummy": "#e2c985",
    "skeleton": "#c9cede",
    "werewolf": "#b07a4a",
    "vampire": "#d9485a",
    "pumpkin": "#ff9a2e",
    "swamp": "#45c4ad",
}


def shapes_of(file: BoardFile) -> dict[str, str]:
    """By part: the shape that it asks for or is named for, or else one that is still free."""
    shapes: dict[str, str] = {}
    for part in file.parts:
        named = _LIKE.get(part, part)
        is_free = named in _PLACES and named not in shapes.values()
        shapes[part] = file.sections[part].shape or (named if is_free else "")
    spare = ("jar", "charm", "bone", *reversed(get_args(PartShape)))
    for part in (part for part in file.parts if not shapes[part]):
        shapes[part] = next(shape for shape in spare if shape not in shapes.values())
    return shapes


def _in_place(shape: str, drawn: Shape) -> tuple[Shape, ...]:
    return (drawn, Group((drawn,), (WIDTH, 0), mirrored=True)) if shape in _PAIRED else (drawn,)


def _blank(style: Style, shape: str, colour: Colour) -> tuple[Shape, ...]:
    name = f"{shape}/blank" if shape in USUAL_PARTS else f"icon/{shape}"
    return _in_place(shape, style.sprite(name, _PLACES[shape], colour))


class MonsterArt:
    def __init__(self, file: BoardFile, art: ArtFolder) -> None:
        self.style = Style.of(art)
        self._art, self.shapes = art, shapes_of(file)
        depth = list(_PLACES)
        self.back_to_front = sorted(file.parts, key=lambda part: depth.index(self.shapes[part]))

    def icon(self, part: str, box: Box, tint: Colour) -> Shape:
        return self.style.icon(self.shapes[part], box, tint)

    def drawing(self, card: BodyCard, box: Box) -> Shape:
        shape = self.shapes[card.part]
        if shape in USUAL_PARTS:
            return self._art.image(card.art, box) or self.style.sprite(f"{shape}/{card.look}", box)
        return self._art.image(card.art, box) or self.style.sprite(
            f"extra/{shape}", box, _TINTS[card.look]
        )

    def layer(self, card: BodyCard) -> Picture:
        """One part, where it belongs on the whole monster."""
        shape = self.shapes[card.part]
        return Picture(WIDTH, HEIGHT, _in_place(shape, self.drawing(card, _PLACES[shape])))

    def outline(self, worn: Collection[str], colour: Colour) -> Picture:
        """The shapes of the parts that are still missing."""
        blanks = [
            _blank(self.style, self.shapes[it], colour)
            for it in self.back_to_front
            if it not in worn
        ]
        blanks += [
            _blank(self.style, it, _SACKCLOTH) for it in _FRAME if it not in self.shapes.values()
        ]
        return Picture(WIDTH, HEIGHT, tuple(shape for shapes in blanks for shape in shapes))

    def assembled(self, cards: Iterable[BodyCard], missing: Colour) -> Picture:
        worn: dict[str, BodyCard] = {}
        for card in cards:
            worn.setdefault(card.part, card)
        layers = [self.outline(worn, missing)]
        layers += [self.layer(worn[part]) for part in self.back_to_front if part in worn]
        return Picture(WIDTH, HEIGHT, tuple(shape for layer in layers for shape in layer.shapes))

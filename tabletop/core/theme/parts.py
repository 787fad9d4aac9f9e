"""What a game lets a theme change. The loader's checks, the schema and the form come from it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from msgspec import structs

from tabletop.core.colour import Colour, faded, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Sprite, Text

Shapes = tuple[Shape, ...]
Own = Callable[[Box], Shape]  # the designer's picture, fitted into a box

COVER = "cover"
_TILE_OPACITY = 0.66
_FLAVOUR_HEIGHT = 7.5


@dataclass(frozen=True)
class Word:
    """One that is written with a capital is a name, and is only replaced where it has one."""

    one: str
    many: str | None  # None if the game has no use for a plural
    about: str
    unless: tuple[str, ...] = ()  # phrases in which it means something else
    is_noun_too: bool = False  # a name that the game also writes in small letters

    @property
    def key(self) -> str:
        return self.one.lower()


@dataclass(frozen=True)
class Shade:
    key: str
    about: str
    colour: Colour
    kin: tuple[Colour, ...] = ()  # these take the new hue, and stay as light or dark as they are


def _as_it_is(sprite: Sprite, own: Own) -> Shape:
    return own(sprite.box)


@dataclass(frozen=True)
class SpriteRole:
    key: str
    about: str
    sprites: Collection[str]
    redraw: Callable[[Sprite, Own], Shape] = _as_it_is  # adds what it must still show


@dataclass(frozen=True)
class GroupRole:
    """A drawing of several shapes. It shows the picture of another role, whose key it has."""

    key: str
    fits: Callable[[Shapes], bool]
    redraw: Callable[[Shapes, Own], Shapes]


@dataclass(frozen=True)
class GroundRole:
    """A card's back or a board. Its first shape is a `Rect`, on which the own picture is laid."""

    key: str
    about: str
    fits: Callable[[Shapes], bool]
    # What becomes of each other shape, over the picture. None drops it. Words always stay.
    over: Callable[[Shape], Shape | None] = lambda shape: None

    def redraw(self, shapes: Shapes, own: Own) -> Shapes:
        ground = shapes[0]
        assert isinstance(ground, Rect)
        rest = (_outlined(it) if isinstance(it, Text) else self.over(it) for it in shapes[1:])
        # Clear of the ground's round corners.
        return ground, own(ground.box.inset(ground.radius * 0.3)), *filter(None, rest)


def _outlined(text: Text) -> Text:
    return structs.replace(text, outline=text.outline or ink_on(text.colour))


def see_through(tile: Shape) -> Shape:
    """A space of a board, with the board's picture showing through it."""
    if isinstance(tile, Rect | Path) and isinstance(tile.fill, str):
        return structs.replace(tile, fill=faded(tile.fill, _TILE_OPACITY))
    return tile


def made_room(shapes: Shapes, area: Box, text: str, ink: Colour) -> Shapes:
    """The shapes in `area` shrink towards its top, and the flavour text goes under them."""
    band, rest = area.cut_bottom(_FLAVOUR_HEIGHT)
    scale = rest.h / area.h
    at = (area.centre[0] * (1 - scale), area.y * (1 - scale))
    return Group(shapes, at, scale), Text(text, band, 3.1, ink, "italic", min_size=2.2)


def _flavour_at_foot(front: Picture, text: str) -> Picture:
    ground, area = front.shapes[0], Box(4, 1, front.w - 8, front.h - 3.5)
    fill = ground.fill if isinstance(ground, Rect) else None
    ink = ink_on(fill if isinstance(fill, str) else "#ffffff")
    return Picture.of(front.w, front.h, ground, *made_room(front.shapes[1:], area, text, ink))


@dataclass(frozen=True)
class Themable:
    words: tuple[Word, ...] = ()
    colours: tuple[Shade, ...] = ()
    pictures: tuple[SpriteRole | GroundRole, ...] = ()  # every game has a cover besides
    drawings: tuple[GroupRole, ...] = ()
    with_flavour: Callable[[Picture, str], Picture] = _flavour_at_foot  # a card's printed front
    names: tuple[str, ...] = ()  # of the shipped cards that are named after a word, as templates

    def keys(self) -> dict[str, dict[str, str]]:
        """What may stand in each section of theme.yaml, and what it is."""
        cover = {COVER: "The lid of the box, 3 wide by 4 high."}
        return {
            "words": {each.key: each.about for each in self.words},
            "colours": {each.key: each.about for each in self.colours},
            "pictures": cover | {each.key: each.about for each in self.pictures},
        }

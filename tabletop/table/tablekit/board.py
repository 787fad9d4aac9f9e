"""Where a grid's spaces lie on the table, and how a designer's own kinds of space look."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import atan2, degrees

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, darker, ink_on, lighter
from tabletop.core.components.grid import COMPASS, Grid, Offset
from tabletop.core.effects.sentences import brief_of, price_briefs, whole_text_of
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Space
from tabletop.core.kit import SpaceFace
from tabletop.core.messages import Term
from tabletop.core.schema import SpaceEntry
from tabletop.core.shapes import Group, Picture, Rect, Shape, Sprite
from tabletop.core.table import Tip
from tabletop.core.wording import say, with_article

_SOLID, _HELPFUL, _HARMFUL, _NEUTRAL = "#6f6a7d", "#2e8b62", "#b8433f", "#6a58c9"
_MOST_ICONS = 2
_ROCK_NAME = re.compile(r"\b(rock|boulder|reef)s?\b", re.IGNORECASE)


class BoardPlan:
    """Square cells, as large as the room allows. `rim` is a margin round them, in spaces."""

    def __init__(self, grid: Grid, room: Box, rim: float = 0) -> None:
        self.grid = grid
        self.box = room.fit(grid.width + 2 * rim, grid.height + 2 * rim)
        self.cell = self.box.w / (grid.width + 2 * rim)
        self.field = self.box.inset(rim * self.cell)

    def centre(self, space: Space, dx: float = 0, dy: float = 0) -> Point:
        """The middle of a space, or so many spaces from there."""
        column, row = self.grid.places[space]
        x, y = column + 0.5 + dx, row + 0.5 + dy
        return self.field.x + x * self.cell, self.field.y + y * self.cell

    def square(self, centre: Point, size: float = 1) -> Box:
        return Box.around(centre, size * self.cell, size * self.cell)

    def space_box(self, space: Space, size: float = 1) -> Box:
        return self.square(self.centre(space), size)


def space_colour(vocabulary: Vocabulary, space: SpaceEntry) -> Colour:
    """The designer's, or one that tells a helpful space from a harmful one."""
    if space.colour or space.solid:
        return space.colour or _SOLID
    worth = vocabulary.worth_of(space, SPACE)
    return _HELPFUL if worth >= 1 else _HARMFUL if worth <= -1 else _NEUTRAL


def space_face(
    vocabulary: Vocabulary,
    space: SpaceEntry,
    box: Box,
    art: ArtFolder,
    ways: Mapping[str, Offset] = COMPASS,
) -> list[Shape]:
    """A tile with the icons of its effects. A move in one of the `ways` points its way."""
    colour = space_colour(vocabulary, space)
    tile = Rect(box, colour, lighter(colour, 0.3), box.w * 0.03, box.w * 0.12)
    if space.solid:
        tile = Rect(box, colour, darker(colour), box.w * 0.05, box.w * 0.06)
    icons = _icons(vocabulary, space, ways)
    image = art.image(space.art, box.inset(box.w * 0.06))
    room = box.scaled(0.7 if len(icons) == 1 else 0.88)
    if image:  # what the space does stays in a corner
        room = Box(box.centre[0], box.centre[1], box.w / 2, box.h / 2)
    shapes: list[Shape] = [tile, image, Rect(room, colour, radius=box.w * 0.1)] if image else [tile]
    for (icon, angle), place in zip(icons, room.columns(len(icons)), strict=True):
        side = min(place.w, place.h)
        sprite = Sprite(icon, Box.around((0, 0), side, side), ink_on(colour))
        shapes.append(Group((sprite,), place.centre, angle=angle))
    return shapes


def _icons(
    vocabulary: Vocabulary, space: SpaceEntry, ways: Mapping[str, Offset]
) -> Sequence[tuple[str, float]]:
    if space.solid:
        return [("effects/rock" if _ROCK_NAME.search(space.name) else "effects/wall", 0)]
    icons = [(icon, 0.0) for icon, _ in price_briefs(vocabulary, space, SPACE)[-1:]]
    for effect in getattr(space, "effects", ())[: _MOST_ICONS - len(icons)]:
        icon = brief_of(vocabulary, effect, SPACE)[0]
        words = (getattr(effect, "direction", None) or "").split("-")  # such as north-east
        dx, dy = (sum(ways.get(word, (0, 0))[axis] for word in words) for axis in (0, 1))
        icons.append((icon, degrees(atan2(dy, dx)) if icon == "effects/move" else 0))
    return list(dict.fromkeys(icons)) or [("effects/spark", 0)]


def space_text(vocabulary: Vocabulary, space: SpaceEntry) -> str:
    if space.solid:
        return vocabulary.designers_words(space) or "Nothing can enter it."
    return whole_text_of(vocabulary, space, SPACE) or _starters(space) or "It does nothing."


def _starters(space: SpaceEntry) -> str:
    pieces = getattr(space, "starts_with", None) or {}
    counts = {pieces: 1} if isinstance(pieces, str) else pieces
    said = (with_article(it) if n == 1 else Term.of(it).many for it, n in counts.items())
    return say("It starts with {names}.", names=list(said)) if counts else ""


def space_tip(
    vocabulary: Vocabulary, space: SpaceEntry, art: ArtFolder, ways: Mapping[str, Offset] = COMPASS
) -> Tip:
    face = Picture.of(100, 100, *space_face(vocabulary, space, Box(3, 3, 94, 94), art, ways))
    return Tip(space.name, space_text(vocabulary, space), face, is_icon=not space.art)


def printed_key(tips: Iterable[Tip]) -> list[SpaceFace]:
    """The key to a printed board, from the tips of its kinds of space."""
    return [SpaceFace(tip.title, tip.picture, tip.text) for tip in tips if tip.picture]

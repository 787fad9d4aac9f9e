"""Dice: pips on a cube, and numbers or pictures on the others."""

from tabletop.core.colour import as_ground, darker, ink_on, lighter
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text, disc, through
from tabletop.model.inventory import NONE, Scale, ThingKind
from tabletop.table.art.figures import around, seal
from tabletop.table.art.icons import icon_for
from tabletop.table.art.palette import Colours

_CORNERS, _SLANT = ((-1, -1), (1, 1), (1, -1), (-1, 1)), ((-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _SLANT,
    3: (*_SLANT, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
# By its number of sides: the outline, and the face that is up.
_SOLIDS: dict[int, tuple[list[Point], list[Point]]] = {
    4: ([(48, 5), (97, 60), (82, 92), (4, 82)], [(48, 5), (82, 92), (4, 82)]),
    8: (around((50, 50), 47, 6), around((50, 50), 47, 3)),
    10: (
        [(50, 3), (95, 42), (95, 62), (50, 97), (5, 62), (5, 42)],
        [(50, 3), (82, 64), (50, 84), (18, 64)],
    ),
    12: (around((50, 50), 47, 10), around((50, 50), 37, 5)),
    20: (around((50, 50), 47, 6), around((50, 50), 36, 6)),
}


def is_ordinary(kind: ThingKind, scale: Scale) -> bool:
    """One that a player may own: numbered from 1, with a usual number of sides."""
    is_counted = kind.faces == tuple(range(1, len(kind.faces) + 1))
    has_words = any(face in scale.words for face in kind.faces)
    return is_counted and not has_words and len(kind.faces) in (6, *_SOLIDS)


def die(
    colours: Colours, kind: ThingKind, scale: Scale, face: int, owner: int, least: float
) -> Picture:
    is_solid = is_ordinary(kind, scale) and len(kind.faces) in _SOLIDS
    usual = colours.hue(list(_SOLIDS).index(len(kind.faces)) + 3) if is_solid else colours.paper
    own = kind.entry.colour or colours.named(kind.name) or usual
    colour = as_ground(own if owner == NONE else colours.seats[owner])
    ink, side, word = (
        ink_on(colour),
        darker(colour, 0.35 if is_solid else 0.2),
        scale.words.get(face),
    )
    room = Box(10, 9, 80, 74)
    shapes: list[Shape]
    if is_solid:
        outline, top = _SOLIDS[len(kind.faces)]
        shapes = [
            Path(through(outline, closed=True), side, colours.line, 4),
            Path(through(top, closed=True), colour, darker(colour, 0.45), 2),
        ]
        room = Box.around((46, 61) if len(kind.faces) == 4 else (50, 51), 80, 50)
    else:
        shapes = [
            Rect(Box(4, 4, 92, 92), side, colours.line, 3.5, 20),
            Rect(Box(6, 6, 88, 81), colour, radius=18),
            Path("M13 28Q13 13 28 13", None, lighter(colour, 0.7), 3),
        ]
    if word and (icon := icon_for(word)):
        shapes.append(icon.drawn(colours, room.inset(4), colours.named(word)))
    elif word:
        if named := colours.named(word):
            shapes.append(Rect(room.inset(2), as_ground(named), radius=13))
            ink = ink_on(as_ground(named))
        shapes.append(Text(word, room, max(least, 30), ink, "title", min_size=max(least, 14)))
    elif len(kind.faces) == 6 and set(kind.faces) <= {0, *_PIPS}:
        shapes += [disc((50 + 23 * x, 47 + 22 * y), 8.5, ink) for x, y in _PIPS.get(face, ())]
    else:
        size = max(least, 38 if room.h < 60 else 52)
        shapes.append(Text(str(face), room, size, ink, "title", min_size=max(least, 20)))
    if owner != NONE:
        shapes.append(seal(colours, owner).placed(Box(72, 72, 28, 28)))
    return Picture.of(100, 100, *shapes)

"""The lid of a designer's own game: their picture, or one made from the game's look."""

from math import cos, pi, sin

from tabletop.core.art import ArtFolder
from tabletop.core.colour import darker, faded, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Ellipse, Gradient, Image, Path, Picture, Rect, Shape, disc, through
from tabletop.language.files import GameFile
from tabletop.table.art.figures import star
from tabletop.table.art.icons import ICONS, Icon, icon_for
from tabletop.table.art.palette import Colours, colours_of
from tabletop.table.art.pieces import pawn

LID = Box(0, 0, 300, 400)
_OWN_COVERS = ("cover.svg", "cover.png", "cover.jpg")

_MIDDLE = (150, 236)
_SPOTS = ((50, 150, 62, -14), (252, 146, 58, 12), (150, 352, 58, 0))  # x, y, size and turn


def own_cover(folder: ArtFolder) -> Image | None:
    return next(filter(None, (folder.image(name, LID) for name in _OWN_COVERS)), None)


def lid_of(game: GameFile, folder: ArtFolder) -> Picture:
    """Its top quarter is left for the title."""
    colours = colours_of(game.title, game.look)
    is_dark = colours.cloth_ink == colours.shine
    deep = darker(colours.cloth, 0.45) if is_dark else mix(colours.cloth, colours.accent, 0.6)
    glow = Gradient((deep, lighter(colours.cloth, 0.2)), (0, 0), (0, LID.h))
    if own := own_cover(folder):
        return Picture.of(LID.w, LID.h, Rect(LID, glow), Image(own.path, LID, own.version, True))
    hero, *others = _cast(game)
    shapes: list[Shape] = [
        Rect(LID, glow),
        Path("".join(map(_ray, range(14))), faded(colours.shine, 0.08)),
        disc(_MIDDLE, 116, faded(colours.accent, 0.25)),
        Path(star(_MIDDLE, 104, 20, 0.9), colours.accent),
        disc(_MIDDLE, 82, lighter(colours.accent, 0.55)),
        Path("M0 340Q150 300 300 340L300 400L0 400Z", deep),
        hero.drawn(colours, Box.around(_MIDDLE, 160, 160)),
    ]
    for icon, (x, y, size, turn) in zip(others, _SPOTS, strict=False):
        small = Picture.of(100, 100, icon.drawn(colours, Box(0, 0, 100, 100)))
        shapes.append(small.placed(Box.around((x, y), size, size), turn))
    sparks = "".join(star(at, 8, 4, 0.35) for at in ((100, 116), (276, 226), (22, 232), (210, 118)))
    return Picture.of(LID.w, LID.h, *shapes, Path(sparks, colours.shine), *_pawns(colours))


def _cast(game: GameFile) -> list[Icon]:
    """The game's own picture, and then those of its parts."""
    found = [
        icon_for(game.title, game.look.icon),
        *(icon_for(name, entry.icon) for name, entry in game.pieces.items()),
        ICONS["dice"] if game.dice else None,
        *(icon_for(name, entry.icon) for name, entry in game.counters.items()),
        *(icon_for(word) for word in game.about.replace(",", " ").replace(".", " ").split()),
    ]
    return list(dict.fromkeys(filter(None, found))) or [ICONS["trophy"]]


def _ray(number: int) -> str:
    """It ends at the lid's edge, as nothing is cut off on paper."""
    x, y = _MIDDLE
    points: list[tuple[float, float]] = [_MIDDLE]
    for step in range(7):
        turn = 2 * pi * (number + step / 12 + 0.01) / 14
        across, down = sin(turn), -cos(turn)
        reach = min(x / abs(across), (LID.h - y if down > 0 else y) / abs(down))
        points.append((x + reach * across, y + reach * down))
    return through(points, closed=True)


def _pawns(colours: Colours) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, x in enumerate((56, 244)):
        figure = Picture.of(100, 100, *pawn(colours, colours.seats[seat]))
        shapes.append(Ellipse(Box.around((x, 374), 72, 16), colours.shadow))
        shapes.append(figure.placed(Box.around((x, 332), 92, 92)))
    return shapes

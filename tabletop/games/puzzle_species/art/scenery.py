"""The land that the creatures live in."""

from math import ceil

from tabletop.core.colour import Colour, lighter
from tabletop.core.geometry import Box
from tabletop.core.shapes import Gradient, Group, Path, Picture, Rect, Shape
from tabletop.games.puzzle_species.art.style import Style

SCENE_W = 430  # a wider meadow repeats its clouds and plants
LOWEST_SCENE = 140  # in a lower one they would lie behind every card


def landscape(style: Style, w: float, h: float) -> Picture:
    def hill(level: float, swell: float, colour: Colour) -> Path:
        y = h * level
        return Path(f"M0 {y}Q{w / 4} {y - swell} {w / 2} {y}T{w} {y}V{h}H0Z", colour)

    sky = Gradient((style.scenery("#bfe0f8"), style.scenery("#f9dbe8")), (0, 0), (0, h * 0.6))
    ground = hill(0.56, 70, style.scenery("#c0e6ba")), hill(0.76, -60, style.scenery("#a5dba5"))
    return Picture.of(w, h, Rect(Box(0, 0, w, h), sky), *ground)


def meadow(style: Style, w: float, h: float, colour: Colour, lit: bool) -> Picture:
    """A seat's mat: a page of the picture book, pale enough for the cards to stand out."""
    face, radius = Box(0, 0, w, h).inset(2), 18
    level = h * 0.76
    grass = (
        f"M2 {level}Q{w / 4} {level - 26} {w / 2} {level}T{face.right} {level}"
        f"V{face.bottom - radius}a{radius} {radius} 0 0 1 {-radius} {radius}"
        f"H{2 + radius}a{radius} {radius} 0 0 1 {-radius} {-radius}Z"
    )
    scenes: list[Shape] = []
    for index, stretch in enumerate(face.columns(ceil(w / SCENE_W) if h > LOWEST_SCENE else 0)):
        if w > SCENE_W and index == 0:
            continue  # the pile lies there
        x, odd = stretch.centre[0], index % 2
        cloud = style.sprite("scenery/cloud", Box(x - 120 + 150 * odd, h * 0.3 - 40 * odd, 110, 46))
        plants = style.sprite("scenery/plants", Box(-130, -64, 260, 64), lighter(colour, 0.6))
        scenes += [cloud, Group((plants,), (x, h - 10), mirrored=bool(odd))]
    sky = Gradient((style.wash(colour, 0.86), style.wash(colour, 0.95)), (0, 0), (0, level))
    return Picture.of(
        w,
        h,
        Rect(face, sky, radius=radius),
        Path(grass, style.scenery("#e0f3d8")),
        *([Group(tuple(scenes), opacity=0.12)] if style.is_dark else scenes),
        Rect(face, None, colour if lit else style.tile, 4 if lit else 2.5, radius),
    )

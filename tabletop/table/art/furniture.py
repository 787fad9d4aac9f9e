"""What things lie on: the cloth, slots, pits and trays."""

from math import cos, sin, sqrt

from tabletop.core.colour import Colour, darker, faded, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Gradient, Path, Picture, Rect, Shape, Text, through
from tabletop.core.table import MIN_TEXT
from tabletop.table.art.palette import Colours

_GOLDEN_ANGLE = 2.39996
_WEAVE = 56


def cloth(colours: Colours, w: float, h: float) -> Picture:
    """Lit from above. It moves only away from its ink, so that text on it stays readable."""
    base, ink = colours.cloth, colours.cloth_ink
    is_dark = ink == colours.shine
    tones = (base, darker(base, 0.38)) if is_dark else (lighter(base, 0.45), base)
    light = Gradient((tones[0], mix(*tones, 0.25), tones[1]), (w / 2, h * 0.45), (0, h), True)
    starts = range(-int(h), int(w), _WEAVE)
    weave = "".join(through([(x, 0), (x + h, h)]) + through([(x + h, 0), (x, h)]) for x in starts)
    thread = faded(colours.line, 0.07) if is_dark else faded(colours.shine, 0.14)
    return Picture.of(w, h, Rect(Box(0, 0, w, h), light), Path(weave, None, thread, 1.5))


def slot(colours: Colours, w: float, h: float, label: str) -> Picture:
    whole, ink = Box(0, 0, w, h), colours.cloth_ink
    hollow = faded(colours.line, 0.16) if ink == colours.shine else faded(colours.shine, 0.3)
    ground = Rect(whole.inset(1), hollow, faded(ink, 0.3), 1.5, min(12, w * 0.09))
    return Picture.of(w, h, ground, Text(label, whole.inset(3), MIN_TEXT, ink) if label else None)


def tray(colours: Colours, w: float, h: float) -> Picture:
    wood, edge = colours.wood, min(w, h) * 0.025
    whole, radius = Box(0, 0, w, h).inset(edge / 3), min(w, h) * 0.16
    top = whole._replace(h=whole.h - edge)
    grain = "".join(
        f"M{radius * (0.6 + line % 3):.1f} {y:.1f}C{w * 0.35:.1f} {y - edge * 2:.1f} "
        f"{w * 0.6:.1f} {y + edge * 2:.1f} {w - radius * (0.6 + line % 2):.1f} {y:.1f}"
        for line, y in enumerate(h * step / 11 for step in range(1, 11))
    )
    return Picture.of(
        w,
        h,
        Rect(whole, darker(wood, 0.5), darker(wood, 0.7), edge / 2, radius),
        Rect(top, Gradient((lighter(wood, 0.16), wood), (0, 0), (0, h)), radius=radius),
        Path(grain, None, faded(darker(wood), 0.2), edge / 4),
        Rect(top.inset(edge), None, faded(colours.shine, 0.25), edge / 4, radius - edge),
    )


def pit(colours: Colours, w: float, h: float, rim: Colour | None) -> Picture:
    wood, edge = colours.wood, min(w, h) * 0.045
    whole = Box(0, 0, w, h).inset(edge)
    floor = Box(whole.x + edge, whole.y + edge * 2.6, whole.w - 2 * edge, whole.h - edge * 3.4)
    shapes: list[Shape] = [
        Rect(whole, darker(wood, 0.62), rim or lighter(wood, 0.3), edge * 1.1, min(w, h)),
        Rect(
            floor,
            Gradient((darker(wood, 0.5), darker(wood, 0.3)), (0, floor.y), (0, floor.bottom)),
            radius=min(w, h),
        ),
    ]
    return Picture.of(w, h, *shapes)


def heap(box: Box, count: int, size: float) -> list[Box]:
    """From the middle outward, as seeds lie. They crowd together once the box is full."""
    across, down = max(0, box.w - size) / 2, max(0, box.h - size) / 2
    reach = size * 0.56 * sqrt(count)
    wide = min(across, max(reach, reach * reach / max(down, 1)))
    tall = min(down, max(reach, reach * reach / max(across, 1)))
    x, y = box.centre
    spots = (
        (sqrt((at + 0.5) / count) if count > 1 else 0, at * _GOLDEN_ANGLE) for at in range(count)
    )
    return [
        Box.around((x + wide * far * cos(turn), y + tall * far * sin(turn)), size, size)
        for far, turn in spots
    ]

"""What is printed around the parts: the ruler, the caption, and lines to cut or fold."""

from collections.abc import Iterable

from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Path, Picture, Text, through
from tabletop.printing.page import MARGIN, Stamp, turned

BLACK = "#000000"
GREY = "#555555"
HAIRLINE = 0.15
FOLD = (1.2, 1.0)

_STRIP = 5
_RULER = 50
_TALL = 290  # shorter paper has no room for the strip under three rows of cards


def lines(
    pairs: Iterable[tuple[Point, Point]], colour: str = BLACK, dash: tuple[float, ...] = ()
) -> Path:
    return Path("".join(through(pair) for pair in pairs), None, colour, HAIRLINE, dash)


def usable(sheet: Box) -> Box:
    """What the printer reaches, less the strip. It is centred, so that it mirrors onto itself."""
    reach = sheet.inset(MARGIN)
    return reach.inset(0, _STRIP) if sheet.h > _TALL else reach.inset(_STRIP, 0)


def strip(sheet: Box, caption: str, with_ruler: bool = True) -> Stamp:
    """Along the foot of the sheet, or up its left side."""
    along_foot = sheet.h > _TALL
    length = (sheet.w if along_foot else sheet.h) - 4 * MARGIN
    box = Box(0, 0, length, _STRIP - 0.5)
    ruler_box, caption_box = box.cut_right(_RULER + 32)
    picture = Picture.of(
        box.w,
        box.h,
        Text(caption, caption_box, 2.6, GREY, align="left"),
        *(_ruler(ruler_box) if with_ruler else ()),
    )
    if along_foot:
        return Stamp(picture, (2 * MARGIN, sheet.h - MARGIN - box.h))
    return Stamp(turned(picture, -1), (MARGIN, 2 * MARGIN))


def _ruler(box: Box) -> tuple[Path, Text]:
    left, foot = box.right - _RULER - 0.5, box.bottom - 0.7
    ticks = [
        ((left + mm, foot), (left + mm, foot - (1 if mm % 5 else 1.8 if mm % 10 else 2.8)))
        for mm in range(_RULER + 1)
    ]
    label = box._replace(w=left - box.x - 1.5)
    return (
        lines([((left, foot), (left + _RULER, foot)), *ticks]),
        Text(f"{_RULER} mm at 100% scale", label, 2.6, GREY, align="right"),
    )

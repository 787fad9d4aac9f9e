"""A pile of cards, with its size on a badge."""

from tabletop.core.colour import Colour, faded, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.table import MIN_TEXT


def pile_picture(
    w: float, h: float, top: Picture | None, count: int, badge: Colour, outline: Colour
) -> Picture:
    """`top` is the back of a face-down pile, or the top card of a face-up one."""
    whole = Box(0, 0, w, h)
    place = Box.around((w / 2, h - 19), 34, 34)
    size = 17 if count < 100 else MIN_TEXT
    empty = Rect(whole.inset(1), faded(outline, 0.08), faded(outline, 0.5), 1.5, w * 0.08)
    return Picture.of(
        w,
        h,
        top.placed(whole) if top and count else empty,
        disc(place.centre, 16, badge, outline, 1.5),
        Text(str(count), place.inset(-8, 0), size, ink_on(badge), "title"),
    )

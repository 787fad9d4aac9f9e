"""A game's box."""

from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.shapes import Picture, Rect, Sprite, Text

COVER = Box(0, 0, 300, 400)


def cover(listing: Listing) -> Picture:
    ink = listing.title_colour
    return Picture.of(
        COVER.w,
        COVER.h,
        Sprite(listing.cover, COVER),
        # A lid's lit edge and its shaded side.
        Rect(Box(0, 0, 7, COVER.h), "#00000040"),
        Rect(Box(7, 0, 1.5, COVER.h), "#ffffff38"),
        Text(
            listing.title, Box(22, 16, 262, 84), 54, ink, "title", min_size=30, outline=ink_on(ink)
        ),
    )

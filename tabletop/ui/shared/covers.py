"""A game's box."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.shapes import Picture, Rect, Shape, Text

if TYPE_CHECKING:  # the home screen shows boxes before any game is loaded
    from tabletop.core.game import Edition

COVER = Box(0, 0, 300, 400)


def cover_of(edition: "Edition") -> Picture:
    """A designer's version has its own title on the lid, and may have its own picture."""
    listing, art = edition.game.listing, edition.cover_art(COVER)
    if not edition.version:
        return cover(listing, art)
    lid = cover(replace(listing, title=edition.title), art)
    ground = Rect(COVER, ink_on(listing.title_colour))  # for a picture with transparent parts
    return Picture.of(lid.w, lid.h, ground, *lid.shapes)


def cover(listing: Listing, art: Shape | None = None) -> Picture:
    ink = listing.title_colour
    return Picture.of(
        COVER.w,
        COVER.h,
        art or listing.cover_art(COVER),
        # A lid's lit edge and its shaded side.
        Rect(Box(0, 0, 7, COVER.h), "#00000040"),
        Rect(Box(7, 0, 1.5, COVER.h), "#ffffff38"),
        Text(
            listing.title, Box(22, 16, 262, 84), 54, ink, "title", min_size=30, outline=ink_on(ink)
        ),
    )

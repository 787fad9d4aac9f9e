"""Items that are drawn to fit their box: panels, chips, trays and piles."""

from typing import Any

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Shape
from tabletop.core.table import MIN_TARGET, Item


def plate(key: str, box: Box, *shapes: Shape | None, **details: Any) -> Item:
    """Its shapes are given from its own corner, as `box.local` is. `details` are `Item`'s."""
    return Item(key, box, Picture.of(box.w, box.h, *shapes), **details)


def widened(box: Box) -> Box:
    """Large enough to pick."""
    return Box.around(box.centre, max(box.w, MIN_TARGET), max(box.h, MIN_TARGET))

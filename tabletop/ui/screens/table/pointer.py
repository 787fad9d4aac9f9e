"""What the pointer is on, and what it is carrying."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tabletop.core.geometry import Box, Point
from tabletop.core.table import Item, Pick

_DRAG_STARTS = 6
_FORGIVEN = 14  # a drop this near a lit target counts


@dataclass
class Grip:
    """From a press on an item to the release. It is a click unless the pointer travels."""

    item: Item
    start: Point
    now: Point
    was_picked: bool  # by an earlier click, so that this one puts it down again
    is_picked: bool = True  # False for a card that cannot be played, but can be put in order
    dragging: bool = False

    def move(self, point: Point) -> None:
        self.now = point
        can_move = self.item.draggable or self.item.held is not None
        self.dragging |= can_move and math.dist(self.start, point) > _DRAG_STARTS

    @property
    def box(self) -> Box:
        return self.item.box.moved(self.now[0] - self.start[0], self.now[1] - self.start[1])


def item_at(
    items: Sequence[Item], point: Point, offered: Collection[Pick], carried: str = ""
) -> Item | None:
    """The topmost item that answers to the pointer. A lit one comes before one that is not."""
    under: list[Item] = []
    for item in reversed(items):
        if (
            item.key != carried
            and (item.pick or item.peek or item.browse or item.tip or item.held is not None)
            and item.box.contains(point)
        ):
            under.append(item)
            if item.peek:
                break
    lit = [item for item in under if item.pick in offered or item.peek]
    # A card that lies on a lit one hides it; a piece on a lit space does not.
    if lit and under[0].draggable and lit[0].draggable and not carried:
        return under[0]
    hits = lit or under
    if hits and hits[0].snaps:
        return _nearest([item for item in hits if item.snaps], point)
    return hits[0] if hits else None


def drop_target(
    items: Sequence[Item], point: Point, offered: Collection[Pick], carried: Item
) -> Item | None:
    pickable = [item for item in items if item.pick or item.peek]
    hit = item_at(pickable, point, offered, carried.key)
    if hit and (hit.pick in offered or hit.peek):
        return hit
    near = [
        item
        for item in items
        if item.pick in offered and item.box.inset(-_FORGIVEN).contains(point)
    ]
    # On a board, the space next to a lit one is a wrong try that deserves its reason.
    if near and (
        hit is None or hit.box.w * hit.box.h > 4 * near[0].box.w * near[0].box.h or near[0].snaps
    ):
        return _nearest(near, point)
    return hit


def _nearest(items: Sequence[Item], point: Point) -> Item:
    return min(items, key=lambda item: math.dist(item.box.centre, point))

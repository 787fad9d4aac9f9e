"""The order in which people hold their cards. It is no part of the game."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tabletop.core.geometry import Box, Point
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.table import HandSort, Item, Layout, Pick

_EDGE = 0.22  # of a lit card, at each side: a drop there goes beside it, and not on it


class HandOrder:
    def __init__(self) -> None:
        self._sorts: dict[Seat, int] = {}
        self._by_hand: dict[Seat, list[Card]] = {}

    def sort_of(self, seat: Seat, sorts: Sequence[HandSort]) -> HandSort | None:
        """None once a card has been dragged into place."""
        return None if seat in self._by_hand or not sorts else sorts[self._sorts.get(seat, 0)]

    def label(self, seat: Seat, sorts: Sequence[HandSort]) -> str:
        """Of the sort button. It says what it does until it is used, and then names the order."""
        sort = self.sort_of(seat, sorts)
        return sort.label if sort and seat in self._sorts else "Sort"

    def sort_again(self, seat: Seat, sorts: Sequence[HandSort]) -> None:
        if self._by_hand.pop(seat, None) is None:
            self._sorts[seat] = (self._sorts.get(seat, 0) + 1) % len(sorts)

    def ordered(self, view: View[Any], sorts: Sequence[HandSort]) -> View[Any]:
        if view.seat is None or not view.hand:
            return view
        if sort := self.sort_of(view.seat, sorts):
            return replace(view, hand=tuple(sorted(view.hand, key=sort.key)))
        places = {card: place for place, card in enumerate(self._by_hand.get(view.seat, ()))}
        hand = sorted(view.hand, key=lambda card: places.get(card, math.inf))
        return replace(view, hand=tuple(hand))

    def move(self, ordered: View[Any], card: Card, gap: "Gap") -> bool:
        """Whether the order has changed."""
        assert ordered.seat is not None
        hand = [each for each in ordered.hand if each != card]
        hand.insert(hand.index(gap.beside) + gap.is_after, card)
        if tuple(hand) == ordered.hand:
            return False
        self._by_hand[ordered.seat] = hand
        return True


class Gap(NamedTuple):
    beside: Card
    is_after: bool
    mark: Box


def gap_at(layout: Layout, carried: Item, point: Point, offered: Collection[Pick]) -> Gap | None:
    """Where in the hand a card would go if it were let go here. None if that would be a move."""
    if carried.held is None or not (layout.hand and layout.hand.contains(point)):
        return None
    others = [each for each in layout.items if each.held is not None and each.key != carried.key]
    in_sight = [(each, _in_sight(each, others[at + 1 :])) for at, each in enumerate(others)]
    loose = (each for each in layout.items if each.held is None and each.pick in offered)
    if not others or any(each.box.contains(point) for each in loose):
        return None
    item, box = min(in_sight, key=lambda pair: math.dist(pair[1].centre, point))
    if item.pick in offered and box.inset(box.w * _EDGE, 0).contains(point):
        return None
    assert item.held is not None
    is_after = point[0] > box.centre[0]
    return Gap(item.held, is_after, Box((box.right if is_after else box.x) - 3, box.y, 6, box.h))


def _in_sight(item: Item, over: Sequence[Item]) -> Box:
    """In a full hand, the next card hides the right of this one."""
    box = item.box
    edges = [
        each.box.x
        for each in over
        if each.box.x > box.x and each.box.y < box.centre[1] < each.box.bottom
    ]
    return box._replace(w=min([box.right, *edges]) - box.x)

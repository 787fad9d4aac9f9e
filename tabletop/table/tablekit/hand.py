"""A hand of cards in a row, face up for its holder and face down for everyone else."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture
from tabletop.core.table import Item
from tabletop.table.tablekit.picks import pick_of

_MOST_BACKS = 30


@dataclass(frozen=True)
class HandStyle:
    back: Picture
    least_width: float = 98  # below this a card cannot be read, so cards overlap instead
    gap: float = 14  # so that their glows stay apart


def card_slots(style: HandStyle, room: Box, count: int, usual_count: int = 0) -> list[Box]:
    """Cards keep the size that they have in a hand of `usual_count`."""
    share = (room.w + style.gap) / max(count, usual_count, 1) - style.gap
    width = max(style.least_width, min(room.h * CARD_W / CARD_H, share))
    row = Box.around(room.centre, room.w, width * CARD_H / CARD_W)
    return row.spread(count, width, style.gap)


def card_backs(style: HandStyle, room: Box, count: int, usual_count: int = 0) -> Iterator[Item]:
    for index, slot in enumerate(card_slots(style, room, min(count, _MOST_BACKS), usual_count)):
        yield Item(f"back:{index}", slot, style.back, shadow=True)


def hand_items(
    style: HandStyle,
    view: View[Any],
    seat: Seat,
    room: Box,
    card_item: Callable[[Card, Box], Item],
    usual_count: int = 0,
) -> Iterator[Item]:
    """Each card gets the pick `card:N`, and can be dragged."""
    if view.seat != seat:
        yield from card_backs(style, room, view.hand_sizes[seat], usual_count)
        return
    slots = card_slots(style, room, len(view.hand), usual_count)
    for card, slot in zip(view.hand, slots, strict=True):
        item = card_item(card, slot)
        yield replace(item, pick=pick_of("card", card), draggable=True, held=card)

"""Shares a room out among places, so that their cards are as large as they can be."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W

ASPECT = CARD_W / CARD_H
LABEL_H = 20
LEAST_H = 46  # a card is then 33 wide, which can still be picked
LEAST_STEP = 24  # of an overlapped card, this much shows
_GAP = 12


@dataclass(frozen=True, slots=True)
class Want:
    """Widths are in card heights."""

    place: int
    width: float
    label_w: float = 0  # in units; 0 for no label
    least: float = 0  # what it can be squeezed to, with its cards overlapping
    cards: int = 1  # that must each stay in sight

    def w(self, h: float, squeeze: float) -> float:
        least = max((self.least or self.width) * h, ASPECT * h + (self.cards - 1) * LEAST_STEP)
        roomy = max(self.width * h, least)
        return max(self.label_w, roomy + (least - roomy) * squeeze)

    def folded(self) -> "Want":
        return replace(self, width=ASPECT, least=0, cards=1) if self.cards > 1 else self


@dataclass(frozen=True, slots=True)
class Spot:
    box: Box  # for its things; the label hangs below it
    label: Box | None


def pack(wants: Sequence[Want], room: Box, most_h: float, good_h: float = 0) -> dict[int, Spot]:
    """Rows of cards overlap before cards shrink below `good_h`. Then the longest rows become
    piles, and at last places are left out from the end."""
    if not (wants := _fitting(list(wants), room)):
        return {}
    sizes = range(int(max(min(most_h, room.h), LEAST_H)), LEAST_H, -2)
    roomy = [(h, 0.0) for h in sizes if h >= good_h]
    tight = [(h, it) for h in sizes if h <= good_h + 2 or not roomy for it in (0, 0.5, 1.0)]
    tries = ((h, it, _shelves(wants, room, h, it)) for h, it in (*roomy, *tight, (LEAST_H, 1.0)))
    h, squeeze, shelves = next(it for it in tries if it[2])
    return _placed(shelves, room, h, squeeze)


def _fitting(wants: list[Want], room: Box) -> list[Want]:
    """As much of them as fits with the smallest cards."""

    def overflows(count: int) -> bool:
        return not _shelves(wants[:count], room, LEAST_H, 1)

    while wants and overflows(len(wants)):
        longest = max(it.cards for it in wants)
        if longest == 1:
            return wants[: bisect_left(range(1, len(wants) + 1), True, key=overflows)]
        wants = [it.folded() if it.cards == longest else it for it in wants]
    return wants


def _row_h(row: Sequence[Want], h: float) -> float:
    return h + LABEL_H * any(it.label_w for it in row)


def _shelves(wants: Sequence[Want], room: Box, h: float, squeeze: float) -> list[list[Want]]:
    """Empty if they do not fit."""
    widths = [it.w(h, squeeze) for it in wants]
    if max(widths) > room.w:
        return []

    def filled(most: float) -> list[list[Want]]:
        rows: list[list[Want]] = []
        used = most
        for want, width in zip(wants, widths, strict=True):
            if used + width > most:
                rows.append([])
                used = 0
            rows[-1].append(want)
            used += width + _GAP
        return rows

    rows = filled(room.w)
    if sum(_row_h(row, h) + _GAP / 2 for row in rows) - _GAP / 2 > room.h:
        return []
    # As few rows, but of more even length.
    evener = (filled(room.w * share / 10) for share in range(4, 10) if len(rows) > 1)
    return next((it for it in evener if len(it) == len(rows) and _same_h(it, rows, h)), rows)


def _same_h(one: list[list[Want]], other: list[list[Want]], h: float) -> bool:
    return sum(_row_h(it, h) for it in one) <= sum(_row_h(it, h) for it in other)


def _placed(rows: list[list[Want]], room: Box, h: float, squeeze: float) -> dict[int, Spot]:
    spare = room.h - sum(_row_h(row, h) for row in rows)
    down = min(_GAP * 1.5, spare / max(1, len(rows) - 1))
    y, spots = room.y + (spare - down * (len(rows) - 1)) / 2, {}
    for row in rows:
        widths = [it.w(h, squeeze) for it in row]
        slack = [it.w(h, 0) - width for it, width in zip(row, widths, strict=True)]
        free = room.w - sum(widths) - _GAP * (len(row) - 1)
        share = min(1, free / sum(slack)) if sum(slack) else 0
        widths = [width + more * share for width, more in zip(widths, slack, strict=True)]
        gap = min(_GAP + h * 0.16, (room.w - sum(widths)) / max(1, len(row) - 1))
        x = room.x + (room.w - sum(widths) - gap * (len(row) - 1)) / 2
        for want, width in zip(row, widths, strict=True):
            label = Box(x, y + h, width, LABEL_H) if want.label_w else None
            spots[want.place] = Spot(Box(x, y, width, h), label)
            x += width + gap
        y += _row_h(row, h) + down
    return spots


def text_w(text: str, size: float = 14) -> float:
    """A generous guess, since a table has no font to measure with."""
    return size * sum(map(_em, text)) + 4


def _em(letter: str) -> float:
    if letter >= "\u2e80" or letter in "MW":
        return 1
    if letter in "mw":
        return 0.84
    return 0.34 if letter in " .,’ijlftr" else 0.66 if letter.isupper() else 0.56

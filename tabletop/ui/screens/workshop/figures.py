"""The gallery's numbers: how large each deck is, and how its stats are spread."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.core.geometry import Box
from tabletop.core.kit import CardFace
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.wording import counted
from tabletop.ui.screens.workshop.live import Contents
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import MOST_LISTED, Column, capitalised
from tabletop.ui.toolkit.widgets import Widget, drawn, local

_CHART_W, _CHART_H = 180, 168
_MOST_BARS = 7


def figures(shown: Contents, original: Contents, column: Column) -> Iterator[Widget]:
    for deck, cards in shown.decks.items():
        before = original.decks.get(deck, [])
        total, was = (sum(card.count for card in each) for each in (cards, before))
        yield column.text(capitalised(deck), 24, face="title", gap=2)
        differs = any(card.name in shown.recommended_counts for card in cards)
        summary = f"{counted(total, 'card')} of {counted(len(cards), 'kind')}"
        summary += ", as published." if differs else "."
        change = f" The original has {was:,}." * (total != was)
        yield column.text(summary + change, 17, theme.MUTED, gap=12)
        stats = list(dict.fromkeys(stat for card in cards if card.count for stat in card.stats))
        for stat, box in zip(stats, column.grid(len(stats), _CHART_W, _CHART_H, 12), strict=True):
            yield _chart(stat, _spread(cards, stat), _spread(before, stat), box)
        listed = sorted(cards, key=lambda card: -card.count)[:MOST_LISTED]
        for card, box in zip(listed, column.grid(len(listed), 330, 26, 32, 0), strict=True):
            yield _share(card, total, listed[0].count, box)
        column.take(18)


def _spread(cards: Sequence[CardFace], stat: str) -> Counter[int]:
    """How many copies have each value, among the cards that have this stat."""
    spread: Counter[int] = Counter()
    for card in cards:
        if stat in card.stats and card.count:
            spread[card.stats[stat]] += card.count
    return spread


def _average(spread: Counter[int]) -> str:
    return f"{sum(value * copies for value, copies in spread.items()) / spread.total():.1f}"


def bars(spread: Counter[int]) -> list[tuple[str, int]]:
    """A label and a number of copies for each bar. A wide spread shares bars between values."""
    low, high = min(spread), max(spread)
    step = 1 if high - low < _MOST_BARS else math.ceil((high - low + 1) / 4)
    return [
        (
            str(start) if step == 1 else f"{start}–{start + step - 1}",
            sum(copies for value, copies in spread.items() if start <= value < start + step),
        )
        for start in range(low, high + 1, step)
    ]


def _chart(stat: str, spread: Counter[int], before: Counter[int], box: Box) -> Widget:
    top, plot = local(box).inset(12, 8).cut_top(22)
    note, plot = plot.cut_top(18, 2)
    average = f"Average {_average(spread)}"
    if before and _average(before) != _average(spread):
        average += f" (original {_average(before)})"
    shapes: list[Shape] = [
        Rect(local(box), theme.PAPER_SHADE, radius=12),
        Text(capitalised(stat), top, 17, theme.INK, "title", "left", min_size=14),
        Text(average, note, 14, theme.MUTED, align="left"),
    ]
    heights = bars(spread)
    tallest = max(copies for _, copies in heights)
    for (value, copies), place in zip(heights, plot.columns(len(heights)), strict=True):
        foot, room = place.cut_bottom(20, 2)
        bar = room.cut_bottom(max(2, (room.h - 18) * copies / tallest))[0]
        shapes += [
            Rect(Box.around(bar.centre, min(40, bar.w - 5), bar.h), theme.TEAL, radius=3),
            Text(f"×{copies}", Box(bar.x - 8, bar.y - 18, bar.w + 16, 18), 14, theme.MUTED),
            Text(value, foot.inset(-8, 0), 15, theme.INK, "bold"),
        ]
    return drawn(box, *shapes)


def _share(card: CardFace, total: int, most: int, box: Box) -> Widget:
    name, rest = local(box).cut_left(box.w * 0.44, 6)
    share, rest = rest.cut_right(44)
    count, track = rest.cut_right(34, 4)
    bar = track.inset(0, 8)._replace(w=max(2, track.w * card.count / max(most, 1)))
    return drawn(
        box,
        Text(card.title, name, 15, theme.INK, align="left", min_size=14),
        Rect(bar, theme.TEAL, radius=4),
        Text(str(card.count), count, 15, theme.INK, "bold", "right"),
        Text(f"{card.count / max(total, 1):.0%}", share, 14, theme.MUTED, align="right"),
    )

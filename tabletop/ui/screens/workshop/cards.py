"""The gallery's cards: all of them in a grid."""

from collections.abc import Callable, Iterator
from functools import partial

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W, CardFace
from tabletop.core.shapes import Rect
from tabletop.core.wording import counted
from tabletop.ui.screens.workshop.live import Contents, LiveVersion, card_key
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column, capitalised, tag, tag_width
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local

ByName = Callable[[str], object]

_LEAST_WIDTH = 175
_GAP = 18
_CAPTION = 54
_HEADING = 44
_MARK_COLOURS = {"New": "#8fe3a8", "Changed": theme.PAPER}


class CardGrid:
    """Where each deck's heading and each card goes, from the top of `box` down."""

    def __init__(self, contents: Contents, box: Box) -> None:
        self.headings: list[tuple[str, Box]] = []
        self.cards: list[tuple[CardFace, Box]] = []
        column = Column(box)
        across = max(1, int((box.w + _GAP) // (_LEAST_WIDTH + _GAP)))
        height = box.columns(across, _GAP)[0].w * CARD_H / CARD_W
        for deck, cards in contents.decks.items():
            total = _total(cards, contents.recommended_counts)
            self.headings.append((f"{capitalised(deck)} · {total}", column.take(_HEADING - 10, 10)))
            places = column.grid(len(cards), _LEAST_WIDTH, height, _GAP, _CAPTION + 8)
            self.cards += zip(cards, places, strict=True)
        self._recommended = contents.recommended_counts
        self._end = column.take(0).moved(0, -12)

    def widgets(
        self, live: LiveVersion, near: Box, edit: ByName, try_out: ByName
    ) -> Iterator[Widget]:
        """Only those in `near`, so that a deck of thousands scrolls as lightly as one of ten."""
        for text, box in self.headings:
            yield label(text, box, 21, theme.ON_GROUND, "title")
        for card, box in self.cards:
            if box.bottom > near.y and box.y < near.bottom:
                yield from _card(card, box, live, edit, try_out, self._recommended.get(card.name))
        yield Widget(self._end)


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"


def _total(cards: list[CardFace], recommended: dict[str, set[int]]) -> str:
    published = sum(card.count for card in cards)
    if not any(card.name in recommended for card in cards):
        return f"{published:,} in each" if cards[0].sets > 1 else f"{published:,} in all"
    counts = [recommended.get(card.name, {card.count}) for card in cards]
    others = _span(sum(map(min, counts)), sum(map(max, counts)))
    return f"{published:,} as published, {others} under Recommended"


def _card(
    card: CardFace,
    box: Box,
    live: LiveVersion,
    edit: ByName,
    try_out: ByName,
    recommended: set[int] | None,
) -> list[Widget]:
    key, choose = card_key(card), partial(edit, card.name)
    widgets = [Widget(box, card.front, f"card:{card.deck}:{card.name}", choose, shadow=True)]
    if not (card.count or recommended):
        widgets.append(drawn(box, Rect(local(box), faded(theme.GROUND, 0.6), radius=10)))
    if live.last_save and key in live.last_save.cards:
        ring = box.inset(-7)
        widgets.append(drawn(ring, Rect(local(ring).inset(2), None, theme.ACCENT, 4, 15)))
    copies = counted(card.count, "copy", "copies")
    place, caption = Box(box.x + 4, box.bottom + 8, box.w - 4, 32).cut_right(76, 4)
    action = partial(try_out, card.name)
    widgets += [
        label(copies, caption, 16, theme.ON_GROUND, "bold"),
        button(f"try:{card.name}", "Try", place, action, theme.GROUND_LIGHT, symbol="play"),
    ]
    if recommended:
        text = f"{_span(min(recommended), max(recommended))} under Recommended"
        foot = Box.around((box.centre[0], box.bottom - 3), min(tag_width(text), box.w + 8), 24)
        widgets.append(tag(text, foot, theme.TEAL))
    if mark := live.from_original.cards.get(key):
        corner = Box(box.right - tag_width(mark) + 6, box.y - 14, tag_width(mark), 24)
        widgets.append(tag(mark, corner, _MARK_COLOURS[mark]))
    return widgets

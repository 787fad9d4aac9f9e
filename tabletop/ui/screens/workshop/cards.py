"""The gallery's cards: all of them in a grid, and one of them close up."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W, CardFace
from tabletop.core.shapes import Rect
from tabletop.core.wording import counted
from tabletop.ui.screens.workshop.live import CardKey, Contents, LiveVersion, card_key
from tabletop.ui.shared.faults import the_line
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column, capitalised, tag, tag_width
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local, panel, primary

_LEAST_WIDTH = 175
_GAP = 18
_CAPTION = 38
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
            total = f"{sum(card.count for card in cards):,} in all"
            self.headings.append((f"{capitalised(deck)} · {total}", column.take(_HEADING - 10, 10)))
            places = column.grid(len(cards), _LEAST_WIDTH, height, _GAP, _CAPTION + 8)
            self.cards += zip(cards, places, strict=True)
        self._end = column.take(0).moved(0, -12)

    def widgets(
        self, live: LiveVersion, near: Box, choose: Callable[[CardKey], object]
    ) -> Iterator[Widget]:
        """Only those in `near`, so that a deck of thousands scrolls as lightly as one of ten."""
        for text, box in self.headings:
            yield label(text, box, 21, theme.ON_GROUND, "title")
        for card, box in self.cards:
            if box.bottom > near.y and box.y < near.bottom:
                yield from _card(card, box, live, partial(choose, card_key(card)))
        yield Widget(self._end)


def _card(
    card: CardFace, box: Box, live: LiveVersion, choose: Callable[[], object]
) -> list[Widget]:
    key = card_key(card)
    widgets = [Widget(box, card.front, f"card:{card.deck}:{card.name}", choose, shadow=True)]
    if not card.count:
        widgets.append(drawn(box, Rect(local(box), faded(theme.GROUND, 0.6), radius=10)))
    if live.last_save and key in live.last_save.cards:
        ring = box.inset(-7)
        widgets.append(drawn(ring, Rect(local(ring).inset(2), None, theme.ACCENT, 4, 15)))
    copies = counted(card.count, "copy", "copies")
    caption = Box(box.x, box.bottom + 8, box.w, 22)
    widgets.append(label(copies, caption, 16, theme.ON_GROUND, "bold", "centre"))
    if mark := live.from_original.cards.get(key):
        corner = Box(box.right - tag_width(mark) + 6, box.y - 14, tag_width(mark), 24)
        widgets.append(tag(mark, corner, _MARK_COLOURS[mark]))
    return widgets


class CardScene(Scene):
    """One card, as large as the window allows. It follows saves, as the gallery below does."""

    overlay = True

    def __init__(self, app: Host, live: LiveVersion, key: CardKey, gallery: Scene) -> None:
        super().__init__(app)
        assert live.shown
        self._live, self._gallery = live, gallery
        self._faults = live.faults
        self._cards = live.shown.kit.cards
        self._index = [card_key(card) for card in self._cards].index(key)
        self._words = self.scroller()

    def update(self, seconds: float) -> None:
        self._gallery.update(seconds)
        assert self._live.shown
        cards = self._live.shown.kit.cards
        if not cards or (self._live.is_broken and self._live.faults != self._faults):
            self.app.pop()  # the gallery lists the faults
        elif cards is not self._cards:
            keys, key = [card_key(card) for card in cards], card_key(self._cards[self._index])
            self._index = keys.index(key) if key in keys else min(self._index, len(keys) - 1)
            self._cards = cards
            self.refresh()

    def on_key(self, key: int, modifiers: int) -> None:
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._turn(1 if key == pygame.K_RIGHT else -1)
        else:
            super().on_key(key, modifiers)

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % len(self._cards)
        self.refresh()

    def build(self, area: Box) -> Iterator[Widget]:
        card = self._cards[self._index]
        height = min(area.h - 80, 860)
        front_w = height * CARD_W / CARD_H
        front, side = Box.around(area.centre, front_w + 444, height).cut_left(front_w, 24)
        yield Widget(front, card.front, shadow=True)
        yield panel(side)
        bottom, rest = side.inset(24).cut_bottom(theme.CONTROL, 16)
        back, rest = rest.cut_bottom(140, 16)
        words = self._about(card, Column(rest.cut_right(BAR)[1]))
        yield from self._words.wrap("words", words, rest)
        yield Widget(back._replace(w=back.h * CARD_W / CARD_H), card.back, shadow=True)
        previous, bottom = bottom.cut_left(52, 8)
        following, bottom = bottom.cut_left(52, 12)
        close, place = bottom.cut_right(110, 8)
        yield button("previous", "", previous, lambda: self._turn(-1), symbol="back")
        yield button("next", "", following, lambda: self._turn(1), symbol="next")
        yield label(f"{self._index + 1} of {len(self._cards)}", place, 16, theme.MUTED)
        yield primary("close", "Close", close, self.on_back)

    def _about(self, card: CardFace, column: Column) -> Iterator[Widget]:
        yield column.text(card.name, 28, face="title", gap=4)
        copies = counted(card.count, "copy", "copies")
        yield column.text(f"{capitalised(card.deck)} · {copies}", 17, theme.MUTED, gap=14)
        yield column.text(card.meaning, 19 * self.app.settings.text_size, gap=14)
        assert self._live.shown
        if place := self._live.shown.places.get(card.name):
            yield column.text(f"{place.file.name}, line {place.line}", 16, theme.MUTED, "bold", 6)
            yield the_line(place, column.take(32), len(card.name))

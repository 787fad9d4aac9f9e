"""Cards to look through: a pile on the table, or every card of a game."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Picture, Rect
from tabletop.core.wording import folded, say
from tabletop.ui.toolkit import focus, theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, drawn, field, label, local, panel

_LEAST_WIDTH = 140
_SIDE = 330
_CAPTION = 30
_FEW = 10  # cards, among which nobody needs to search


class Shown(NamedTuple):
    name: str
    meaning: str
    picture: Picture
    copies: int


class CardBrowser(Scene):
    overlay = True

    def __init__(self, app: Host, title: str, cards: Sequence[Shown]) -> None:
        super().__init__(app)
        self.title, self.cards = title, cards
        self._sought = ""
        self._chosen = 0
        self._grid, self._words = self.scroller(), self.scroller()

    def _found(self) -> list[int]:
        words = folded(self._sought).split()
        texts = (folded(f"{card.name} {card.meaning}") for card in self.cards)
        return [index for index, text in enumerate(texts) if all(word in text for word in words)]

    def _seek(self, text: str) -> None:
        self._sought, self._grid.offset = text, 0

    def _choose(self, index: int) -> None:
        self._chosen, self._words.offset = index, 0
        self.refresh()

    def _follow(self, widget: Widget | None) -> None:
        kind, _, index = widget.key.partition(":") if widget else ("", "", "")
        if kind == "card" and int(index) != self._chosen:
            self._choose(int(index))

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        self._follow(self.widget_at(point))

    def on_key(self, key: int, modifiers: int) -> None:
        super().on_key(key, modifiers)
        if key == pygame.K_TAB or key in focus.ARROWS:
            self._follow(self.focused)

    def build(self, area: Box) -> Iterator[Widget]:
        frame, found = area.inset(32, 24), self._found()
        top, rest = frame.inset(24, 18).cut_top(theme.CONTROL, 14)
        close, top = top.cut_right(110, 20)
        side, viewport = rest.cut_right(_SIDE, 12)
        searchable = len(self.cards) > _FEW
        yield panel(frame)
        if searchable:
            sought, top = top.cut_right(260, 10)
            word, top = top.cut_right(70, 10)
            yield label("Find", word, 18, face="bold", align="right")
            yield field("find", self._sought, sought, self._seek, default=True)
        yield label(self.title, top, 28, face="title")
        if found:
            self._chosen = self._chosen if self._chosen in found else found[0]
            yield from self._grid.wrap("cards", self._cells(found, viewport), viewport)
            yield from self._close_up(self.cards[self._chosen], side)
        else:
            text = "No card has those words." if self.cards else "There are no cards here yet."
            yield label(text, rest, 22, theme.MUTED, align="centre")
        yield button("close", "Close", close, self.on_back, theme.ACCENT, default=not searchable)

    def _cells(self, found: Sequence[int], viewport: Box) -> Iterator[Widget]:
        column = Column(viewport.cut_right(BAR)[1].inset(4, 8))
        tallest = max(card.picture.h / card.picture.w for card in self.cards)
        height = _LEAST_WIDTH * min(tallest, 1.5) + _CAPTION
        near = viewport.moved(0, self._grid.offset).inset(0, -height * 1.5)
        for index, cell in zip(
            found, column.grid(len(found), _LEAST_WIDTH, height, 14), strict=True
        ):
            if not near.contains(cell.centre):
                continue
            card, (caption, room) = self.cards[index], cell.cut_bottom(_CAPTION - 6, 6)
            place = room.fit(card.picture.w, card.picture.h)
            if index == self._chosen:
                ring = place.inset(-7)
                yield drawn(ring, Rect(local(ring).inset(2), None, theme.TEAL, 4, 14))
            yield Widget(
                place, card.picture, f"card:{index}", partial(self._choose, index), shadow=True
            )
            copies = say("{copies:# copy|# copies}", copies=card.copies)
            yield label(copies, caption, 15, theme.MUTED, "bold", "centre")
        yield Widget(column.take(0))

    def _close_up(self, card: Shown, box: Box) -> Iterator[Widget]:
        room, words = box.inset(16).cut_top(box.h * 0.54, 12)
        column = Column(words.cut_right(BAR - 16)[1])
        yield drawn(box, Rect(local(box), theme.PAPER_SHADE, radius=14))
        yield Widget(room.fit(card.picture.w, card.picture.h), card.picture, shadow=True)
        texts = [
            column.text(card.name, 23, face="title", gap=6),
            column.text(card.meaning, 17 * self.app.settings.text_size),
        ]
        yield from self._words.wrap("words", texts, words._replace(w=words.w + 14))

"""The log at full size."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Face, Rect, Text
from tabletop.play.match import Match
from tabletop.play.step import Step
from tabletop.ui.screens.table.log_panel import line_height, line_widget
from tabletop.ui.screens.table.story import Line, Recap, newest_first
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Action, Widget, button, drawn, label, local

_WIDTH = 820
_KEY_STEPS = {pygame.K_UP: -56, pygame.K_DOWN: 56, pygame.K_HOME: -math.inf, pygame.K_END: math.inf}


class LogScene(Scene):
    overlay = True

    def __init__(
        self,
        app: Host,
        match: Match,
        steps: Sequence[Step],
        recap: Recap | None,
        retell: Action | None,
    ) -> None:
        """`retell` shows the recap's moves again on the table."""
        super().__init__(app)
        self._match, self._recap, self._retell = match, recap, retell
        self._size = 19 * app.settings.text_size
        self._page = self.scroller()
        self._rows: list[tuple[Line | Recap, Box]] = []
        self._lay_out(list(newest_first(match, steps))[::-1])
        starts = (box.y for row, box in self._rows if row is recap)
        self._page.offset = next(starts, self._height)

    def _face(self, line: Line) -> Face:
        return "bold" if self._recap and self._recap.holds(line) else "text"

    def _lay_out(self, lines: Sequence[Line]) -> None:
        y, width, recap = 6.0, _WIDTH - 56 - BAR, self._recap
        for before, line in zip([None, *lines], lines, strict=False):
            y += 10 * bool(before and before.seat != line.seat)
            if recap and recap.holds(line):
                self._rows.append((recap, Box(0, y, width, self._size * 1.8)))
                y, recap = y + self._size * 1.8 + 10, None
            height = line_height(line, self._face(line), self._size, width)
            self._rows.append((line, Box(0, y, width, height)))
            y += height + 5
        self._height = y

    def on_key(self, key: int, modifiers: int) -> None:
        if key in _KEY_STEPS:
            self.on_scroll(self.app.pointer, _KEY_STEPS[key])
        elif key == pygame.K_l:
            self.on_back()
        else:
            super().on_key(key, modifiers)

    def _watch(self, retell: Action) -> None:
        self.app.pop()
        retell()

    def build(self, area: Box) -> Iterator[Widget]:
        palette = self._match.table.palette
        frame = Box.around(area.centre, _WIDTH, area.h - 48)
        top, viewport = frame.inset(28, 22).cut_top(theme.CONTROL, 14)
        close, top = top.cut_right(110, theme.GAP)
        yield drawn(frame, Rect(local(frame).inset(2), palette.panel, palette.accent, 3, 24))
        yield label("The story so far", top, 28, palette.ink, "title")
        if self._recap and self._retell:
            place, quiet = top.cut_right(190)[0], mix(palette.panel, palette.ink, 0.15)
            yield button(
                "retell",
                "Watch again",
                place,
                partial(self._watch, self._retell),
                quiet,
                symbol="play",
            )
        yield button("close", "Close", close, self.on_back, palette.accent, default=True)
        yield from self._page.wrap("log", self._near(viewport), viewport)

    def _near(self, viewport: Box) -> Iterator[Widget]:
        """Only the lines near the view, since a long game has thousands."""
        table, top = self._match.table, min(self._page.offset, self._height - viewport.h)
        for row, box in self._rows:
            if not -viewport.h < box.y - top < 2 * viewport.h:
                continue
            place = box.moved(viewport.x, viewport.y)
            if isinstance(row, Line):
                yield line_widget(table, row, place, self._face(row), self._size)
            else:
                band = Rect(local(box), faded(table.palette.accent, 0.25), radius=9)
                words = local(box).inset(12, 0)
                yield drawn(
                    place,
                    band,
                    Text(row.title, words, self._size, table.palette.ink, "title", "left"),
                )
        yield Widget(Box(viewport.x, viewport.y + self._height, 0, 0))

"""The log as it lies on the table."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Face, Rect, Text
from tabletop.core.table import AnyTable
from tabletop.play.match import Match
from tabletop.play.step import Step
from tabletop.render.lettering import text_height
from tabletop.ui.screens.table.story import Line, Recap, newest_first
from tabletop.ui.toolkit.widgets import Widget, drawn, icon, local

_EMBLEM = 18
_GAP = 4
_SLACK = 1.9  # that text_height allows: a line that used it would leave a blank one below


class LogPanel:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.back = 0  # lines scrolled
        self._made: tuple[object, list[Widget]] = None, []

    def scroll(self, steps: Sequence[Step], distance: float) -> None:
        by = (3 if abs(distance) > 200 else 1) * (1 if distance < 0 else -1)
        further = islice(newest_first(self._match, steps), max(0, self.back + by) + 1)
        self.back = max(0, len(list(further)) - 1)

    def widgets(
        self, steps: Sequence[Step], box: Box, untold: int, recap: Recap | None, text_size: float
    ) -> list[Widget]:
        """The newest line is at the bottom. The `untold` are left out."""
        showing = self._match.table, len(steps), steps[-1], box, untold, self.back, recap, text_size
        if self._made[0] != showing:
            lines = islice(newest_first(self._match, steps), untold + self.back, None)
            self._made = showing, list(self._widgets(lines, box, recap, 14.5 * text_size))
        return self._made[1]

    def _widgets(
        self, lines: Iterator[Line], box: Box, recap: Recap | None, size: float
    ) -> Iterator[Widget]:
        table = self._match.table
        palette = table.palette
        head, inside = box.inset(10, 6).cut_top(size * 1.4, 4)
        corner, title = head.moved(-box.x, -box.y).cut_right(16, 4)
        band = Box(0, 0, box.w, head.h + 8).inset(3)
        yield drawn(
            box,
            Rect(local(box), faded(palette.panel, 0.94), radius=12),
            Rect(
                band,
                faded(palette.accent if recap else palette.ink, 0.2 if recap else 0.08),
                radius=9,
            ),
            Text(
                recap.title if recap else "Log",
                title.moved(0, -2),
                size,
                palette.ink,
                "bold",
                "left",
                min_size=14,
            ),
            icon("expand", corner.moved(0, -2), palette.ink),
        )
        rows: list[tuple[Line, Face, float]] = []
        room = inside.h + _GAP
        for line in lines:
            newest = not self.back and (not rows or line.step == rows[0][0].step)
            is_news = recap.holds(line) if recap else newest
            face: Face = "bold" if is_news else "text"
            height = min(inside.h, line_height(line, face, size, inside.w))
            room -= height + _GAP
            if room < -0.01:
                break
            rows.append((line, face, height))
        y = inside.y
        for line, face, height in reversed(rows):
            yield line_widget(table, line, Box(inside.x, y, inside.w, height), face, size)
            y += height + _GAP


def line_height(line: Line, face: Face, size: float, width: float) -> float:
    return text_height(line.text, face, size, width - _EMBLEM - 6)


def line_widget(table: AnyTable, line: Line, box: Box, face: Face, size: float) -> Widget:
    palette = table.palette
    ink = palette.ink if face == "bold" else mix(palette.ink, palette.panel, 0.15)
    emblem = Box(0, 2 + (size * 1.2 - _EMBLEM) / 2, _EMBLEM, _EMBLEM)
    words = Box(_EMBLEM + 6, 2, box.w - _EMBLEM - 6 - _SLACK, box.h)
    return drawn(
        Box(box.x, box.y - 2, box.w, box.h + 5),
        None if line.seat is None else table.seat_style(line.seat).emblem.placed(emblem),
        Text(line.text, words, size, ink, face, "left", "top"),
    )

"""A column of buttons over another scene."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, label, panel

_MOST_IN_A_COLUMN = 7


class Entry(NamedTuple):
    """A button that has no place yet."""

    key: str
    text: str
    symbol: str
    action: Action | None


class MenuScene(Scene):
    overlay = True

    def __init__(
        self, app: Host, title: str, entries: Sequence[Entry], note: str = "", usual: int = 0
    ) -> None:
        """`usual` is the entry that Enter gives."""
        self._usual = entries[usual].key
        super().__init__(app)
        self._title, self._entries, self._note = title, entries, note

    def build(self, area: Box) -> Iterator[Widget]:
        """A long menu has two columns under its first entry."""
        columns = 1 if len(self._entries) <= _MOST_IN_A_COLUMN else 2
        count = 1 + math.ceil((len(self._entries) - 1) / columns)
        note_size = 14.5 * self.app.settings.text_size
        note_h = (self._note.count("\n") + 2) * note_size * 1.2 * bool(self._note)
        frame = Box.around(area.centre, 280 + 160 * columns, 96 + 56 * count + note_h)
        title, rest = frame.inset(28, 24).cut_top(40, 16)
        note, rest = rest.cut_bottom(note_h)
        yield panel(frame)
        yield label(self._title, title, 28, face="title", align="centre")
        top, *rows = rest.rows(count, 8)
        places = [top, *(place for row in rows for place in row.columns(columns, 8))]
        for (key, text, symbol, action), place in zip(self._entries, places, strict=False):
            colour = theme.ACCENT if key == self._usual else theme.PAPER_SHADE
            yield button(
                key, text, place, action, colour, symbol=symbol, default=key == self._usual
            )
        yield label(self._note, note, note_size, theme.MUTED, align="centre", valign="bottom")

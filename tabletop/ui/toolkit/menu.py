"""A column of buttons over another scene."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, label, panel


class Entry(NamedTuple):
    """A button that has no place yet."""

    key: str
    text: str
    symbol: str
    action: Action | None


class MenuScene(Scene):
    overlay = True

    def __init__(self, app: Host, title: str, entries: Sequence[Entry], note: str = "") -> None:
        super().__init__(app)
        self._title, self._entries, self._note = title, entries, note

    def build(self, area: Box) -> Iterator[Widget]:
        note_h = 86 * bool(self._note)
        frame = Box.around(area.centre, 440, 96 + 56 * len(self._entries) + note_h)
        title, rest = frame.inset(28, 24).cut_top(40, 16)
        note, rest = rest.cut_bottom(note_h)
        yield panel(frame)
        yield label(self._title, title, 28, face="title", align="centre")
        rows = rest.rows(len(self._entries), 8)
        for (key, text, symbol, action), row in zip(self._entries, rows, strict=True):
            first = row is rows[0]
            yield button(
                key,
                text,
                row,
                action,
                theme.ACCENT if first else theme.PAPER_SHADE,
                symbol=symbol,
                default=first,
            )
        yield label(self._note, note, 14.5, theme.MUTED, align="centre", valign="bottom")

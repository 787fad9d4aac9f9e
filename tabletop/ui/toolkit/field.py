"""A text field's words, with its selection and its caret."""

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.render.fonts import printable
from tabletop.render.lettering import measure
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.caret import Caret, letter_starts

_SIZE = 18
_PADDING = 12
_SELECTED = "#bfe3e6"


def resting_text(text: str, box: Box) -> Picture:
    line = Box(_PADDING, 0, box.w - 2 * _PADDING, box.h)
    return Picture.of(box.w, box.h, Text(text, line, _SIZE, theme.INK, "bold", "left", min_size=14))


class FieldEditor:
    """Of the field that has the focus. Text that is too long slides to keep the caret in sight."""

    def __init__(self, key: str, caret: Caret) -> None:
        self.key, self.caret = key, caret
        self._slid = 0.0

    def place_at(self, x: float, box: Box) -> int:
        text, reach = self.caret.text, x - box.x - _PADDING + self._slid
        return min(letter_starts(text), key=lambda place: abs(_width(text[:place]) - reach))

    def _shown(self) -> tuple[str, int, int, int]:
        """The text with what is being composed, the part of it to mark, and the caret's place."""
        caret, (start, end) = self.caret, self.caret.selection
        if not caret.composing:
            return caret.text, start, end, caret.place
        text = caret.text[:start] + caret.composing + caret.text[end:]
        return text, start, start + len(caret.composing), start + caret.composing_place

    def caret_box(self, box: Box) -> Box:
        text, _, _, place = self._shown()
        reach, room = _width(text[:place]), box.w - 2 * _PADDING
        self._slid = max(0, reach - room, min(self._slid, reach, _width(text) - room))
        return Box(box.x + _PADDING + reach - self._slid, box.y, 2, box.h)

    def picture(self, box: Box) -> Picture:
        text, start, end, _ = self._shown()
        x, middle = self.caret_box(box).x - box.x, box.h / 2
        left = _PADDING - self._slid
        begin, finish = (left + _width(text[:place]) for place in (start, end))
        mark = Rect(Box(begin, middle - 12, finish - begin, 24), _SELECTED, radius=3)
        if self.caret.composing:
            mark = Rect(Box(begin, middle + 11, finish - begin, 2), theme.TEAL)
        unwrapped = Box(left, 0, _width(text) + box.w, box.h)
        return Picture.of(
            box.w,
            box.h,
            mark if start < end else None,
            Text(text, unwrapped, _SIZE, theme.INK, "bold", "left"),
            Rect(Box(x, middle - 11, 2, 22), theme.TEAL),
        )


def _width(text: str) -> float:
    return measure(printable(text), "bold", _SIZE)

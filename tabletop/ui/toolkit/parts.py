"""Small things that the workshop's screens share."""

from collections.abc import Iterable, Iterator

from tabletop.core.colour import Colour, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Face, Rect, Text, disc
from tabletop.core.wording import say
from tabletop.render.lettering import text_height, text_width
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.enlarging import smallest_text
from tabletop.ui.toolkit.widgets import Widget, drawn, label, local

WARNING = "#8a5a00"
MOST_LISTED = 200


class Column:
    """Hands out boxes from the top down, for as long as they are asked for."""

    def __init__(self, box: Box, text_size: float = 1) -> None:
        self.box, self._smallest = box, smallest_text(text_size)
        self.y = box.y

    def take(self, h: float, gap: float = 0) -> Box:
        box = Box(self.box.x, self.y, self.box.w, h)
        self.y += h + gap
        return box

    def grid(
        self, count: int, least_w: float, h: float, gap: float, down: float | None = None
    ) -> list[Box]:
        """As many cells across as fit. `down` is the gap between rows, if it is not `gap`."""
        across = max(1, int((self.box.w + gap) // (least_w + gap)))
        rows = [self.take(h, gap if down is None else down) for _ in range(0, count, across)]
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def text(
        self,
        text: str,
        size: float = 17,
        colour: Colour = theme.INK,
        face: Face = "text",
        gap: float = 8,
    ) -> Widget:
        size = max(size, self._smallest)
        box = self.take(text_height(text, face, size, self.box.w), gap)
        return label(text, box, size, colour, face, valign="top")

    def bullets(self, sentences: list[str], size: float = 17) -> Iterator[Widget]:
        more = len(sentences) - MOST_LISTED
        for sentence in sentences[:MOST_LISTED] + [say("And {more:,} more.", more=more)] * (
            more > 0
        ):
            box = self.take(text_height(sentence, "text", size, self.box.w - 20), 8)
            dot, words = box.cut_left(20)
            yield drawn(dot, disc((5, size * 0.62), 4, theme.TEAL))
            yield label(sentence, words, size, valign="top")


class Flow:
    """Hands out boxes of one height from left to right, line by line."""

    def __init__(self, box: Box, height: float, line: float) -> None:
        self._box, self._height, self._line = box, height, line
        self._x, self._y = box.x, box.y

    @property
    def bottom(self) -> float:
        return self._y + self._height

    def take(self, w: float, gap: float, keep: float = 0) -> Box:
        """`keep` is the width of what must stay on the same line."""
        if self._x + w + keep > self._box.right and self._x > self._box.x:
            self._x, self._y = self._box.x, self._y + self._line
        box = Box(self._x, self._y, min(w, self._box.w), self._height)
        self._x += w + gap
        return box


def tag_width(text: str) -> float:
    return text_width(text, "title", 15) + 18


def tag(text: str, box: Box, colour: Colour) -> Widget:
    pill = local(box)
    return drawn(
        box, Rect(pill, colour, radius=box.h / 2), Text(text, pill, 15, ink_on(colour), "title")
    )


def places_in_row(box: Box, widths: Iterable[float], gap: float = 8) -> Iterator[Box]:
    for width in widths:
        place, box = box.cut_left(width, gap)
        yield place


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]

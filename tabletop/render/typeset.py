"""Breaking text into lines that fit a box. A back end supplies the measuring."""

import re
from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from tabletop.core.fonts import clusters, face_for
from tabletop.core.shapes import Face, Text
from tabletop.render.fonts import printable

LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.68
_SHRINK = 0.93
# Thai, Lao, Tibetan, Burmese, Khmer, Chinese, Japanese, Korean and emoji
_SPACELESS = (
    "[\u0e00-\u109f\u1780-\u17ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
    "\U0001f000-\U0003ffff]"
)
_NEVER_FIRST = "、。，．：；！？）」』】ー々ゃゅょっャュョッำาะ.,:;!?)’”…"
_NEVER_LAST = "（「『【(‘“เแโใไ"
_BREAKS_AFTER = "-–—/\\_"

Measure = Callable[[str, Face, float], float]  # the width of a line at a size


class Line(NamedTuple):
    text: str
    x: float
    baseline: float


class Block(NamedTuple):
    size: float
    face: Face
    lines: list[Line]  # from the top left of the scaled box
    cut: bool  # some of the text did not fit


def typeset(shape: Text, scale: float, measure: Measure) -> Block:
    w, h = shape.box.w * scale, shape.box.h * scale
    size, smallest = shape.size * scale, (shape.min_size or shape.size) * scale
    text = printable(shape.text)
    face = face_for(text, shape.face)
    while True:
        lines = wrap(text, face, size, w, measure)
        room = max(1, int(h / (size * LINE_HEIGHT) + 0.1))
        too_wide = [measure(line, face, size) > w and len(line) > 1 for line in lines]
        fits = len(lines) <= room and not any(too_wide) and _words_whole(text, lines)
        if fits or size <= smallest:
            break
        size = max(smallest, size * _SHRINK)
    cut = len(lines) > room or any(too_wide)
    if len(lines) > room:
        lines[room - 1 :] = [f"{lines[room - 1]} {lines[room]}"]
        too_wide[room - 1 :] = [True]
    lines = [
        _with_ellipsis(line, face, size, w, measure) if is_cut else line
        for line, is_cut in zip(lines, too_wide, strict=True)
    ]

    step = size * LINE_HEIGHT
    top = (h - step * len(lines)) * {"top": 0, "middle": 0.5, "bottom": 1}[shape.valign]
    indent = {"left": 0, "centre": 0.5, "right": 1}[shape.align]
    placed = [
        Line(
            line,
            (w - measure(line, face, size)) * indent,
            top + step * (index + 0.5) + size * _CAP_HEIGHT / 2,
        )
        for index, line in enumerate(lines)
    ]
    return Block(size, face, placed, cut)


def wrap(text: str, face: Face, size: float, width: float, measure: Measure) -> list[str]:
    """A word is never parted, so one that is wider than `width` makes a line that is too."""
    face = face_for(text, face)
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if measure(paragraph, face, size) <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if measure(longer, face, size) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for piece in pieces(word):
                if line and measure(line + piece, face, size) > width:
                    lines.append(line)
                    line = ""
                line += piece
        lines.append(line)
    return lines


def pieces(word: str) -> list[str]:
    """Parted wherever a line may end: after a hyphen or a slash, and in scripts without spaces."""
    found: list[str] = []
    before = ""
    for letter in clusters(word):
        may_break = before and (
            (before in _BREAKS_AFTER and len(found[-1]) > 1)
            or _is_spaceless(before)
            or _is_spaceless(letter)
        )
        if not found or (may_break and letter not in _NEVER_FIRST and before not in _NEVER_LAST):
            found.append("")
        found[-1] += letter
        before = letter
    return found


def _with_ellipsis(line: str, face: Face, size: float, width: float, measure: Measure) -> str:
    letters = clusters(line)

    def shortened(count: int) -> str:
        return "".join(letters[:count]).rstrip() + "…"

    counts = range(1, len(letters) + 1)
    return shortened(bisect(counts, width, key=lambda count: measure(shortened(count), face, size)))


def _words_whole(text: str, lines: list[str]) -> bool:
    return len(text.split()) == sum(len(line.split()) for line in lines)


def _is_spaceless(letter: str) -> bool:
    # Compiling the pattern takes 7 ms, which the launch should not pay.
    return letter >= "\u0e00" and re.match(_SPACELESS, letter) is not None

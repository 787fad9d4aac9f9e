"""Breaking text into lines that fit a box. A back end supplies the measuring."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.core.shapes import Face, Text
from tabletop.render.fonts import printable

LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.68
_SHRINK = 0.93

Measure = Callable[[str, Face, float], float]  # the width of a line at a size


class Line(NamedTuple):
    text: str
    x: float
    baseline: float


class Block(NamedTuple):
    size: float
    lines: list[Line]  # from the top left of the scaled box
    cut: bool  # some of the text did not fit


def typeset(shape: Text, scale: float, measure: Measure) -> Block:
    w, h = shape.box.w * scale, shape.box.h * scale
    size, smallest = shape.size * scale, (shape.min_size or shape.size) * scale
    text = printable(shape.text)
    while True:
        lines = wrap(text, shape.face, size, w, measure)
        room = max(1, int(h / (size * LINE_HEIGHT) + 0.1))
        if size <= smallest or (len(lines) <= room and _words_whole(text, lines)):
            break
        size = max(smallest, size * _SHRINK)
    cut = len(lines) > room
    if cut:
        last = f"{lines[room - 1]} {lines[room]}"
        while last and measure(last + "…", shape.face, size) > w:
            last = last[:-1]
        lines = [*lines[: room - 1], last.rstrip() + "…"]

    step = size * LINE_HEIGHT
    top = (h - step * len(lines)) * {"top": 0, "middle": 0.5, "bottom": 1}[shape.valign]
    indent = {"left": 0, "centre": 0.5, "right": 1}[shape.align]
    placed = [
        Line(
            line,
            (w - measure(line, shape.face, size)) * indent,
            top + step * (index + 0.5) + size * _CAP_HEIGHT / 2,
        )
        for index, line in enumerate(lines)
    ]
    return Block(size, placed, cut)


def wrap(text: str, face: Face, size: float, width: float, measure: Measure) -> list[str]:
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
            # Letter by letter, for long words and for scripts without spaces.
            for letter in word:
                if line and measure(line + letter, face, size) > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines


def _words_whole(text: str, lines: list[str]) -> bool:
    return len(text.split()) == sum(len(line.split()) for line in lines)

"""A rulebook's blocks as strips of picture to stack, on pages or in a scrolling view."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.rulebook import Block, Figure, Heading, Paragraph
from tabletop.core.shapes import Face, Path, Picture, Shape, Text, disc, through
from tabletop.render.fonts import printable
from tabletop.render.typeset import Measure, pieces, wrap

_LEADING = 1.38


@dataclass(frozen=True)
class Style:
    width: float
    size: float
    heading_size: float
    caption_size: float
    figure_scale: float
    ink: Colour
    accent: Colour
    measure: Measure
    heading_face: Face = "title"


class Strip(NamedTuple):
    block: Block
    picture: Picture
    gap: float  # above it, unless it comes first
    figure: tuple[Picture, Box] | None = None  # apart, because a picture is cut off at its edge


class _Word(NamedTuple):
    text: str
    face: Face
    colour: Colour


def strips(blocks: Sequence[Block], figures: Mapping[str, Picture], style: Style) -> list[Strip]:
    found = []
    for block in blocks:
        if isinstance(block, Heading):
            found.append(Strip(block, _heading(block, style), 1.3 * style.size))
        elif isinstance(block, Paragraph):
            gap = (0.3 if block.bullet else 0.55) * style.size
            found.append(Strip(block, _paragraph(block, style), gap))
        elif block.name in figures:  # a version may lack the card that a figure shows
            found.append(_figure(block, figures[block.name], style))
    return found


def _heading(heading: Heading, style: Style) -> Picture:
    size, face = style.heading_size, style.heading_face
    count = len(wrap(printable(heading.text), face, size, style.width, style.measure))
    box = Box(0, 0, style.width, 1.3 * size * count)
    return Picture.of(box.w, box.h, Text(heading.text, box, size, style.accent, face, "left"))


def _figure(figure: Figure, art: Picture, style: Style) -> Strip:
    scale = min(style.figure_scale, style.width / art.w)
    box = Box((style.width - art.w * scale) / 2, 0, art.w * scale, art.h * scale)
    size, width = style.caption_size, 0.9 * style.width
    count = len(wrap(printable(figure.caption), "italic", size, width, style.measure))
    below = Box(0.04 * style.width, box.h + 0.4 * size, 0.92 * style.width, 1.25 * size * count)
    caption = Text(figure.caption, below, size, style.ink, "italic", min_size=0.8 * size)
    return Strip(
        figure, Picture.of(style.width, below.bottom + size / 2, caption), style.size, (art, box)
    )


def _paragraph(paragraph: Paragraph, style: Style) -> Picture:
    size, step = style.size, style.size * _LEADING
    indent = size * 1.3 * (paragraph.bullet or paragraph.ruling)
    lines = list(_lines(_words(paragraph, style), style.width - indent, style))
    shapes: list[Shape] = []
    x, y, reach = 0.45 * size, 0.55 * step, 0.3 * size
    if paragraph.ruling:
        corners = (x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)
        shapes.append(Path(through(corners, closed=True), None, style.accent, 0.11 * size))
    elif paragraph.bullet:
        shapes.append(disc((x, y), 0.16 * size, style.accent))
    for row, line in enumerate(lines):
        x = indent
        for (face, colour), alike in groupby(line, lambda word: (word.face, word.colour)):
            text = "".join(word.text for word in alike)
            # The box is roomy, so that a back end whose letters run wider does not cut them short.
            box = Box(x, row * step, 2 * style.width, step)
            shapes.append(Text(text, box, size, colour, face, "left"))
            x += style.measure(text, face, size)
    return Picture.of(style.width + size, step * len(lines), *shapes)


def _words(paragraph: Paragraph, style: Style) -> Iterator[list[_Word]]:
    """What stays on one line: a word with its punctuation, which may differ in weight."""
    plain: Face = "italic" if paragraph.is_note else "text"
    spans = [_Word(text, "bold" if bold else plain, style.ink) for text, bold in paragraph.spans]
    word: list[_Word] = []
    for span in spans:
        for part in re.findall(r"[^ ]+(?: ×[^ ]+)? *| +", printable(span.text)):
            for piece in _short_enough(part, span.face, style):
                word.append(span._replace(text=piece))
                if piece.endswith(" ") or not part.endswith(piece):
                    yield word
                    word = []
    yield word


def _short_enough(word: str, face: Face, style: Style) -> list[str]:
    too_long = style.measure(word, face, style.size) > style.width / 2
    return pieces(word) if too_long else [word]


def _lines(words: Iterator[list[_Word]], width: float, style: Style) -> Iterator[list[_Word]]:
    line: list[_Word] = []
    used = 0.0
    for word in words:
        needed = sum(style.measure(part.text, part.face, style.size) for part in word)
        if line and used + needed > width:
            yield line
            line, used = [], 0
        line += word
        used += needed
    yield line

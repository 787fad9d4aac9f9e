"""A picture larger than a page, as overlapping parts with marks to join them by."""

import math
from collections.abc import Iterator
from string import ascii_uppercase

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Group, Picture, Rect, Shape, Text, disc
from tabletop.printing.guides import BLACK, FOLD, GREY, HAIRLINE, lines, usable
from tabletop.printing.page import Kind, Page, Stamp, overlay, turned

OVERLAP = 10

_TICK = 2.5
_JOIN = 1.6


def tiled_pages(picture: Picture, name: str, kind: Kind, sheet: Box) -> Iterator[Page]:
    """Parts are lettered across and numbered down. Each lies on its left and upper neighbours."""
    room = usable(sheet).inset(_TICK + 0.5)
    picture = min(picture, turned(picture, 1), key=lambda way: math.prod(_counts(way, room)))
    columns, rows = _counts(picture, room)
    step_x, step_y = (picture.w - OVERLAP) / columns, (picture.h - OVERLAP) / rows
    box = Box.around(room.centre, step_x + OVERLAP, step_y + OVERLAP)
    for row in range(rows):
        for column in range(columns):
            marks = [_trim_marks(box), *_joins(box, column, row, columns, rows)]
            crop = Box(column * step_x, row * step_y, box.w, box.h)
            title = name if columns * rows == 1 else f"{name}, part {_label(column, row)}"
            yield Page(kind, title, sheet, (Stamp(picture, box[:2], crop), overlay(sheet, marks)))


def _counts(picture: Picture, room: Box) -> tuple[int, int]:
    def count(side: float, most: float) -> int:
        return max(1, math.ceil((side - OVERLAP) / (most - OVERLAP)))

    return count(picture.w, room.w), count(picture.h, room.h)


def _label(column: int, row: int) -> str:
    return f"{ascii_uppercase[column % 26] * (column // 26 + 1)}{row + 1}"


def _trim_marks(box: Box) -> Shape:
    ticks = []
    for x, out_x in ((box.x, -1), (box.right, 1)):
        for y, out_y in ((box.y, -1), (box.bottom, 1)):
            ticks.append(((x + 0.5 * out_x, y), (x + _TICK * out_x, y)))
            ticks.append(((x, y + 0.5 * out_y), (x, y + _TICK * out_y)))
    return lines(ticks)


def _joins(box: Box, column: int, row: int, columns: int, rows: int) -> Iterator[Shape]:
    seams: list[tuple[Point, Point]] = []
    if column + 1 < columns:
        flap = box.cut_right(OVERLAP)[0]
        yield from _flap(flap, _label(column + 1, row))
        seams.append(((flap.x, box.y), (flap.x, box.bottom)))
    if row + 1 < rows:
        flap = box.cut_bottom(OVERLAP)[0]
        yield from _flap(flap, _label(column, row + 1))
        seams.append(((box.x, flap.y), (box.right, flap.y)))
    if column:
        seams.append(((box.x, box.y), (box.x, box.bottom)))
    if row:
        seams.append(((box.x, box.y), (box.right, box.y)))
    for start, end in seams:
        yield lines([(start, end)], GREY, FOLD)
        for share in (0.2, 0.8):
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            yield disc((x, y), _JOIN, WHITE, BLACK, HAIRLINE)
            yield lines([((x - _JOIN, y), (x + _JOIN, y)), ((x, y - _JOIN), (x, y + _JOIN))])


def _flap(flap: Box, neighbour: str) -> Iterator[Shape]:
    """The art runs on under the neighbour, so that a wavering cut leaves no white line."""
    upright = flap.h > flap.w
    hidden = (flap.cut_right if upright else flap.cut_bottom)(OVERLAP - 3)[0]
    yield Rect(hidden, faded(WHITE, 0.9))
    box = Box.around((0, 0), max(flap.w, flap.h), 5)
    words = Text(f"Glue part {neighbour} over this strip", box, 3.2, BLACK, "bold")
    yield Group((words,), hidden.centre, angle=-90 if upright else 0)

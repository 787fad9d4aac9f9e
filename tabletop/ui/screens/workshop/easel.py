"""The part of the painter that shows the board and takes the strokes."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import pygame

from tabletop.core.components.grid import Place
from tabletop.core.geometry import Box, Point
from tabletop.core.schema import Problem
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.ui.toolkit import focus, theme
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.ui.toolkit.dropdown import Option
from tabletop.ui.toolkit.parts import WARNING
from tabletop.workshop.editing.boards import Axis, Rows, flipped, mirrored

_LARGEST_CELL = 84
_WHOLE = Box(0, 0, 100, 100)


class Easel:
    def __init__(self, rows: Rows, room: Box, is_hex: bool = False) -> None:
        self.rows, self.width, self.height = rows, len(rows[0]), len(rows)
        self._shift = 0.5 * is_hex  # of every second row, in cells
        across = self.width + self._shift
        self.cell = min(_LARGEST_CELL, int(room.w / across), int(room.h / self.height))
        box = Box.around(room.centre, self.cell * across, self.cell * self.height)
        self.box = box._replace(x=round(box.x), y=round(box.y))

    def cell_box(self, place: Place) -> Box:
        x, y = self.box.x + place[0] * self.cell, self.box.y + place[1] * self.cell
        return Box(x + place[1] % 2 * self._shift * self.cell, y, self.cell, self.cell)

    def place_at(self, point: Point) -> Place | None:
        if not self.box.contains(point):
            return None
        row = int((point[1] - self.box.y) // self.cell)
        column = (point[0] - self.box.x) / self.cell - row % 2 * self._shift
        return self.nearest((int(column), row))

    def nearest(self, place: Place) -> Place:
        return min(max(place[0], 0), self.width - 1), min(max(place[1], 0), self.height - 1)

    def stepped(self, place: Place, arrow: int) -> Place:
        x, y = focus.ARROWS[arrow]
        return self.nearest((place[0] + x, place[1] + y))

    def between(self, start: Point, end: Point) -> set[Place]:
        """A quick stroke leaves no gaps."""
        (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
        steps = int(pygame.Vector2(dx, dy).length() * 3 / self.cell) + 1
        points = ((x + dx * at / steps, y + dy * at / steps) for at in range(steps + 1))
        return {place for point in points if (place := self.place_at(point))}

    def stamps(
        self,
        canvas: Canvas,
        tile: Callable[[str, Box], Stamp],
        marks: Mapping[Place, str],
        problems: Mapping[Place, Problem],
    ) -> Iterator[Stamp]:
        """`marks` are those of the stroke that is being made."""
        for y, row in enumerate(self.rows):
            for x, mark in enumerate(row):
                yield tile(marks.get((x, y), mark), self.cell_box((x, y)).inset(1))
        for place, problem in problems.items():
            yield canvas.stamp(_flag(problem.warning), self.cell_box(place))

    def cursor(self, canvas: Canvas, place: Place) -> Stamp:
        return focus.ring(canvas, self.cell_box(place), theme.ACCENT, 4)


def mirror_options(
    axes: set[Axis], change: Callable[[Callable[[Rows], Rows]], None]
) -> list[Option]:
    """`axes` are those about which each stroke is mirrored. The first two options change them."""

    def both(axis: Axis, text: str) -> Option:
        toggle = partial(axes.symmetric_difference_update, {axis})
        return Option(f"both-{axis}", text, toggle, is_chosen=axis in axes, symbol="brush")

    def copy(axis: Axis, text: str) -> Option:
        action = partial(change, partial(mirrored, axis=axis))
        return Option(f"copy-{axis}", text, action, symbol="copy")

    def flip(axis: Axis, text: str) -> Option:
        action = partial(change, partial(flipped, axis=axis))
        return Option(f"flip-{axis}", text, action, symbol="mirror")

    return [
        both("across", "Paint left and right at once"),
        both("down", "Paint top and bottom at once"),
        copy("across", "Copy the left half onto the right"),
        copy("down", "Copy the top half onto the bottom"),
        flip("across", "Flip left to right"),
        flip("down", "Flip upside down"),
    ]


def _flag(is_warning: bool) -> Picture:
    colour, badge = WARNING if is_warning else theme.DANGER, Box.around((72, 28), 48, 48)
    return Picture.of(
        100,
        100,
        Rect(_WHOLE.inset(6), None, "#ffffff", 12, 10),
        Rect(_WHOLE.inset(6), None, colour, 7, 10),
        disc(badge.centre, 24, colour, "#ffffff", 4),
        Text("!", badge, 38, "#ffffff", "title"),
    )

"""Several cards as they lie together: a combo, or a pair from a pile."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Group, Picture
from tabletop.games.puzzle_species.art.outline import TAB_DEPTH
from tabletop.games.puzzle_species.art.pieces import RIM
from tabletop.games.puzzle_species.content import Creature
from tabletop.games.puzzle_species.rules.grid import STEPS, joining_sides

APART = 1.28  # in card widths: far enough for a tab to touch nothing

Cell = tuple[Creature, float, float]


class Cluster(NamedTuple):
    cells: tuple[Cell, ...]
    bounds: Box  # in millimetres, with every tab

    @classmethod
    def of(cls, cells: Sequence[Cell], also: Sequence[tuple[int, int]] = ()) -> "Cluster":
        """`also` names empty cells to leave room for."""
        boxes = [cell_box(x, y) for x, y in also]
        for creature, x, y in cells:
            w = CARD_W + (TAB_DEPTH if creature.openings.right else 0)
            h = CARD_H + (TAB_DEPTH if creature.openings.bottom else 0)
            boxes.append(cell_box(x, y)._replace(w=w, h=h))
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return cls(tuple(cells), Box(left, top, right - left, bottom - top).inset(-RIM))

    @classmethod
    def pair(cls, creatures: Sequence[Creature]) -> "Cluster":
        """One card or two, in the given order: interlocked if they fit, and apart if not."""
        first, *rest = creatures
        cells: list[Cell] = [(first, 0, 0)]
        for second in rest:
            sides = joining_sides(first, second)
            cells.append((second, *STEPS[sides[0]]) if sides else (second, APART, 0))
        return cls.of(cells)

    @classmethod
    def unrolled(cls, cells: Sequence[Cell]) -> "Cluster":
        """In one row, in this order. Only cards that lay side by side stay interlocked."""
        row: list[Cell] = []
        for index, (creature, x, y) in enumerate(cells):
            step = 0.0
            if index:
                before, last_x, last_y = cells[index - 1]
                is_joined = (last_x + 1, last_y) == (x, y) and before.openings.right
                step = 1 if is_joined or not before.openings.right else APART - 0.06
            row.append((creature, row[-1][1] + step if row else 0, 0))
        return cls.of(row)

    def scale_in(self, box: Box, most: float) -> float:
        return min(box.w / self.bounds.w, box.h / self.bounds.h, most)

    def locate(self, x: float, y: float, box: Box, scale: float) -> Box:
        """A cell's card, once the cluster lies in the middle of `box`."""
        (middle_x, middle_y), (to_x, to_y) = self.bounds.centre, box.centre
        left, top = to_x + (x * CARD_W - middle_x) * scale, to_y + (y * CARD_H - middle_y) * scale
        return Box(left, top, CARD_W * scale, CARD_H * scale)

    def picture(self, face: Callable[[Creature], Picture]) -> Picture:
        """Cards with sockets go first, so that tabs lie over them."""
        left, top = self.bounds.x + RIM, self.bounds.y + RIM
        shapes = (
            Group(face(creature).shapes, (x * CARD_W - left, y * CARD_H - top))
            for creature, x, y in sorted(self.cells, key=lambda cell: -cell[1] - cell[2])
        )
        return Picture.of(self.bounds.w, self.bounds.h, *shapes)


def cell_box(x: float, y: float) -> Box:
    return Box(x * CARD_W, y * CARD_H, CARD_W, CARD_H)

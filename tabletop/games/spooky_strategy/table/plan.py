"""Sharing the window out between the board, the seats and the tray."""

from dataclasses import dataclass
from functools import lru_cache

from tabletop.core.geometry import Box
from tabletop.core.table import MIN_TARGET
from tabletop.games.spooky_strategy.art.board import CELL, board_size, space_box
from tabletop.games.spooky_strategy.board import Board, Space

GAP = 8
SEATS_PER_COLUMN = 6
TALLEST_PANEL = 330


@dataclass(frozen=True, eq=False)
class Plan:
    board: Board
    field: Box  # the room for the board
    ground: Box  # the board itself
    panels: tuple[Box, ...]
    dice: Box
    piles: Box
    log: Box

    @property
    def cell(self) -> float:
        return CELL * self.ground.w / board_size(self.board)[0]

    def space(self, space: Space) -> Box:
        x, y, w, h = (length * self.cell / CELL for length in space_box(self.board, space))
        return Box(self.ground.x + x, self.ground.y + y, w, h)


def target(box: Box) -> Box:
    """Grown, if need be, to be large enough to pick."""
    return Box.around(box.centre, max(box.w, MIN_TARGET), max(box.h, MIN_TARGET))


@lru_cache(maxsize=8)
def plan_for(area: Box, board: Board, seats: int) -> Plan:
    room, size = area.inset(GAP), board_size(board)
    if seats <= SEATS_PER_COLUMN:
        spare = room.w - room.fit(*size).w
        left, rest = room.cut_left(_clamped(spare * 0.52, 250, 340), GAP)
        tray, field = rest.cut_right(_clamped(spare * 0.44, 224, 300), GAP)
        dice, rest = tray.cut_top(150, GAP)
        piles, log = rest.cut_top(196, GAP)
        panels = _column(left, seats, seats)
    else:
        tray_height = _clamped(room.h * 0.17, 112, 170)
        spare = room.w - room.cut_bottom(tray_height, GAP)[1].fit(*size).w
        width = _clamped(spare / 2 - 30, 250, 360)
        left, rest = room.cut_left(width, GAP)
        right, middle = rest.cut_right(width, GAP)
        tray, field = middle.cut_bottom(tray_height, GAP)
        dice, rest = tray.cut_left(124, GAP)
        piles, log = rest.cut_left(330, GAP)
        rows = (seats + 1) // 2
        panels = _column(left, rows, rows) + _column(right, rows, seats - rows)
    return Plan(board, field, field.fit(*size), panels, dice, piles, log)


def _clamped(length: float, least: float, most: float) -> float:
    return round(max(least, min(most, length)))


def _column(box: Box, rows: int, used: int) -> tuple[Box, ...]:
    height = min(box.h, rows * (TALLEST_PANEL + GAP))
    return tuple(Box.around(box.centre, box.w, height).rows(rows, GAP - 2)[:used])

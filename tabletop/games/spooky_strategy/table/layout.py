"""Sharing the window out between the board, the seats and the tray."""

from dataclasses import dataclass

from tabletop.core.geometry import Box
from tabletop.core.ids import Space
from tabletop.games.spooky_strategy.art.board import CELL, MARGIN, board_size
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.table.tablekit.board import BoardPlan

GAP = 8
PILES_IN_A_ROW = 4  # in a tray that stands beside the board
_SEATS_PER_COLUMN = 6
_TALLEST_PANEL = 330
_PILE_W, _PILE_H = 45.5, 82
_TWO_ROWS_H = 32 + 2 * _PILE_H
_WIDE = 1260  # in less, a tray under the board has its piles in two rows
_NARROWEST_PILES, _WIDEST_PILES = 124, 330


@dataclass(frozen=True, eq=False)
class Plan:
    board: Board
    field: Box  # the room for the board
    ground: BoardPlan  # the board itself
    panels: tuple[Box, ...]
    dice: Box
    tray: Box  # for the piles and the log
    is_tray_tall: bool

    @property
    def cell(self) -> float:
        return self.ground.cell

    def space(self, space: Space) -> Box:
        if space != self.board.centre:
            return self.ground.space_box(space)
        first, *_, last = map(self.ground.space_box, self.board.centre_cells * 2)
        return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)

    def piles_and_log(self, piles: int) -> tuple[Box | None, Box]:
        """Only piles that hold cards take room."""
        if not piles:
            return None, self.tray
        if self.is_tray_tall:
            return self.tray.cut_top(32 + _PILE_H * -(-piles // PILES_IN_A_ROW), GAP)
        if self.tray.h >= _TWO_ROWS_H:
            return self.tray.cut_left(12 + _PILE_W * PILES_IN_A_ROW, GAP)
        return self.tray.cut_left(
            _clamped(12 + _PILE_W * piles, _NARROWEST_PILES, _WIDEST_PILES), GAP
        )


def plan_for(area: Box, board: Board, seats: int) -> Plan:
    room, size, is_tray_tall = area.inset(GAP), board_size(board), seats <= _SEATS_PER_COLUMN
    if is_tray_tall:
        spare = room.w - room.fit(*size).w
        left, rest = room.cut_left(_clamped(spare * 0.52, 250, 340), GAP)
        tray, field = rest.cut_right(_clamped(spare * 0.44, 224, 300), GAP)
        dice, tray = tray.cut_top(150, GAP)
        panels = _column(left, seats, seats)
    else:
        tray_height = _clamped(room.h * 0.17, 112, 170) if room.w >= _WIDE else _TWO_ROWS_H
        spare = room.w - room.cut_bottom(tray_height, GAP)[1].fit(*size).w
        width = _clamped(spare / 2 - 30, 250, min(360, (room.w - 716) / 2))
        left, rest = room.cut_left(width, GAP)
        right, middle = rest.cut_right(width, GAP)
        tray, field = middle.cut_bottom(tray_height, GAP)
        dice, tray = tray.cut_left(124, GAP)
        rows = (seats + 1) // 2
        panels = _column(left, rows, rows) + _column(right, rows, seats - rows)
    ground = BoardPlan(board, field, MARGIN / CELL)
    return Plan(board, field, ground, panels, dice, tray, is_tray_tall)


def _clamped(length: float, least: float, most: float) -> float:
    return round(max(least, min(most, length)))


def _column(box: Box, rows: int, used: int) -> tuple[Box, ...]:
    height = min(box.h, rows * (_TALLEST_PANEL + GAP))
    return tuple(Box.around(box.centre, box.w, height).rows(rows, GAP - 2)[:used])

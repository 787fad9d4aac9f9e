"""Where a board's spaces lie. A track snakes to and fro, and a loop goes round a ring."""

from dataclasses import dataclass
from math import ceil, sqrt

from tabletop.core.geometry import Box, Point
from tabletop.model.board import Board

CELL = 100
RIM = 42
HEX_H = CELL * 2 / sqrt(3)
_STRIDE, _LANE = 1.2 * CELL, 1.36 * CELL  # along a track, and from one of its rows to the next
_WIDE = 1.7  # the shape of the room that a board is usually given


@dataclass(frozen=True)
class BoardPlan:
    """In hundredths of a space's width."""

    w: float
    h: float
    boxes: tuple[Box, ...]  # by space

    def fitted(self, room: Box) -> Box:
        return room.fit(self.w, self.h)

    def space_box(self, space: int, board: Box) -> Box:
        """Where a space lies, if the whole board lies in `board`."""
        scale, (x, y, w, h) = board.w / self.w, self.boxes[space]
        return Box(board.x + x * scale, board.y + y * scale, w * scale, h * scale)


def plan_of(board: Board) -> BoardPlan:
    centres = {"square": _square, "hex": _hex, "track": _track, "loop": _loop}[board.shape](board)
    xs, ys = [x for x, _ in centres] or [0], [y for _, y in centres] or [0]
    across = CELL / 2 + RIM
    down = across + (HEX_H - CELL) / 2 * (board.shape == "hex")
    left, top = min(xs) - across, min(ys) - down
    boxes = tuple(Box.around((x - left, y - top), CELL, CELL) for x, y in centres)
    return BoardPlan(max(xs) + across - left, max(ys) + down - top, boxes)


def _square(board: Board) -> list[Point]:
    return [(x * CELL, y * CELL) for x, y in board.cells]


def _hex(board: Board) -> list[Point]:
    return [((x + y % 2 / 2) * CELL, y * HEX_H * 0.75) for x, y in board.cells]


def _track(board: Board) -> list[Point]:
    """Rows that were written as a block keep their length."""
    size = len(board.cells)
    is_block = board.cells == [(at % board.width, at // board.width) for at in range(size)]
    columns = board.width
    if not (is_block and board.height > 1 and 0.8 <= columns / board.height <= 3):
        rows = 1 if size <= 8 else max(2, round(sqrt(size / _WIDE / 1.15)))
        columns = ceil(size / rows)
    spots = (divmod(at, columns) for at in range(size))
    return [((columns - 1 - x if y % 2 else x) * _STRIDE, y * _LANE) for y, x in spots]


def _loop(board: Board) -> list[Point]:
    """Clockwise from the top left. With an odd number, the bottom has one fewer."""
    size = len(board.cells)
    if size < 4:
        return [(0, 0), (_STRIDE, 0), (_STRIDE / 2, _STRIDE)][:size]
    half = ceil(size / 2)
    side = max(0, round((half + 2) / (1 + _WIDE)) - 2)  # between the corners
    top, bottom = half - side, size - half - side
    w, h = (top - 1) * _STRIDE, (side + 1) * _STRIDE
    return [
        *((at * _STRIDE, 0.0) for at in range(top)),
        *((w, (at + 1) * _STRIDE) for at in range(side)),
        *((w - at * w / (bottom - 1), h) for at in range(bottom)),
        *((0.0, h - (at + 1) * _STRIDE) for at in range(side)),
    ]

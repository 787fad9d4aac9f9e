"""Shares the window out by the game's shape alone, so that nothing jumps in play."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, cos, pi, sin, sqrt
from typing import NamedTuple

from tabletop.core.geometry import Box, Point
from tabletop.core.table import MIN_TARGET
from tabletop.table.art.plan import CELL, RIM, BoardPlan

GAP = 10
CHIP_H = 38
_AROUND_A_HAND = 48
_LETTER_AREA = 360  # of the square on a card's height, for each letter of its text
_FEW_PLACES, _GOOD_CELL = 4, 40
_SIDE_W, _LOG_W, _COLUMN_W, _WIDE_COLUMN_W = 224, 250, 310, 560
# By the number of other seats: how many sit at the left and at the right. The rest sit on top.
_AT_EACH_SIDE = (0, 0, 1, 1, 1, 1, 2, 2)


@dataclass(frozen=True)
class Needs:
    seats: int
    near: int  # sits at the bottom
    board: BoardPlan | None
    is_hollow: bool  # the board is a ring
    has_tray: bool  # for the cards that only their holder sees
    letters: int  # in the longest text on a card
    commons: int  # about how many cards wide the places besides the board are
    is_wide: bool  # what lies in the middle wants the sides free
    status_h: Callable[[float], float]  # each of these by width
    strip_h: Callable[[float], float]
    panel_h: Callable[[float, bool], float]  # and by whether it shows places


@dataclass(frozen=True)
class Plan:
    panels: tuple[Box, ...]  # by seat
    middle: Box  # the board's, if there is one
    commons: Box
    status: Box
    strip: Box  # for actions, where the bar has too few buttons
    log: Box
    tray: Box | None
    chooser: Box
    is_round: bool  # the seats sit round the middle, and their panels show their places
    mat: Box | None = None


class Room(NamedTuple):
    """Where the chooser may open."""

    middle: Box  # its button lies at the corner of this, while it is hidden
    chooser: Box
    log: Box
    is_free: bool  # a small one goes wherever it covers least


def ways_to_seats(seats: int, near: int) -> list[Point]:
    """Clockwise from the bottom."""
    angles = (2 * pi * ((seat - near) % seats) / seats for seat in range(seats))
    return [(-sin(angle), cos(angle)) for angle in angles]


def plan_for(needs: Needs, area: Box) -> Plan:
    return (_beside_a_board if needs.board else _round_the_middle)(needs, area.inset(GAP))


def _tray_h(needs: Needs, room: Box) -> float:
    """Taller where cards have much to say, as far as the rest of the table can spare it."""
    for_text = min(_AROUND_A_HAND + sqrt(needs.letters * _LETTER_AREA), room.h * 0.37)
    return max(200, min(280, room.h * 0.3), for_text)


def _cut(cut: Callable[[float, float], tuple[Box, Box]], size: float) -> tuple[Box, Box]:
    return cut(size, GAP if size else 0)


def _round_the_middle(needs: Needs, room: Box) -> Plan:
    tray = None
    if needs.has_tray:
        bottom, room = room.cut_bottom(_tray_h(needs, room), GAP)
        own, bottom = bottom.cut_left(_SIDE_W, GAP)
        log, tray = bottom.cut_right(max(_LOG_W, bottom.w * 0.22), GAP)
    else:
        log, room = room.cut_right(_LOG_W, GAP)
        w = min(room.w, 460)
        own, room = room.cut_bottom(min(150, max(84, needs.panel_h(w, False))), GAP)
        own = Box.around(own.centre, w, own.h)
    others = needs.seats - 1
    at_a_side = 0 if needs.is_wide and others <= 3 else _AT_EACH_SIDE[others]
    lefts, rights, tops = list[Box](), list[Box](), list[Box]()
    if at_a_side:
        left, room = room.cut_left(_SIDE_W, GAP)
        right, room = room.cut_right(_SIDE_W, GAP)
        h = max(84, needs.panel_h(_SIDE_W, True))
        lefts, rights = (
            [Box.around(it.centre, it.w, min(it.h, h)) for it in side.rows(at_a_side, GAP)]
            for side in (left, right)
        )
    if on_top := others - 2 * at_a_side:
        w = min(room.columns(on_top, GAP)[0].w, 640 if needs.has_tray else 460)
        top, room = room.cut_top(min(room.h * 0.36, max(84, needs.panel_h(w, True))), GAP)
        tops = top.spread(on_top, w, GAP)
    around = [own, *reversed(lefts), *tops, *rights]
    panels = tuple(around[(seat - needs.near) % needs.seats] for seat in range(needs.seats))
    mat, middle = room, room.inset(14, 10 if needs.has_tray else 18)
    status, middle = middle.cut_top(needs.status_h(middle.w), 2)
    strip, middle = _cut(middle.cut_bottom, needs.strip_h(middle.w))
    return Plan(panels, middle, middle, status, strip, log, tray, mat, True, mat)


def _beside_a_board(needs: Needs, room: Box) -> Plan:
    column, middle, tray = _column_and_tray(needs, room)
    strip, middle = _cut(middle.cut_bottom, needs.strip_h(middle.w))
    middle, commons = _with_the_board(needs, middle)
    chooser, w, is_in_column = column, column.w, needs.commons > 0 and commons is None
    status_h = min(needs.status_h(w), 72)
    below = 110 + GAP + 100 if is_in_column and w < 440 else 130
    spare = column.h - below - status_h - 2 * GAP
    across = 2 if needs.seats > 1 and (w >= 440 or spare / needs.seats < 66) else 1
    down = ceil(needs.seats / across)
    wanted = max(needs.panel_h(w / across, False), min(96, (spare - 90) / down - 6))
    each = max(MIN_TARGET, min(wanted, (spare + 6) / down - 6))
    seats, column = column.cut_top(down * (each + 6) - 6, GAP)
    status, log = _cut(column.cut_top, status_h)
    if not is_in_column:
        commons = commons or log._replace(h=0)
    elif w >= 440 and log.h < 330:
        log, commons = log.cut_right(max(220, w * 0.46), GAP)
    else:
        commons, log = log.cut_top(min(170, log.h - 110 - GAP), GAP)
    panels = tuple(seats.grid(across, down, 6)[: needs.seats])
    return Plan(panels, middle, commons, status, strip, log, tray, chooser, False)


def _column_and_tray(needs: Needs, room: Box) -> tuple[Box, Box, Box | None]:
    """The tray lies in the column or under the board, whichever leaves the board larger."""
    assert needs.board
    shape, narrow = (needs.board.w, needs.board.h), room.cut_right(_COLUMN_W, GAP)[1]
    if not needs.has_tray:
        most = _WIDE_COLUMN_W if needs.commons or needs.seats > 4 else 400
        return *room.cut_right(min(most, room.w - narrow.fit(*shape).w - GAP), GAP), None
    tray, above = narrow.cut_bottom(_tray_h(needs, room), GAP)
    beside = room.cut_right(440, GAP)[1].fit(*shape)
    if beside.w < above.fit(*shape).w:
        return room.cut_right(_COLUMN_W)[0], above, tray
    w = max(440, min(_WIDE_COLUMN_W + 140, room.w - beside.w - GAP))  # not a hair under 440
    column, middle = room.cut_right(w, GAP)
    tray, column = column.cut_bottom(_tray_h(needs, room), GAP)
    return column, middle, tray


def _with_the_board(needs: Needs, room: Box) -> tuple[Box, Box | None]:
    """The board's room, and that of the other places if they lie inside it or under it."""
    assert needs.board
    board = needs.board.fitted(room)
    if not needs.commons:
        return room, None
    if needs.is_hollow:
        hollow = board.inset((RIM + CELL * 1.35) * board.w / needs.board.w)
        if hollow.w >= 90 * min(needs.commons, 5) and hollow.h >= 110:
            return room, hollow
    spare = room.h - board.h - GAP
    under, above = room.cut_bottom(min(220, max(spare, 150)), GAP)
    cell = needs.board.fitted(above).w / needs.board.w * CELL
    is_worth_it = spare >= 130 or (needs.commons > _FEW_PLACES and cell >= _GOOD_CELL)
    return (above, under) if is_worth_it else (room, None)

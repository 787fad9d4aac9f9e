"""How the table's room is shared out, for any window and any board."""

from typing import NamedTuple

from tabletop.core.geometry import Box

_MARGIN = 12
_GAP = 12
_PLAYED_W = 330
_PLAYED_H = 196
_WIDEST_SIDE = 800
SECOND_HAND_H = 66


class Regions(NamedTuple):
    board: Box
    teams: tuple[Box, ...]
    played: Box
    log: Box
    hand: Box


def share_out(area: Box, columns: float, rows: float, two_hands: bool) -> Regions:
    """The hand goes beside the board or below it, whichever leaves the board larger."""
    room = area.inset(_MARGIN)
    options = (
        _hand_beside(room, columns, rows, two_hands),
        _hand_below(room, columns, rows, two_hands),
    )
    return max(options, key=lambda regions: regions.board.w)


def _hand_beside(room: Box, columns: float, rows: float, two_hands: bool) -> Regions:
    fitted = room.cut_right(590, _GAP)[1].fit(columns, rows)
    side_w = min(room.w - fitted.w - _GAP, _WIDEST_SIDE)
    used = Box.around(room.centre, fitted.w + _GAP + side_w, max(fitted.h, 640))
    side, board = used.cut_right(side_w, _GAP)
    hand_h = 194 + SECOND_HAND_H if two_hands else 214
    teams, rest = side.cut_top(min(196, side.h - hand_h - _PLAYED_H - 2 * _GAP), _GAP)
    hand, middle = rest.cut_bottom(hand_h, _GAP)
    played, log = middle.cut_left(_PLAYED_W, _GAP)
    return Regions(board.fit(columns, rows), tuple(teams.columns(2, _GAP)), played, log, hand)


def _hand_below(room: Box, columns: float, rows: float, two_hands: bool) -> Regions:
    hand_h = 200 + SECOND_HAND_H * two_hands
    fitted = room.cut_right(_PLAYED_W, _GAP)[1].cut_bottom(hand_h, _GAP)[1].fit(columns, rows)
    main_w = max(fitted.w, 600)
    side_w = min(room.w - main_w - _GAP, 460)
    side, main = Box.around(room.centre, main_w + _GAP + side_w, room.h).cut_right(side_w, _GAP)
    hand, board = main.cut_bottom(hand_h, _GAP)
    team_h = min(196, (side.h - _PLAYED_H - 110 - 3 * _GAP) / 2)
    teams, rest = side.cut_top(2 * team_h + _GAP, _GAP)
    played, log = rest.cut_top(_PLAYED_H, _GAP)
    return Regions(board.fit(columns, rows), tuple(teams.rows(2, _GAP)), played, log, hand)

"""How the table is shared out among the slide, the seats, the strip and the log."""

from dataclasses import dataclass, replace

from tabletop.core.geometry import Box
from tabletop.games.real_one.art.board import BARE_MARGIN, BOTTOM, EGG_MARGIN, LEFT, TOP, Slide
from tabletop.games.real_one.rules.board import Board

GAP = 8
STRIP = 80
PANEL_H = 222
LARGEST_CELL = 130
ROOMY_CELL = 44
MOST_STRETCH = 1.25


@dataclass(frozen=True)
class Seating:
    slide: Slide
    stage: Box  # all the room that the slide was given
    strip: Box
    panels: tuple[Box, Box]
    log: Box


def seat_table(board: Board, area: Box) -> Seating:
    """Panels go beside the slide or below it: whichever leaves the larger blocks."""
    room = area.inset(GAP + 2, GAP)
    return max(_beside(board, room), _below(board, room), key=lambda seating: seating.slide.cell)


def _beside(board: Board, room: Box) -> Seating:
    side, rest = room.cut_left(min(max(272, 0.21 * room.w), 380), GAP + 2)
    strip, stage = rest.cut_bottom(STRIP, GAP)
    panels, log = side.cut_top(2 * PANEL_H + GAP, GAP)
    upper, lower = panels.rows(2, GAP)
    return Seating(_slide(board, stage), stage, strip, (upper, lower), log)


def _below(board: Board, room: Box) -> Seating:
    row, rest = room.cut_bottom(PANEL_H, GAP)
    strip, stage = rest.cut_bottom(STRIP, GAP)
    left, right, log = row.columns(3, GAP)
    return Seating(_slide(board, stage), stage, strip, (left, right), log)


def _slide(board: Board, stage: Box) -> Slide:
    roomy = (stage.w - LEFT - EGG_MARGIN) / board.length >= ROOMY_CELL
    right = EGG_MARGIN if roomy else BARE_MARGIN
    w = min((stage.w - LEFT - right) / board.length, LARGEST_CELL)
    h = min((stage.h - TOP - BOTTOM) / board.width, LARGEST_CELL)
    slide = Slide.sized(board, min(w, h * MOST_STRETCH), min(h, w * MOST_STRETCH), right)
    return replace(slide, box=Box.around(stage.centre, slide.box.w, slide.box.h))

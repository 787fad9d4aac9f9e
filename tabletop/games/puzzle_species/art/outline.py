"""A creature's outline, in millimetres on its card.

A tab and the socket that takes it are one curve, a card's width or height apart.
"""

from collections.abc import Sequence
from math import dist

from tabletop.core.geometry import Point
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.games.puzzle_species.looks import Outline
from tabletop.games.puzzle_species.rules.grid import BOTTOM, LEFT, RIGHT, TOP

Corner = tuple[float, float, float]  # x, y, and how far from it the rounding begins
Joints = tuple[Outline | None, ...]  # by side

TAB_DEPTH = 13
BODY_LEFT, BODY_RIGHT, BODY_TOP, BODY_BOTTOM = 5, 58, 16, 84
COLLAR = 15  # half the width of the body where it reaches the top or the bottom edge

# Half of each knob, from its neck to its tip: across, deep, rounding.
_KNOBS: dict[Outline, tuple[Corner, ...]] = {
    "round": ((2.4, 0, 1.6), (2.4, 1.8, 2), (6, 3.4, 9), (6.4, 9, 9), (2.8, 12.2, 9)),
    "square": ((3, 0, 1), (3, 3.4, 0.8), (6.6, 3.4, 1.2), (6.6, 11.4, 1.4)),
    "arrow": ((2.8, 0, 1), (2.8, 4, 0.6), (7.4, 4, 1.2), (0.4, 12.2, 1)),
    "dovetail": ((2.8, 0, 1), (7.4, 11, 2)),
    "diamond": ((2.4, 0, 1), (2.4, 1.6, 0.6), (7, 6, 1.2), (0.4, 12.2, 1)),
    "fork": ((3.4, 0, 1), (7.6, 9, 2), (4, 12.2, 2), (0.4, 6, 1)),
}


def knob(outline: Outline, side: int) -> list[Corner]:
    """From top to bottom, or from left to right. Every knob points right or down."""
    half = _KNOBS[outline]
    whole = [*((-across, deep, soft) for across, deep, soft in half), *reversed(half)]
    if side in (LEFT, RIGHT):
        edge = CARD_W if side == RIGHT else 0
        return [(edge + deep, CARD_H / 2 + across, soft) for across, deep, soft in whole]
    edge = CARD_H if side == BOTTOM else 0
    return [(CARD_W / 2 + across, edge + deep, soft) for across, deep, soft in whole]


def body(joints: Joints) -> str:
    """Path data, clockwise. The body reaches the card's edge on each open side."""
    knobs = [knob(outline, side) if outline else [] for side, outline in enumerate(joints)]
    left, left_soft = (0, 4) if joints[LEFT] else (BODY_LEFT, 14)
    right, right_soft = (CARD_W, 4) if joints[RIGHT] else (BODY_RIGHT, 14)
    corners: list[Corner] = [(left, BODY_TOP, left_soft)]
    if joints[TOP]:
        corners += _collar(BODY_TOP, 0, knobs[TOP])
    corners += [(right, BODY_TOP, right_soft), *knobs[RIGHT], (right, BODY_BOTTOM, right_soft)]
    if joints[BOTTOM]:
        corners += reversed(_collar(BODY_BOTTOM, CARD_H, knobs[BOTTOM]))
    corners += [(left, BODY_BOTTOM, left_soft), *reversed(knobs[LEFT])]
    return rounded(corners)


def _collar(shoulder: float, edge: float, joint: list[Corner]) -> list[Corner]:
    start, end = CARD_W / 2 - COLLAR, CARD_W / 2 + COLLAR
    return [(start, shoulder, 3), (start, edge, 3), *joint, (end, edge, 3), (end, shoulder, 3)]


def rounded(corners: Sequence[Corner]) -> str:
    parts = []
    for index, (x, y, soft) in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        (x0, y0), (x1, y1) = (_towards((x, y), other[:2], soft) for other in (before, after))
        parts.append(f"{x0:.2f} {y0:.2f}Q{x:.2f} {y:.2f} {x1:.2f} {y1:.2f}")
    return "M" + "L".join(parts) + "Z"


def _towards(start: Point, end: Point, reach: float) -> Point:
    share = min(reach / dist(start, end), 0.5)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

"""Sharing out room: tiles on a mat, grids and pages."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from tabletop.core.geometry import Box
from tabletop.core.table import Item, Stage
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.table.drawing import button

T = TypeVar("T")
Size = tuple[float, float]

GAP = 8
PAGER_W = 44
_SLACK = 0.01


def packed(sizes: Sequence[Size], room: Box, gap: float) -> list[Box]:
    """As many as fit, in order, each as high and then as far left as it can go."""
    boxes: list[Box] = []
    corners = [(room.y, room.x)]
    for w, h in sizes:
        for y, x in sorted(corners):
            is_inside = x + w <= room.right + _SLACK and y + h <= room.bottom + _SLACK
            if is_inside and not any(
                x < it.x + it.w and it.x < x + w and y < it.y + it.h and it.y < y + h
                for it in boxes
            ):
                break
        else:
            break
        boxes.append(Box(x, y, w, h))
        corners.remove((y, x))
        corners += [(y, x + w + gap), (y + h + gap, x), (y + h + gap, room.x)]
    return boxes


def all_fit(sizes: Sequence[Size], room: Box, gap: float) -> bool:
    has_area = sum(w * h for w, h in sizes) <= room.w * room.h
    return has_area and len(packed(sizes, room, gap)) == len(sizes)


def pages_of(sizes: Sequence[Size], room: Box, gap: float) -> list[dict[int, Box]]:
    """Each maps an index to its box. One that is too large for the room has a page to itself."""
    pages, done = [], 0
    while done < len(sizes):
        boxes = packed(sizes[done:], room, gap) or [Box(room.x, room.y, *sizes[done])]
        pages.append(dict(enumerate(boxes, done)))
        done += len(boxes)
    return pages or [{}]


def best_grid(count: int, box: Box, shape: Size, gap: float) -> list[Box]:
    """The cells of the grid in which things of this shape come out largest."""

    def size(columns: int) -> float:
        return min(box.w / columns / shape[0], box.h / ceil(count / columns) / shape[1])

    columns = max(range(1, count + 1), key=size)
    return box.grid(columns, ceil(count / columns), gap)[:count]


def chunks(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[at : at + size] for at in range(0, max(len(things), 1), size)]


def paged(
    style: Style, pages: Sequence[T], name: str, stage: Stage, box: Box
) -> tuple[T, list[Item]]:
    """The page that is turned to, and at the right of `box` a button that turns to the next."""
    if len(pages) == 1:
        return pages[0], []
    at = int(stage.peeks.get(name, "0")) % len(pages)
    where = Box.around((box.right - PAGER_W / 2, box.centre[1]), PAGER_W, max(min(box.h, 56), 40))
    turn = (name, str((at + 1) % len(pages)))
    return pages[at], [button(style, f"page:{name}", where, f"{at + 1}/{len(pages)}\n›", peek=turn)]

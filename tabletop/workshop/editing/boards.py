"""Painting, resizing and mirroring a board's rows."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from tabletop.core.components.checks import ROWS
from tabletop.core.components.grid import Place
from tabletop.core.schema import Problem
from tabletop.language.files import Content
from tabletop.language.reading.declarations import PLAIN_SPACE

NO_SPACE = " "  # on a board of a game in the language

Rows = tuple[str, ...]
Axis = Literal["across", "down"]


def ground_of(rows: Sequence[str]) -> str:
    """The commonest kind of space."""
    return Counter("".join(rows)).most_common(1)[0][0]


def ground_in(content: Any) -> str:
    """What a new row is made of."""
    return PLAIN_SPACE if isinstance(content, Content) else ground_of(content.board.rows)


def as_read(rows: Rows) -> Rows:
    """Without the blanks around a board, which the loader drops."""
    return tuple(textwrap.dedent("\n".join(map(str.rstrip, rows))).strip("\n").splitlines())


def squared(rows: Sequence[str], ground: str) -> Rows:
    width = max([1, *map(len, rows)])
    return tuple(row.ljust(width, ground) for row in rows or [""])


def painted(rows: Rows, places: Iterable[Place], mark: str) -> Rows:
    wanted = set(places)
    return tuple(
        "".join(mark if (x, y) in wanted else old for x, old in enumerate(row))
        for y, row in enumerate(rows)
    )


def twins(rows: Rows, place: Place, axes: Iterable[Axis]) -> set[Place]:
    """The place, and its mirror images."""
    places = {place}
    if "across" in axes:
        places |= {(len(rows[0]) - 1 - x, y) for x, y in places}
    if "down" in axes:
        places |= {(x, len(rows) - 1 - y) for x, y in places}
    return places


def flipped(rows: Rows, axis: Axis) -> Rows:
    return rows[::-1] if axis == "down" else tuple(row[::-1] for row in rows)


def mirrored(rows: Rows, axis: Axis) -> Rows:
    """The first half is copied onto the second."""
    if axis == "across":
        return _turned(mirrored(_turned(rows), "down"))
    half = len(rows) // 2
    return (*rows[: len(rows) - half], *rows[:half][::-1])


def resized(rows: Rows, axis: Axis, by: Literal[1, -1], ground: str) -> Rows:
    """By one row or column at the end. An edge of one kind, such as a finish line, stays last."""
    if axis == "across":
        return _turned(resized(_turned(rows), "down", by, ground))
    has_edge = len(rows) > 1 and len(set(rows[-1])) == 1 and ground not in rows[-1]
    body, edge = (rows[:-1], rows[-1:]) if has_edge else (rows, ())
    if by < 0:
        return (*body[:-1], *edge) or rows
    # A line that runs right across the board goes on into the new row.
    lines = zip(body[-1], _turned(body), strict=True)
    return (*body, "".join(ground if ground in line else mark for mark, line in lines), *edge)


def _turned(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def place_of(problem: Problem) -> Place | None:
    match problem.path[len(ROWS) :] if problem.path[: len(ROWS)] == ROWS else ():
        case (int(row), int(column)):
            return column, row
    return None

"""Faults that any game's cards or board may have."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from tabletop.core.components.grid import Grid
from tabletop.core.ids import Space
from tabletop.core.schema import (
    MAX_BOARD_SIDE,
    MAX_CARDS,
    CardEntry,
    Problem,
    SpaceEntry,
)
from tabletop.core.wording import say

ROWS = ("board", "rows")
SPACES = ("board", "spaces")


def check_cards(lists: Mapping[str, Sequence[CardEntry]], name_room: int) -> Iterator[Problem]:
    """`lists` are those of cards.yaml, by key. `name_room` is how many letters a title holds."""
    names = set()
    for key, entries in lists.items():
        for index, entry in enumerate(entries):
            path = ("cards", key, index, "name")
            if entry.name in names:
                message = "two cards are called {name}; rename one, or raise the other's count"
                yield Problem(path, say(message, name=entry.name))
            names.add(entry.name)
            if len(entry.name) > name_room:
                message = "this name will not fit on its card; keep it to {room} letters"
                yield Problem(path, say(message, room=name_room), warning=True)


def check_total(lists: Mapping[str, Sequence[CardEntry]]) -> Iterator[Problem]:
    """For lists that count toward the limit together."""
    total = sum(entry.count for entries in lists.values() for entry in entries)
    if total > MAX_CARDS:
        message = "{total:,} cards are over the limit of {limit:,}; lower some counts"
        yield Problem(("cards", next(iter(lists))), say(message, total=total, limit=MAX_CARDS))


def check_shape(
    rows: Sequence[str],
    least: int = 1,
    most_columns: int = MAX_BOARD_SIDE,
    most_rows: int = MAX_BOARD_SIDE,
) -> Iterator[Problem]:
    """The commonest length is taken to be the intended one, so the odd row gets the blame."""
    lengths = [len(row) for row in rows]
    width = max(lengths, key=lengths.count, default=0)
    if not (least <= width <= most_columns and least <= len(rows) <= most_rows):
        message = (
            "the board has {rows:# row|# rows} of {width}; "
            "draw {least} to {most_rows} rows, each {least} to {most_columns} characters long"
        )
        limits = {"least": least, "most_rows": most_rows, "most_columns": most_columns}
        yield Problem(ROWS, say(message, rows=len(rows), width=width, **limits))
    for index, length in enumerate(lengths):
        if length != width:
            message = (
                "this row has {length:# character|# characters} and others have {width}; "
                "make all rows equally long"
            )
            column = max(min(length - 1, width), 0)
            yield Problem((*ROWS, index, column), say(message, length=length, width=width))


def check_marks(
    rows: Sequence[str], built_in: Collection[str], spaces: Mapping[str, SpaceEntry]
) -> Iterator[Problem]:
    """Every character means something, and every kind under `spaces` is drawn somewhere."""
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            if mark not in built_in and mark not in spaces:
                message = "“{mark}” is not a kind of space; use {known:or}, or add it under spaces"
                known = [*built_in, *spaces]
                yield Problem((*ROWS, row, column), say(message, mark=mark, known=known))
    for mark, space in spaces.items():
        path = (*SPACES, mark)
        if len(mark) != 1 or mark.isspace():
            yield Problem(path, "a kind of space needs one character to draw it with, such as #")
        elif mark in built_in:
            message = "{mark} already means something on this board; choose another character"
            yield Problem(path, say(message, mark=mark))
        elif not any(mark in row for row in rows):
            message = "no space is {name!a}, so it never acts; draw one ({mark} in board.yaml)"
            yield Problem(path, say(message, name=space.name, mark=mark), warning=True)


def problem_at(grid: Grid, space: Space, message: str, warning: bool = False) -> Problem:
    column, row = grid.places[space]
    return Problem((*ROWS, row, column), message, warning)


def loops(starts: Iterable[Space], sent_to: Callable[[Space], Iterable[Space]]) -> list[Space]:
    """One space of each ring in which landing on a space sends a piece on to the next."""
    onward = {space: set(sent_to(space)) for space in starts}
    found, seen = [], set()
    for start in onward:
        if start in seen:
            continue
        reached: set[Space] = set()
        queue = [start]
        for space in queue:
            fresh = onward.get(space, set()) - reached
            reached |= fresh
            queue += fresh
        if start in reached:
            found.append(start)
            seen |= reached
    return found

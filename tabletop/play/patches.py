"""The difference between two JSON values, so that a save holds each step's changes alone.

A patch is a list of edits. `[path, value]` sets a value, `[path]` removes a key, and
`[path, start, stop, items]` replaces a stretch of a list. A path lists keys and indexes.
"""

from collections.abc import Iterator
from typing import Any

Edit = list[Any]
_Path = tuple[str | int, ...]

_ITEMS_LIKE_AN_EDIT = 10  # numbers in a list take as much room as one edit


def difference(old: Any, new: Any, path: _Path = ()) -> Iterator[Edit]:
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in old if key in new]
        if kept != list(new)[: len(kept)]:  # the rules may go by the keys' order
            yield [path, new]
            return
        yield from ([(*path, key)] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [(*path, key), value]
            elif old[key] != value or isinstance(value, dict):
                yield from difference(old[key], value, (*path, key))
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        yield from _list_difference(old, new, path)
    elif old != new:
        yield [path, new]


def _list_difference(old: Any, new: Any, path: _Path) -> Iterator[Edit]:
    shorter = min(len(old), len(new))
    start = shorter
    if old[:shorter] != new[:shorter]:
        start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    if len(old) == len(new) and start < shorter:
        changed = [index for index in range(start, shorter) if old[index] != new[index]]
        is_sparse = (len(changed) - 1) * _ITEMS_LIKE_AN_EDIT < changed[-1] - start
        if is_sparse or isinstance(new[start], dict | list | tuple):
            for index in changed:
                yield from difference(old[index], new[index], (*path, index))
        else:
            yield [path, start, changed[-1] + 1, new[start : changed[-1] + 1]]
    elif start < max(len(old), len(new)):
        tail = 0
        while tail < shorter - start and old[-1 - tail] == new[-1 - tail]:
            tail += 1
        yield [path, start, len(old) - tail, new[start : len(new) - tail]]


def patched(value: Any, patch: list[Edit]) -> Any:
    """Leaves `value` as it is, and shares with it all that did not change."""
    for path, *change in patch:
        value = _edited(value, path, change)
    return value


def _edited(value: Any, path: list[Any], change: list[Any]) -> Any:
    if not path:
        if len(change) == 1:
            return change[0]
        start, stop, items = change
        return value[:start] + items + value[stop:]
    key, *rest = path
    value = value.copy()
    if rest or len(change) == 3:
        value[key] = _edited(value[key], rest, change)
    elif change:
        value[key] = change[0]
    else:
        del value[key]
    return value

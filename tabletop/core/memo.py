"""Caches. Each belongs to an object, such as a match's rules or table, and ends with it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Key = TypeVar("Key")
Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")


class Memo(dict[Key, Value]):
    """A table that fills itself. A hit costs no more than any dict look-up."""

    def __init__(self, work_out: Callable[[Key], Value], limit: int = 5000) -> None:
        self._work_out = work_out
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Cache:
    """`cache(draw, w, h)` is `draw(w, h)`, worked out once. The least recently used goes first."""

    def __init__(self, limit: int = 1024) -> None:
        self._limit = limit
        self._known: dict[Hashable, Any] = {}

    def __call__(self, make: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
        key, known = (make, arguments), self._known
        value: Value = known.pop(key) if key in known else make(*arguments)
        known[key] = value
        if len(known) > self._limit:
            del known[next(iter(known))]
        return value

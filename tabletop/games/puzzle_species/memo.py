"""A table that fills itself: a hit costs no more than any dict look-up."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    def __init__(self, work_out: Callable[[Key], Value], limit: int = 5000) -> None:
        self._work_out = work_out
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._work_out(key)
        return value

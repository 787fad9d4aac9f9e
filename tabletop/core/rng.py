"""SplitMix64: one integer of state, and the same numbers on every platform."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1
_STEP, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class Rng(Struct, dict=True):
    state: int
    # Cards drawn by rules in Python. It is no field, so it is neither saved, compared nor copied.
    draws = 0

    @staticmethod
    def seeded(seed: int) -> "Rng":
        """The dice of a new game."""
        return Rng(derive_seed(seed))

    def copy(self) -> "Rng":
        return Rng(self.state)

    def has_revealed(self, before: "Rng") -> bool:
        """Since it was copied from `before`. Undo and previews stop there."""
        return self.state != before.state or self.draws > 0

    def next(self) -> int:
        self.state = mixed = (self.state + _STEP) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * _FIRST_MIX) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return (self.next() * bound) >> 64

    def fraction(self) -> float:
        return (self.next() >> 11) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[(self.next() * len(options)) >> 64]

    def shuffle(self, items: list[Any]) -> None:
        last = len(items)
        for number in self._next_many(max(last - 1, 0)):
            other = (number * last) >> 64
            last -= 1
            items[last], items[other] = items[other], items[last]

    def _next_many(self, count: int) -> tuple[int, ...]:
        """As `count` calls of `next`, but faster: one long integer holds each in 128 bits."""
        ones, steps, mask, layout = _lanes(count)
        mixed = ((self.state & _MASK) * ones + steps) & mask
        mixed = ((mixed ^ (mixed >> 30)) & mask) * _FIRST_MIX & mask
        mixed = ((mixed ^ (mixed >> 27)) & mask) * _SECOND_MIX & mask
        self.state = (self.state + count * _STEP) & _MASK
        return layout.unpack((mixed ^ (mixed >> 31)).to_bytes(layout.size, "little"))


@lru_cache(256)
def _lanes(count: int) -> tuple[int, int, int, struct.Struct]:
    layout = struct.Struct("<" + "Q8x" * count)
    ones = int.from_bytes(layout.pack(*[1] * count), "little")
    steps = int.from_bytes(layout.pack(*range(1, count + 1)), "little") * _STEP
    return ones, steps, ones * _MASK, layout


def derive_seed(*parts: int) -> int:
    """A seed of its own for each combination of numbers, such as a run and a game within it."""
    seed = 0
    for part in parts:
        seed = Rng((seed ^ part) & _MASK).next()
    return seed

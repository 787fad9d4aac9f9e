"""SplitMix64: one integer of state, and the same numbers on every platform."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Rng(Struct):
    state: int

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return (self.next() * bound) >> 64

    def fraction(self) -> float:
        return (self.next() >> 11) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[(self.next() * len(options)) >> 64]

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = (self.next() * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]


def derive_seed(*parts: int) -> int:
    """A seed of its own for each combination of numbers, such as a run and a game within it."""
    seed = 0
    for part in parts:
        seed = Rng((seed ^ part) & _MASK).next()
    return seed

"""The helpers that compiled phrases call."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, combinations, count
from math import comb
from typing import TypeVar

from tabletop.core.rng import Rng
from tabletop.model.inventory import NONE
from tabletop.model.limits import MAX_MOVES, MAX_WORK, STEP_WORK
from tabletop.model.state import Trouble

Values = Sequence[int]
Sized = TypeVar("Sized", bound=Sequence[object])


class TroubleError(Exception):
    """The game cannot go on. The course ends it, with this as the reason."""

    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


class Work:
    """What one move may still do, so that no content can hang the app."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = MAX_WORK

    def renew(self) -> None:
        """Before a phrase is read outside a move."""
        self.left = MAX_WORK

    def do(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TroubleError("loop")

    def over(self, values: Sized) -> Sized:
        self.left -= len(values) + 2
        if self.left < 0:
            raise TroubleError("loop")
        return values

    def rounds(self, most: int | None = None) -> Iterator[None]:
        for _ in count() if most is None else range(most):
            self.do(STEP_WORK)
            yield


def first(values: Values, otherwise: int) -> int:
    return values[0] if values else otherwise


def listed(value: int) -> Values:
    return () if value == NONE else (value,)


def nth(values: Values, number: int, otherwise: int) -> int:
    return values[number - 1] if 0 < number <= len(values) else otherwise


def at_random(values: Values, amount: int, rng: Rng) -> Values:
    left = list(values)
    return [left.pop(rng.below(len(left))) for _ in range(min(amount, len(left)))]


def once_each(lists: Iterable[Values]) -> Values:
    return tuple(dict.fromkeys(chain.from_iterable(lists)))


def kept(values: Values, others: Values | set[int], is_among: bool) -> Values:
    among = others if isinstance(others, set) else set(others)
    return [value for value in values if (value in among) == is_among]


def best(pairs: Sequence[tuple[int, int]]) -> Values:
    """Each pair is an amount, and what has it."""
    most = max(pairs)[0] if pairs else 0
    return [value for amount, value in pairs if amount == most]


def largest_set(values: Values) -> int:
    return max(Counter(values).values(), default=0)


def longest_run(values: Values) -> int:
    lengths: dict[int, int] = {}
    for value in sorted(set(values)):
        lengths[value] = lengths.get(value - 1, 0) + 1
    return max(lengths.values(), default=0)


def divided(one: int, other: int) -> int:
    return one // other if other else 0


def modulo(one: int, other: int) -> int:
    return one % other if other else 0


def numbers(low: int, high: int) -> Values:
    if high - low >= MAX_MOVES:
        raise TroubleError("crowded")
    return range(low, high + 1)


def is_empty(places: Sequence[Values], place: int) -> bool:
    """A space beyond the board's edge is not."""
    return place != NONE and not places[place]


def distinct(values: Values, likeness: Callable[[int], Hashable]) -> Values:
    """The first of each sort, since picking either of two copies is one move."""
    firsts: dict[Hashable, int] = {}
    for value in values:
        firsts.setdefault(likeness(value), value)
    return list(firsts.values())


def choices(
    values: Values, fewest: int, most: int, likeness: Callable[[int], Hashable] | None
) -> list[tuple[int, ...]]:
    """Each way to pick several."""
    sizes = range(max(fewest, 0), min(most, len(values)) + 1)
    if likeness is None:
        if any(comb(len(values), size) > MAX_MOVES for size in sizes):
            raise TroubleError("crowded")
        return few_enough([*chain.from_iterable(combinations(values, size) for size in sizes)])
    alike: dict[Hashable, list[int]] = {}
    for value in values:
        alike.setdefault(likeness(value), []).append(value)
    found: list[tuple[int, ...]] = [()]
    left = len(values)
    for copies in alike.values():
        left -= len(copies)
        found = few_enough(
            [
                (*some, *copies[:more])
                for some in found
                for more in range(
                    max(fewest - left - len(some), 0), min(most - len(some), len(copies)) + 1
                )
            ]
        )
    return sorted((it for it in found if len(it) in sizes), key=len)


def few_enough(moves: Sized) -> Sized:
    if len(moves) > MAX_MOVES:
        raise TroubleError("crowded")
    return moves

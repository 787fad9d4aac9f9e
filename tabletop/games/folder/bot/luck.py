"""What can come of a move: each fall of a few dice, or a sample of many."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any, TypeVar

from tabletop.core.rng import Rng
from tabletop.language.course import Course
from tabletop.model.state import Move, State

T = TypeVar("T")
_TOO_MANY = 1_000_000


class Dice(Rng):
    """It gives the `loaded` numbers first, and notes how many ways each draw could have gone."""

    loaded: Sequence[int] = ()
    ways: tuple[int, ...] = ()

    def below(self, bound: int) -> int:
        at = len(self.ways)
        self.ways += (bound,)
        return self.loaded[at] % bound if at < len(self.loaded) else (self.next() * bound) >> 64

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, items: list[Any]) -> None:
        self.ways += (_TOO_MANY,)
        Rng.shuffle(self, items)


def after(course: Course, state: State, move: Move, dice: Rng) -> State:
    course.apply(state := state.copy(), dice, move, None)
    return state


def is_free_of_luck(course: Course, state: State, move: Move) -> bool:
    """Dice that open the next turn are no part of a move."""
    later, turns = state.copy(), []

    class Watched(Dice):
        def below(self, bound: int) -> int:
            turns.append(later.turn)
            return Dice.below(self, bound)

        def shuffle(self, items: list[Any]) -> None:
            turns.append(later.turn)
            Dice.shuffle(self, items)

    course.apply(later, Watched(0), move, None)
    return state.turn not in turns


def every_fall(course: Course, state: State, move: Move, seen: Dice, most: int) -> list[State]:
    """Equally likely states, or none if there would be too many. `seen` has made the move once."""
    if prod(seen.ways) > most:
        return []
    falls = product(*map(range, seen.ways))
    return [after(course, state, move, Dice(seen.state, loaded=fall)) for fall in falls]

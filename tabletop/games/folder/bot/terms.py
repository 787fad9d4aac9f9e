"""One part of how well each seat stands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.messages import Message
from tabletop.language.course import Course
from tabletop.language.tree import Phrase
from tabletop.model.state import State

Read = Callable[[State, int], float]


@dataclass(frozen=True, slots=True)
class Term:
    """A value of 1 is about one usual gain in what the game is played for."""

    values: Callable[[State], Sequence[float]]  # by seat
    praise: Message  # for a move that raises it
    is_subtle: bool = False  # `easy` misses it
    is_relative: bool = False  # the praise also holds if the rivals' values fall
    praised: Callable[[State], Sequence[float]] | None = None  # if it speaks of only a part


def reader(course: Course, amount: Phrase) -> Read:
    read = course.machine.reading(amount)
    return lambda state, seat: read(state, None, seat)


def for_each_seat(course: Course, read: Read, weight: float, praise: Message) -> Term:
    seats = range(course.parts.seats)
    return Term(lambda state: [weight * read(state, seat) for seat in seats], praise)

"""Compiled lists of effects, the questions that they ask, and the move that answers one."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.vocabulary import Cause, Who
from tabletop.core.ids import Seat

CHAIN_LIMIT = 30  # times that effects may set off further effects, in one move
YES = 0  # the only option of a question that is just "do you want to?"
CONFIRM = "confirm"  # `Question.what` of such a question


class Choose(Struct, frozen=True):
    """The one move that answers any effect's question."""

    option: int | None  # None declines


@dataclass(frozen=True, slots=True)
class Program:
    """The effects of one card or space that share a trigger."""

    number: int
    name: str  # of the card or space
    holder: str
    trigger: str
    lines: tuple[Line, ...]
    announced: bool


@dataclass(frozen=True, slots=True)
class Question:
    seat: Seat
    program: Program
    line: Line
    what: str  # `Target.what`, `Ask.what` or `CONFIRM`
    options: Sequence[int]
    may_decline: bool
    cause: Cause
    target: Who | None  # known once the action's own question is asked
    amount: int = 0  # likewise

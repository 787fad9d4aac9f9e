"""One moment of a game."""

from typing import TYPE_CHECKING, Literal, Self, TypeVar

from msgspec import Struct

from tabletop.model.inventory import NONE

Value = int | tuple[int, ...]  # one number, thing, place or seat, or several
# An action's number and then a value for each of its picks. Plain tuples, for speed.
Move = tuple[Value, ...]
ANSWER = -1  # in place of an action: (ANSWER, value) answers the question
DECLINE: Move = (-2,)

# Where the course goes on once no step is under way.
Stage = Literal[
    "begin",
    "round",
    "phase",
    "start",
    "first",
    "turns",
    "act",
    "acted",
    "unseal",
    "turn over",
    "next",
    "phase over",
    "repeat",
    "round over",
    "rest",
    "over",
]
Carried = tuple[tuple[int, ...], int, int, int]  # things, source, target and turn
Trouble = Literal["stuck", "loop", "crowded"]  # no move; no end to a move; too many moves


class Frame(Struct, frozen=True, gc=False, array_like=True):
    """Steps that are still to run."""

    at: str  # the way to them in the content, so that a save outlives a change of the compiler
    values: tuple[Value, ...]  # of the names that they can use, in the order of their naming


class Question(Struct, frozen=True, gc=False):
    """A choice in the middle of some steps."""

    frame: Frame  # goes on with the answer. `Script.asking[frame.at]` is the step that asks
    seat: int
    options: tuple[Value, ...]  # of a `pick`, its values; otherwise numbers from 0
    may_decline: bool = False
    shown: tuple[int, ...] = ()  # of a `show`: the cards to look at, before answering 0


class Timer(Struct, frozen=True, gc=False):
    """A change of a counter that wears off."""

    slot: int
    change: int
    seat: int  # whose turns count; NONE for everyone's
    turns: int  # that have still to begin


class Result(Struct, frozen=True, gc=False):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str  # a key of `Script.reasons`, or a `Trouble`
    seat: int = NONE  # on whose account it ended; in trouble, who was to act


class State(Struct, dict=True):
    """It holds the secrets too. Tables and bots get one from `Knowledge.seen`, which has none."""

    places: list[tuple[int, ...]]  # the things in each, the top one last
    where: list[int]  # each thing's place
    owners: list[int]  # each thing's seat. A card in a shared place is whoever's it last was
    numbers: list[int]  # by `Parts.slots`
    ground: tuple[int, ...]  # each space's kind
    pools: tuple[tuple[int, ...], ...]  # see `Knowledge`
    seat: int  # whose turn it is
    first: int
    last: int  # who had the last turn
    stage: Stage = "begin"
    round: int = 0
    phase: int = 0
    turn: int = 0
    waiting: int = 0  # a bit for each seat that has yet to have a turn in this phase
    cut: Literal["", "phase", "round"] = ""  # what a step has ended early
    taken: tuple[int, ...] = ()  # the actions of this turn
    goes_on: bool = False  # the turn does not end with this action
    next: int = NONE  # who has been named to play next
    again: int = 0  # extra turns that the seat is owed
    direction: int = 1
    out: tuple[int, ...] = ()  # knocked out, in that order
    skips: tuple[int, ...] = ()  # a seat once for each turn that it will miss
    timers: tuple[Timer, ...] = ()
    stack: tuple[Frame, ...] = ()  # the last runs first
    question: Question | None = None
    sealed: tuple[tuple[int, Move], ...] = ()  # by seat, choices that wait for the others'
    result: Result | None = None
    turned_up: tuple[int, ...] = ()  # in a host, the kind of card last played of each added deck

    # These are no fields, so they are neither saved, compared nor copied.
    if TYPE_CHECKING:
        legal: list[Move] | None = None  # the legal moves, once they are known
        actor: int = 0  # who is making the move that is under way
        carried: list[Carried] | None = None  # if set, it gets each move of cards, secret or not
    else:
        legal, actor, carried = None, 0, None

    def copy(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.places, twin.where = self.places[:], self.where[:]
        twin.owners, twin.numbers = self.owners[:], self.numbers[:]
        return twin


AState = TypeVar("AState", bound=State)  # a host's has more fields

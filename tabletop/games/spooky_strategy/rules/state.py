"""The state of play, and the moves."""

from typing import TYPE_CHECKING, Literal, NewType

from msgspec import Struct

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.games.spooky_strategy.content import Stats
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.lasting import Lasting
from tabletop.model.state import State

Part = NewType("Part", int)  # an index into `BoardFile.parts`
Task = Literal["roll", "walk", "fight", "loot"]  # "fight" is all that follows the walk

STAT_PILE = "stat"
ATK, DEF, SP = range(3)  # indices into `Stats`


class Monster(Struct, frozen=True, gc=False):
    """What one seat has collected, and its stats as they stand. It is read from the state."""

    atk: int
    defence: int
    sp: int
    parts: tuple[Card, ...]
    boosts: tuple[Card, ...]  # stat cards
    kills: int
    deaths: int
    wounds: int  # DEF that can be healed. Counted only where there are `SpookyState.sheets`

    @property
    def stats(self) -> Stats:
        return Stats(self.atk, self.defence, self.sp)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.parts + self.boosts


class Change(Struct, frozen=True):
    """A change of a stat that will wear off."""

    seat: Seat
    stat: int
    amount: int
    turns: int | None  # ends of the seat's turns still to come; None ends with the fight


class Fight(Struct, frozen=True):
    defender: Seat
    blows: int = 0  # they land at the same time, and are shown one after the other


class Trail(Struct, frozen=True, gc=False):
    seat: Seat
    start: Space
    end: Space
    detour: tuple[Space, ...] = ()  # the whole way, if it is not the usual one


class SpookyState(State):
    """Cards, pawns, stats and the turn are in the model's fields: see equipment.py."""

    if TYPE_CHECKING:
        seat: Seat
        first: Seat

    task: Task = "roll"
    dice: tuple[int, ...] = ()  # the faces of the last roll
    trail: Trail | None = None  # the last walk
    shown: Card | None = None  # a card that is being taken
    foes: tuple[Seat, ...] = ()  # still to be fought this turn
    fight: Fight | None = None
    pacesetter: Seat | None = None  # the first to hold half a body
    returns_on: tuple[int | None, ...] = ()  # by seat, its first turn after its last death
    # By seat: starting stats, cards and lasting gains. None where cards only ever add to stats.
    sheets: tuple[Stats, ...] = ()
    changes: tuple[Change, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    rolled_again: int = 0  # times in this turn


class Roll(Struct, frozen=True):
    pass


class Walk(Struct, frozen=True):
    to: Space


class Attack(Struct, frozen=True):
    seat: Seat


class Steal(Struct, frozen=True):
    kind: Kind


class Spare(Struct, frozen=True):
    pass


OwnMove = Roll | Walk | Attack | Steal | Spare | Choose
Move = OwnMove | Answer

"""The state of play, and the moves."""

from typing import ClassVar, Literal, NewType

from msgspec import Struct

from tabletop.core.effects.runner import Choose, Frame
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.games.spooky_strategy.content import Stats

Part = NewType("Part", int)  # an index into `BoardFile.parts`
Phase = Literal["roll", "walk", "fight", "loot", "over"]

STAT_PILE = "stat"
ATK, DEF, SP = range(3)  # indices into `Stats`


class Monster(Struct, frozen=True, gc=False):
    """What one seat has collected, and its stats as they stand."""

    atk: int
    defence: int
    sp: int
    parts: tuple[Card, ...] = ()
    boosts: tuple[Card, ...] = ()  # stat cards
    kills: int = 0
    deaths: int = 0
    returns_on: int | None = None  # the number of its first turn after its last death

    @property
    def stats(self) -> Stats:
        return Stats(self.atk, self.defence, self.sp)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.parts + self.boosts


class Sheet(Struct, frozen=True, gc=False):
    """What a monster's stats are worked out from, with content that can lower or change them."""

    atk: int  # starting stats, cards and lasting gains
    defence: int
    sp: int
    wounds: int = 0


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


class Public(Struct):
    logged_when_set: ClassVar = (
        "pending",
        "sheets",
        "changes",
        "skips",
        "extra_rolls",
        "rolled_again",
    )

    pawns: list[Space]
    monsters: list[Monster]
    piles: list[int]  # how many cards of each part still lie in its section
    first: Seat
    seat: Seat
    turn: int = 1
    phase: Phase = "roll"
    dice: tuple[int, ...] = ()  # the last roll
    trail: Trail | None = None  # the last walk
    shown: Card | None = None  # a card on its way to its taker
    foes: tuple[Seat, ...] = ()  # still to be fought this turn
    fight: Fight | None = None
    lost: tuple[Card, ...] = ()  # the stat cards of victims
    pacesetter: Seat | None = None  # the first to hold half a body
    pending: tuple[Frame, ...] = ()
    sheets: tuple[Sheet, ...] = ()  # by seat; none where cards only ever add to stats
    changes: tuple[Change, ...] = ()
    skips: tuple[Seat, ...] = ()  # a seat for each turn that it will miss
    extra_rolls: tuple[Seat, ...] = ()  # a seat for each roll that it is owed
    rolled_again: int = 0  # times in this turn

    def copy(self) -> "Public":
        twin: Public = self.__copy__()  # type: ignore[attr-defined]
        twin.pawns = self.pawns[:]
        twin.monsters = self.monsters[:]
        twin.piles = self.piles[:]
        return twin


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


Move = Roll | Walk | Attack | Steal | Spare | Choose

"""The state of play, the moves, and prepared positions."""

from typing import Literal

from msgspec import Struct

from tabletop.core.ids import Card, Seat
from tabletop.core.schema import Section
from tabletop.games.spooky_strategy.board import Space

Phase = Literal["roll", "walk", "fight", "loot", "over"]
STAT_PILE = "stat"


class Monster(Struct, frozen=True):
    """What one seat has collected."""

    atk: int
    defence: int
    sp: int
    parts: tuple[Card, ...] = ()
    boosts: tuple[Card, ...] = ()  # stat cards
    kills: int = 0
    deaths: int = 0
    returns_on: int | None = None  # the number of its first turn after its last death


class Fight(Struct, frozen=True):
    defender: Seat
    blows: int = 0  # they land at the same time, and are shown one after the other


class Trail(Struct, frozen=True):
    seat: Seat
    start: Space
    end: Space


class State(Struct):
    pawns: list[Space]
    monsters: list[Monster]
    piles: list[int]  # how many cards of each part still lie in its section
    first: Seat
    seat: Seat
    turn: int = 1
    phase: Phase = "roll"
    dice: tuple[int, ...] = ()  # the last roll
    trail: Trail | None = None  # the last walk
    shown: Card | None = None  # a card on its way to the mover
    foes: tuple[Seat, ...] = ()  # still to be fought this turn
    fight: Fight | None = None
    lost: tuple[Card, ...] = ()  # the stat cards of victims
    pacesetter: Seat | None = None  # the first to hold half a body

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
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
    kind: int


class Spare(Struct, frozen=True):
    pass


Move = Roll | Walk | Attack | Steal | Spare


class Standing(Section, frozen=True, kw_only=True):
    at: tuple[int, ...] = ()  # column and row, from 0; none for the centre
    cards: tuple[str, ...] = ()
    wounds: int = 0  # DEF already lost


class Position(Section, frozen=True, kw_only=True):
    seats: tuple[Standing, ...] = ()
    to_act: int = 0
    dice: tuple[int, ...] = ()  # already rolled
    on_top: tuple[str, ...] = ()  # cards that lie on top of their piles, topmost first

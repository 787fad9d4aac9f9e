"""One entry of a match's history."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Outcome
from tabletop.core.table import Player

State = tuple[Any, Rng]


@dataclass(slots=True, eq=False)
class Step:
    """A decision and the state after it. The first step is the deal, and has no seat."""

    seat: Seat | None
    move: str
    events: tuple[Event, ...]
    reveals: bool
    state: State | Callable[[], State]  # a long save's states are unpacked when they are wanted
    by: Player | None = None  # who made it; unknown in a save of format 1
    sentences: tuple[str, ...] = ()  # in place of events, in a save of format 1
    ending: Outcome | None = None  # of a game that was given up, or agreed drawn
    packed: bytes | None = field(default=None, repr=False)  # its line in a save
    seated: tuple[Player, ...] = field(default=(), repr=False)  # as it was made; not in a save

    def _unpacked(self) -> State:
        if callable(self.state):
            self.state = self.state()
        return self.state

    @property
    def public(self) -> Any:
        return self._unpacked()[0]

    @property
    def rng(self) -> Rng:
        return self._unpacked()[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and self._facts() == other._facts()

    def _facts(self) -> tuple[object, ...]:
        told = self.events, self.sentences
        return self.seat, self.move, told, self.reveals, self._unpacked(), self.by, self.ending

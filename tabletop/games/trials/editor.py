"""Changing a position: on the state that it lays out, which is then written down again."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic

from tabletop.core.ids import Seat
from tabletop.core.trial import Position
from tabletop.core.wording import capitalised
from tabletop.language.arranging import usual_owner
from tabletop.language.positions import Names
from tabletop.language.tree import Script
from tabletop.model.inventory import NONE, Counter
from tabletop.model.parts import Parts
from tabletop.model.state import State


class PositionEditor(ABC, Generic[Position]):
    def __init__(self, script: Script, parts: Parts, names: Names) -> None:
        self.script, self.parts, self.names = script, parts, names
        self._last: tuple[Position, State] | None = None

    @abstractmethod
    def _laid(self, position: Position) -> State: ...

    @abstractmethod
    def _written(self, position: Position, s: State) -> Position:
        """`s` is a change of what the position lays out."""

    @abstractmethod
    def _is_shown(self, place: int) -> bool:
        """Of a place off the board."""

    def is_free(self, thing: int) -> bool:
        """A host's own things are for its own trial to move."""
        return True

    def is_open(self, counter: Counter) -> bool:
        """The same, for its own counters."""
        return True

    def state(self, position: Position) -> State:
        """Do not change it."""
        if self._last is None or self._last[0] is not position:
            self._last = position, self._laid(position)
        return self._last[1]

    def changed(self, position: Position, change: Callable[[State], object]) -> Position:
        change(s := self.state(position).copy())
        return self._written(position, s)

    def copies(self, kind: int) -> list[int]:
        return [thing for thing, its in enumerate(self.parts.kind_of) if its == kind]

    def put(self, s: State, thing: int, place: int, under: bool = False) -> None:
        parts, source = self.parts, s.where[thing]
        s.places[source] = tuple(it for it in s.places[source] if it != thing)
        s.places[place] = (thing, *s.places[place]) if under else (*s.places[place], thing)
        s.where[thing] = place
        if thing >= parts.cards:
            return
        owner, is_hidden = usual_owner(parts, thing, place), parts.seers[place] != parts.everyone
        # In a trick, a card is whoever's it came from.
        s.owners[thing] = owner if owner != NONE or is_hidden else s.owners[thing]
        for name, counter in parts.inventory.counters.items() if is_hidden else ():
            if counter.scope == "thing":
                s.numbers[slot := parts.slots[name][thing]] = parts.start_of(counter, thing)
                s.timers = tuple(it for it in s.timers if it.slot != slot)

    def in_sight(self) -> Iterator[tuple[int, str, Seat | None]]:
        """The places off the board that the game uses, each with its title and its seat."""
        for place, (_, owner, _) in enumerate(self.parts.places):
            if place >= len(self.parts.inventory.ground) and self._is_shown(place):
                name = self.names.places[place]
                title = name if owner == NONE else name.rpartition(" of player ")[0]
                yield place, capitalised(title), None if owner == NONE else Seat(owner)

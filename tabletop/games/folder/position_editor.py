"""Changing a position: on the state that it lays out, which is then written down again."""

from collections.abc import Callable, Iterator

from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.wording import capitalised
from tabletop.language.arranging import laid, usual_owner
from tabletop.language.describing import described
from tabletop.language.positions import Position
from tabletop.language.rules import ScriptRules
from tabletop.model.inventory import (
    BOX,
    NONE,
)
from tabletop.model.state import State


class PositionEditor:
    def __init__(self, rules: ScriptRules) -> None:
        self._rules = rules
        self._course, self._parts, self._names = rules.course, rules.parts, rules.position_names
        self._box = rules.parts.members(BOX)[0]
        self._last: tuple[Position, State] | None = None

    def state(self, position: Position) -> State:
        """Do not change it."""
        if self._last is None or self._last[0] is not position:
            self._last = position, laid(self._course, self._names, position, Rng(0), None)
        return self._last[1]

    def changed(self, position: Position, change: Callable[[State], object]) -> Position:
        change(s := self.state(position).copy())
        return described(self._course, self._names, s)

    def copies(self, kind: int) -> list[int]:
        return [thing for thing, its in enumerate(self._parts.kind_of) if its == kind]

    def put(self, s: State, thing: int, place: int, under: bool = False) -> None:
        parts, source = self._parts, s.where[thing]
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
        for place, (family, owner, _) in enumerate(self._parts.places):
            is_used = family.name in self._rules.script.in_use or place == self._box
            if is_used and place >= len(self._parts.inventory.ground):
                name = self._names.places[place]
                title = name if owner == NONE else name.rpartition(" of player ")[0]
                yield place, capitalised(title), None if owner == NONE else Seat(owner)

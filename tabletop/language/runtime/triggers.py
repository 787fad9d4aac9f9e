"""Setting off the effects of cards, pieces and spaces. They go on the stack, the first on top."""

from collections.abc import Sequence

from tabletop.language.tree import Program, Script
from tabletop.model.inventory import NONE
from tabletop.model.parts import Parts
from tabletop.model.state import Frame, State, Value


def push(s: State, at: str, values: tuple[Value, ...]) -> None:
    s.stack += (Frame(at, values),)


def key_of(program: Program, trigger: str) -> str:
    return f"{'/'.join(map(str, program.path))}:{trigger}"


def triggers_of(program: Program) -> set[str]:
    return {*program.by_trigger, *(["play"] if program.cost else [])}


class Triggers:
    def __init__(self, script: Script, parts: Parts) -> None:
        self._parts, self._spaces = parts, len(script.inventory.ground)
        # By trigger and then by thing, or by kind of space: where its frame goes on.
        self._things: dict[str, dict[int, str]] = {}
        self._grounds: dict[str, dict[int, str]] = {}
        for thing, kind in enumerate(parts.kind_of):
            for trigger in triggers_of(program) if (program := script.programs.get(kind)) else ():
                self._things.setdefault(trigger, {})[thing] = key_of(script.programs[kind], trigger)
        for kind, program in script.space_programs.items():
            for trigger in program.by_trigger:
                self._grounds.setdefault(trigger, {})[kind] = key_of(program, trigger)
        self.in_use = {*self._things, *self._grounds}
        self.on_arrival = bool(self.in_use & {"take", "land", "pass"})

    def _of_thing(self, s: State, trigger: str, thing: int, me: int) -> None:
        if at := self._things.get(trigger, {}).get(thing):
            push(s, at, (me, thing))

    def _of_space(self, s: State, trigger: str, space: int, thing: int, me: int) -> None:
        if 0 <= space < self._spaces and (
            at := self._grounds.get(trigger, {}).get(s.ground[space])
        ):
            push(s, at, (me, space, thing))

    def play(self, s: State, me: int, card: int) -> None:
        self._of_thing(s, "play", card, me)

    def arrive(self, s: State, me: int, things: Sequence[int]) -> None:
        for thing in reversed(things):
            place = s.where[thing]
            if place < self._spaces:
                self._of_thing(s, "land", thing, _owner(s, thing, me))
                self._of_space(s, "land", place, thing, _owner(s, thing, me))
            elif (owner := self._parts.place_owners[place]) != NONE and self._parts.places[
                place
            ].family.seen_by != "nobody":
                self._of_thing(s, "take", thing, owner)

    def walk(self, s: State, me: int, thing: int, way: Sequence[int]) -> None:
        self.arrive(s, me, [thing] if way else [])
        for space in reversed(way[:-1]):
            self._of_space(s, "pass", space, thing, _owner(s, thing, me))

    def timed(self, s: State, trigger: str, seat: int | None) -> None:
        """Of a seat's things, or of all. A card acts only face up, and not among the discards."""
        parts = self._parts
        for thing in reversed(self._things.get(trigger, {})):
            family, owner, _ = parts.places[s.where[thing]]
            is_out = family.seen_by != "everyone" or not family.in_play or family.name == "discards"
            owner = (
                owner if thing < parts.cards and s.where[thing] >= self._spaces else s.owners[thing]
            )
            if not is_out and owner not in s.out and (seat is None or owner in (seat, NONE)):
                self._of_thing(s, trigger, thing, s.seat if owner == NONE else owner)
        for space in (
            reversed(range(self._spaces)) if seat is not None and trigger in self._grounds else ()
        ):
            for thing in s.places[space]:
                if s.owners[thing] == seat:
                    self._of_space(s, trigger, space, thing, seat)


def _owner(s: State, thing: int, otherwise: int) -> int:
    return otherwise if s.owners[thing] == NONE else s.owners[thing]

"""From a written position to the numbers of a state."""

from tabletop.language.positions import (
    Lasting,
    Names,
    Position,
    Thing,
    Written,
    refused,
)
from tabletop.model.counting import Counting
from tabletop.model.inventory import (
    FACE,
    ROLL,
    Sort,
)
from tabletop.model.parts import Parts
from tabletop.model.state import State, Timer


class Numbers:
    """Counters, marks and dice."""

    def __init__(self, parts: Parts, counting: Counting, names: Names, s: State) -> None:
        self._parts, self._counting, self._names, self._s = parts, counting, names, s

    def of_thing(self, thing: int, written: Thing) -> None:
        parts, names, s = self._parts, self._names, self._s
        given = {**written.counters, **dict.fromkeys(written.marks, 1)}
        if given and thing < parts.cards and parts.seers[s.where[thing]] != parts.everyone:
            message = "{name} is hidden, so it can have no counters or marks"
            raise refused(message, name=written.name)
        for name, value in given.items():
            self._set(names.slot_of_thing(name, thing), value, name)
        for name in written.held_in:
            for slot in names.slots_of(name):
                if parts.slot_holders[slot][0].sort is not Sort.THING:
                    raise refused("{name} cannot hold a card or a piece", name=name)
                s.numbers[slot] = thing
        for lasting in written.lasting:
            self._time(names.slot_of_thing(lasting.counter, thing), lasting)

    def of_table(self, position: Position) -> None:
        parts, names, s = self._parts, self._names, self._s
        for name, faces in position.dice.items():
            kind = names.kind(name)
            dice = [it for it in range(parts.things) if parts.kind_of[it] == kind]
            dice = [it for it in dice if parts.kind(it).faces]
            if len(faces) > len(dice):
                message = "the game has {count:no die|only # die|only # dice} called {name}"
                raise refused(message, count=len(dice), name=name)
            for die, face in zip(dice, faces, strict=False):
                self._set(parts.slots[FACE][die], face, name)
                if s.numbers[parts.slots[FACE][die]] not in parts.kind(die).faces:
                    raise refused("{name} has no face {face}", name=name, face=face)
        if position.dice:
            kinds = set(map(names.kind, position.dice))
            shown = (
                parts.slots[FACE][it] for it, kind in enumerate(parts.kind_of) if kind in kinds
            )
            s.numbers[parts.slots[ROLL][0]] = sum(s.numbers[slot] for slot in shown)
        for name, value in {**position.counters, **dict.fromkeys(position.marks, 1)}.items():
            for slot in names.slots_of(name):
                self._set(slot, value, name)
        for lasting in position.lasting:
            for slot in names.slots_of(lasting.counter):
                self._time(slot, lasting)
        for slot, (counter, holder) in enumerate(parts.slot_holders):
            is_card = counter.scope == "thing" and holder < parts.cards
            if is_card and parts.seers[s.where[holder]] != parts.everyone:
                s.numbers[slot] = parts.start_of(counter, holder)

    def _set(self, slot: int, written: Written, name: str) -> None:
        counter, holder = self._parts.slot_holders[slot]
        value = self._names.value(counter, written)
        low, high = (0, 1) if counter.is_mark else (counter.low, counter.high)
        if value != self._parts.start_of(counter, holder):
            if low is not None and value < low:
                raise refused("{name} is at least {low}", name=name, low=low)
            if high is not None and value > high:
                raise refused("{name} is at most {high}", name=name, high=high)
        self._s.numbers[slot] = value

    def _time(self, slot: int, lasting: Lasting) -> None:
        seat = self._counting.holders_seat(self._s, slot)
        self._s.timers += (Timer(slot, lasting.change, seat, lasting.turns),)

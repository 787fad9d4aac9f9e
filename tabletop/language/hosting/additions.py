"""In a host's position, what the designer has added: read from a state, and laid on one."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tabletop.core.rng import Rng
from tabletop.core.schema import Section
from tabletop.language.arranging import Layout, home_of, lay_ground
from tabletop.language.compiler.machine import Machine
from tabletop.language.describing import changed_ground, listed, with_numbers
from tabletop.language.hosting.guarding import Ownership
from tabletop.language.notation import Notation
from tabletop.language.position_numbers import Numbers
from tabletop.language.positions import Names, Position, Thing, refused
from tabletop.language.tree import Script
from tabletop.model.inventory import BOX, NONE, ROLL, SPACE
from tabletop.model.parts import Parts
from tabletop.model.state import State

_THE_GAMES_TO_SAY = ("player", "phase", "turn", "taken", "first")


class HostPosition(Section, frozen=True, kw_only=True):
    """A game's subclass adds the keys for what is its own."""

    added: Position | None = None


class Additions:
    """Each method takes a state in which the game has laid out its own part."""

    def __init__(
        self, machine: Machine, notation: Notation, own: Ownership, counters: Sequence[str]
    ) -> None:
        """`counters` are the designer's counters and marks."""
        self.script, self.parts = machine.script, machine.parts
        self.names, self._counting = Names(self.parts, notation), machine.flow.counting
        self.own_things, self.counters = own.things, counters
        self._own_places = own.places
        # Those off the board in which the game's own rules have nothing.
        self.places = {
            at
            for at, it in enumerate(self.parts.places)
            if it.family.in_play and it.family.name != SPACE and not own.places[at]
        }
        self._slots = [slot for slot in range(len(self.parts.slot_holders)) if self._has(slot)]

    def _has(self, slot: int) -> bool:
        counter, holder = self.parts.slot_holders[slot]
        if counter.scope == "thing" and counter.entry is None:  # a face or a facing
            return not self.own_things[holder]
        return counter.name in self.counters or (counter.name == ROLL and counter.entry is None)

    def described(self, s: State, base: State) -> Position:
        """What `s` has, and `base` lacks, which is the game's own part of it."""
        parts, timers = self.parts, [it for it in s.timers if it not in base.timers]
        table, things = with_numbers(parts, self.names, s, self._slots, timers)
        places = {}
        for place, name in enumerate(self.names.places):
            is_in_play = parts.places[place].family.in_play
            if there := [
                it
                for it in s.places[place]
                if not self.own_things[it] or place in self.places or (it in things and is_in_play)
            ]:
                places[name] = listed(parts, self.names, s, place, there, things)
        waiting = [seat + 1 for side, seat in enumerate(parts.captains) if s.waiting >> side & 1]
        return Position(
            bare=True,
            round=s.round or None,
            waiting=None if s.waiting == base.waiting else tuple(waiting),
            next=None if s.next in (base.next, NONE) else s.next + 1,
            again=0 if s.again == base.again else s.again,
            reversed=s.direction != base.direction,
            out=() if s.out == base.out else tuple(it + 1 for it in s.out),
            skips=() if s.skips == base.skips else tuple(it + 1 for it in s.skips),
            counters=table.counters,
            marks=table.marks,
            lasting=table.lasting,
            spaces=changed_ground(self.names, s, base.ground),
            places=places,
        )

    def lay(self, s: State, added: Position, rng: Rng) -> None:
        self._check(added)
        self._set_course(s, added)
        lay_ground(self.names, added, s)
        if any(
            self.parts.inventory.space_kinds[s.ground[at]].solid and s.places[at]
            for at in map(self.names.place, added.spaces)
        ):
            raise refused("a space that a piece stands on cannot be solid")
        numbers, places = Numbers(self.parts, self._counting, self.names, s), {}
        for name, things in added.places.items():
            place, written = self.names.place(name), list(map(self.names.longhand, things))
            staying = [it for it in written if self._is_own(it) and place not in self.places]
            places[name] = tuple(it for it in written if it not in staying)
            for thing, its in self._found_at(s, place, staying):
                numbers.of_thing(thing, its)
        layout = _Layout(self.script, self.parts, self.names, s, rng, self)
        for thing, its in layout.lay(structs.replace(added, places=places)):
            self._check_place(s, thing)
            numbers.of_thing(thing, its)
        numbers.of_table(added)

    def _is_own(self, written: Thing) -> bool:
        kind, kinds = self.names.kind(written.name), self.parts.kind_of
        return kind in kinds and self.own_things[kinds.index(kind)]

    def _found_at(
        self, s: State, place: int, things: Sequence[Thing]
    ) -> Iterator[tuple[int, Thing]]:
        """The game's own things are named there only to be given counters and marks."""
        free = list(s.places[place])
        for written in (it for each in things for it in [each] * each.count):
            kind = self.names.kind(written.name)
            fitting = (
                it
                for it in free
                if self.parts.kind_of[it] == kind
                and (it < self.parts.cards or written.owner in (None, s.owners[it] + 1))
            )
            if (thing := next(fitting, None)) is None:
                where = self.names.places[place]
                raise refused("there is no {name} at {place}", name=written.name, place=where)
            free.remove(thing)
            if written.owner:  # a card in a shared place is whoever's it last was
                s.owners[thing] = self.names.seat(written.owner)
            yield thing, written

    def _check(self, added: Position) -> None:
        for key in _THE_GAMES_TO_SAY:
            if getattr(added, key):
                raise refused("{key} does not go under added; use this game’s own keys", key=key)
        for name in (*added.counters, *added.marks):
            if self.names.slots_of(name)[0] not in self._slots:
                raise refused("{name} is the game’s own; set it by its own key", name=name)

    def _check_place(self, s: State, thing: int) -> None:
        place, name = s.where[thing], self.parts.kind(thing).name
        if place >= len(s.ground):
            fits = place in self.places or not (self._own_places[place] or self.own_things[thing])
        else:
            is_solid = self.parts.inventory.space_kinds[s.ground[place]].solid
            fits = thing >= self.parts.cards and not (is_solid or self.own_things[thing])
        if not fits:
            raise refused("{name} cannot be at {place}", name=name, place=self.names.places[place])

    def _set_course(self, s: State, added: Position) -> None:
        seat = self.names.seat
        s.round, s.again = added.round or s.round, added.again or s.again
        s.next = seat(added.next) if added.next else s.next
        s.direction *= -1 if added.reversed else 1
        s.out, s.skips = (
            tuple(map(seat, added.out)) or s.out,
            tuple(map(seat, added.skips)) or s.skips,
        )
        if s.seat + 1 in added.out:
            raise refused("player {player} is out, so it cannot be their turn", player=s.seat + 1)
        if added.waiting is not None:
            s.waiting = sum({1 << self.parts.side(seat(it)) for it in added.waiting})
        s.waiting &= sum(
            {1 << self.parts.side(it) for it in range(self.parts.seats) if it not in s.out}
        )


class _Layout(Layout):
    """The game's own things stay where they are, unless one of the designer's places has them."""

    def __init__(
        self, script: Script, parts: Parts, names: Names, s: State, rng: Rng, added: Additions
    ) -> None:
        super().__init__(script, parts, names, s, rng)
        self._added = added

    def _stays(self, thing: int) -> bool:
        return self._added.own_things[thing] and self._s.where[thing] not in self._added.places

    def _missed(self, thing: int, named: set[int]) -> tuple[int, ...]:
        """The game has put a card that its position does not list in the box, or under its deck."""
        s, place = self._s, self._s.where[thing]
        if not self._stays(thing):
            return super()._missed(thing, named)
        is_home = place == home_of(self._parts, thing, s.owners[thing])
        is_boxed = place in self._parts.members(BOX)
        return 1 + (not is_boxed) + (not is_boxed and not is_home), s.places[place].index(thing)

    def _fill_gaps(self, *piles: object) -> None:
        """The game's own hands are as its position has them."""

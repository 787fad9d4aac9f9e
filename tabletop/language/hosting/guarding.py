"""The primitives as shared steps get them in a host: within what its rules allow, and noted."""

from collections.abc import Callable, Sequence
from typing import Any

from tabletop.core.events import Emit, Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.language.hosting.course import sides_in
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.host import Changes, Host
from tabletop.language.runtime.flow import Flow
from tabletop.language.tree import Script
from tabletop.model import events
from tabletop.model.counting import Counting
from tabletop.model.inventory import DISCARDS, NONE
from tabletop.model.knowledge import Knowledge
from tabletop.model.moving import Moving, Things
from tabletop.model.parts import Parts
from tabletop.model.state import State


class Ownership:
    """Which things and places are the game's own, and which the designer has added."""

    def __init__(self, parts: Parts, own: Equipment) -> None:
        own_kinds = own.kinds_in(parts.inventory)
        self.things = [kind in own_kinds for kind in parts.kind_of]
        self.places = [it.family.name in (*own.declared.places, DISCARDS) for it in parts.places]


class GuardedMoving(Moving):
    """A move that is not allowed does not happen, as none does from an empty place."""

    def __init__(
        self, parts: Parts, knowledge: Knowledge, host: Host[Any], own: Ownership, changes: Changes
    ) -> None:
        super().__init__(parts, knowledge)
        self._host, self._own, self._changes = host, own, changes
        self._spaces = len(parts.inventory.ground)
        self._unguarded = Moving(parts, knowledge)  # for an exchange, which is admitted as a whole

    def _note(self, s: State, things: Sequence[int]) -> None:
        for thing in things:
            self._changes.moved.setdefault(thing, s.where[thing])

    def _admits(self, s: State, thing: int, target: int) -> bool:
        if NONE in (thing, target):
            return False
        if self._own.things[thing]:
            return self._host.admits(s, thing, target)
        if target >= self._spaces:
            return not self._own.places[target]
        is_solid = self._parts.inventory.space_kinds[s.ground[target]].solid
        return thing >= self._cards and not is_solid and self._host.admits_added(s, thing, target)

    def _home_of(self, thing: int, target: int) -> int:
        """For a designer's card that goes to the game's own discards: its deck. Or else none."""
        is_added = 0 <= thing < self._cards and not self._own.things[thing]
        if not (is_added and target != NONE and self._own.places[target]):
            return NONE
        is_discarded = self._parts.places[target].family.name == DISCARDS
        return self._parts.members(self._parts.kind(thing).deck)[0] if is_discarded else NONE

    def put_one(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, thing: int, target: int
    ) -> None:
        self.put(s, rng, emit, me, (thing,), target)

    def put(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        things: Sequence[int],
        target: int,
        by_position: bool = False,
        under: bool = False,
    ) -> Sequence[int]:
        """One by one where the game's rules have a say, since each may use up the room."""
        if not any(it == NONE or self._own.things[it] for it in things) and all(
            self._admits(s, it, target) for it in things
        ):
            self._note(s, things)
            return super().put(s, rng, emit, me, things, target, by_position, under)
        moved = []
        for thing in reversed(things) if under else things:
            home = self._home_of(thing, target)
            place, is_under = (target, False) if home == NONE else (home, True)
            if NONE not in (thing, target) and self._own.things[thing]:
                place, is_under = self._host.destination(s, thing, target)
            if home != NONE or self._admits(s, thing, place):
                moved.append(thing)
                self._note(s, (thing,))
                super().put(s, rng, emit, me, (thing,), place, by_position, under or is_under)
        self._host.recount(s)
        return moved

    def draw(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, source: int, target: int, amount: int
    ) -> Things:
        drawn: Things = ()
        while len(drawn) < amount and NONE not in (source, target) and source != target:
            if not (s.places[source] or self._refill(s, rng, emit, me, source)):
                break
            if not (moved := self.put(s, rng, emit, me, s.places[source][-1:], target, True)):
                break
            drawn += tuple(moved)
            if len(drawn) > self._parts.things:  # they go round, under the deck and out again
                break
        return drawn

    def exchange(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        lots: Sequence[Sequence[int]],
        targets: Sequence[int],
        by_position: bool,
    ) -> None:
        is_own = self._own.things
        pairs = [(it, target) for lot, target in zip(lots, targets, strict=True) for it in lot]
        own = [[it for it in lot if is_own[it]] for lot in lots]
        if not all(is_own[it] or self._admits(s, it, target) for it, target in pairs):
            return
        if not any(own) or self._host.may_exchange(s, own, targets):
            self._note(s, [it for it, _ in pairs])
            self._unguarded.exchange(s, rng, emit, me, lots, targets, by_position)
            self._host.recount(s)

    def shuffle(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, places: Sequence[int]
    ) -> None:
        """The order of the game's own face-up places is a matter for its rules."""
        own, seers = self._own.places, self._seers
        free = [it for it in places if not (own[it] and seers[it] == self._everyone)]
        super().shuffle(s, rng, emit, me, free)

    def sow(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, source: int, along: Sequence[int]
    ) -> None:
        at = along.index(source) if source in along else -1
        for step, thing in enumerate(s.places[source][::-1] if along else (), at + 1):
            self.put(s, rng, emit, me, (thing,), along[step % len(along)], True)

    def advance(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        thing: int,
        steps: int,
        along: Sequence[int],
        goes_round: bool,
    ) -> Things:
        """It stops before the first place that it may not enter."""
        way: Things = ()
        for _ in range(min(abs(steps), len(along) + abs(steps) % (len(along) or 1))):
            before = s.where[thing]
            step = super().advance(
                s, rng, None, me, thing, 1 if steps > 0 else -1, along, goes_round
            )
            if s.where[thing] == before:
                break
            way += step
            if emit:
                self._tell(emit, me, (thing,), before, step[-1])
        return way

    def give(
        self, s: State, emit: Emit | None, me: Seat, things: Sequence[int], owner: int
    ) -> None:
        super().give(s, emit, me, [it for it in things if not self._own.things[it]], owner)

    def change(
        self, s: State, emit: Emit | None, me: Seat, spaces: Sequence[int], kind: int
    ) -> None:
        is_solid = self._parts.inventory.space_kinds[kind].solid
        for space in spaces:
            if not 0 <= space < self._spaces or s.ground[space] == kind:
                continue
            if not (is_solid and s.places[space]) and self._host.may_change(s, space, kind):
                self._changes.spaces.append(space)
                super().change(s, emit, me, (space,), kind)


class _NotedCounting(Counting):
    def __init__(self, parts: Parts, host: Host[Any], changes: Changes) -> None:
        super().__init__(parts)
        self._host, self._changes = host, changes

    def set(self, s: State, emit: Emit | None, me: Seat, slot: int, value: int) -> None:
        before = s.numbers[slot]
        super().set(s, emit, me, slot, value)
        if s.numbers[slot] != before:
            self._changes.counted.setdefault(slot, before)
            self._host.recount(s)


class HostFlow(Flow):
    # `Bridge` sets these: the step and the op `word`.
    word: Callable[..., None]
    read: Callable[..., int]

    def __init__(self, script: Script, parts: Parts, host: Host[Any], own: Ownership) -> None:
        super().__init__(script, parts)
        self.changes, self._own = Changes({}, {}, []), own
        self.moving = GuardedMoving(parts, self.knowledge, host, own, self.changes)
        self.counting = _NotedCounting(parts, host, self.changes)

    def _put_played(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, card: int, into: int
    ) -> None:
        """All have seen it, also if it goes back under its deck."""
        super()._put_played(s, rng, emit, me, card, into)
        self.knowledge.learn(s, self.parts.everyone, (card,))
        kinds, kind = self.parts.inventory.kinds, self.parts.kind_of[card]
        s.turned_up = (*(it for it in s.turned_up if kinds[it].deck != kinds[kind].deck), kind)

    def play(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, cards: Sequence[int], into: int
    ) -> None:
        """The game's own cards are played only by its rules, and `play` is their event."""

        def told(event: Event) -> None:
            assert emit is not None
            emit(
                events.Triggered(me, event.card, NONE) if isinstance(event, events.Play) else event
            )

        added = [it for it in cards if not self._own.things[it]]
        super().play(s, rng, emit and told, me, added, into)

    def knock_out(self, s: State, emit: Emit | None, seats: Sequence[int]) -> None:
        """In a host, `waiting` has a bit for each side, which stays while any of it is in."""
        waiting = s.waiting
        super().knock_out(s, emit, seats)
        s.waiting = waiting & sides_in(self.parts, s)

    def cut(self, s: State, step: str) -> None:
        """The rest of these steps is dropped, and the game ends the turn as soon as it can."""
        s.stack, s.cut = (), "phase"

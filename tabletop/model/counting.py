"""The primitives that change counters, marks and dice."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tabletop.core.events import Emit
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.model import events
from tabletop.model.inventory import FACE, FACING, NONE, ROLL, Resets, Sort
from tabletop.model.limits import MAX_NUMBER
from tabletop.model.parts import Parts
from tabletop.model.state import State, Timer

MarkEnd = tuple[Sequence[int], Callable[..., bool]]  # a mark's slots, and when it comes off


class Counting:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        holders = parts.slot_holders
        self._lows = [-MAX_NUMBER if it.low is None else it.low for it, _ in holders]
        self._highs = [MAX_NUMBER if it.high is None else it.high for it, _ in holders]
        # By slot, the card that it is on.
        self._cards = [
            at if it.scope == "thing" and at < parts.cards else NONE for it, at in holders
        ]
        self._faces = [parts.kind(thing).faces for thing in range(parts.things)]
        self.resets: dict[Resets, list[tuple[int, int]]] = {}  # each slot with its start
        for slot, (counter, holder) in enumerate(holders):
            if counter.resets != "never":
                self.resets.setdefault(counter.resets, []).append(
                    (slot, parts.start_of(counter, holder))
                )

    def set(self, s: State, emit: Emit | None, me: Seat, slot: int, value: int) -> None:
        if slot < 0 or (self._cards[slot] != NONE and self._is_hidden(s, self._cards[slot])):
            return
        before = s.numbers[slot]
        if not self._lows[slot] <= value <= self._highs[slot]:
            value = min(max(value, self._lows[slot]), self._highs[slot])
        s.numbers[slot] = value
        if emit and value != before:
            if self._parts.slot_holders[slot][0].sort is Sort.THING:
                before, value = (NONE if self._is_hidden(s, it) else it for it in (before, value))
            emit(events.Counted(me, slot, before, value))

    def _is_hidden(self, s: State, thing: int) -> bool:
        return self._parts.seers[s.where[thing]] != self._parts.everyone

    def set_for(
        self, s: State, emit: Emit | None, me: Seat, slot: int, value: int, turns: int | None
    ) -> None:
        """In place of all changes that were to wear off. After the turns, it is as without them."""
        if s.timers and slot >= 0:
            worn_off = s.numbers[slot] - sum(it.change for it in s.timers if it.slot == slot)
            s.timers = tuple([timer for timer in s.timers if timer.slot != slot])
        else:
            worn_off = s.numbers[slot]
        self.set(s, emit, me, slot, value)
        if turns and slot >= 0:
            self._time(s, slot, 0 if self._parts.slot_holders[slot][0].is_mark else worn_off, turns)

    def change_for(
        self, s: State, emit: Emit | None, me: Seat, slot: int, value: int, turns: int
    ) -> None:
        """On top of other changes."""
        before = s.numbers[slot]
        self.set(s, emit, me, slot, value)
        self._time(s, slot, before, turns)

    def multiply(self, s: State, emit: Emit | None, me: Seat, slot: int, factor: int) -> None:
        """What is to wear off is multiplied with the rest."""
        s.timers = tuple(
            [
                replace(it, change=max(-MAX_NUMBER, min(it.change * factor, MAX_NUMBER)))
                if it.slot == slot
                else it
                for it in s.timers
            ]
        )
        self.set(s, emit, me, slot, s.numbers[slot] * factor)

    def _time(self, s: State, slot: int, after: int, turns: int) -> None:
        if change := s.numbers[slot] - after:
            s.timers += (Timer(slot, change, self.holders_seat(s, slot), turns),)

    def _is_its_turn(self, s: State, slot: int, seat: int) -> bool:
        parts = self._parts
        if seat != NONE and (
            parts.inventory.team_turns or parts.slot_holders[slot][0].scope == "team"
        ):
            return parts.side(seat) == parts.side(s.seat)
        return seat in (s.seat, NONE)

    def holders_seat(self, s: State, slot: int) -> int:
        counter, holder = self._parts.slot_holders[slot]
        if counter.scope in ("thing", "place"):
            return (s.owners if counter.scope == "thing" else self._parts.place_owners)[holder]
        return NONE if counter.scope == "table" else holder

    def reset(self, s: State, when: Resets) -> None:
        numbers = s.numbers
        for slot, start in self.resets.get(when, ()):
            if numbers[slot] == start and not s.timers:
                continue
            if when != "own turn" or self._is_its_turn(s, slot, self.holders_seat(s, slot)):
                numbers[slot] = start
                if s.timers:
                    s.timers = tuple([timer for timer in s.timers if timer.slot != slot])

    def tick(self, s: State) -> None:
        """A turn begins."""
        s.timers = tuple(
            [
                replace(it, turns=it.turns - 1) if self._is_its_turn(s, it.slot, it.seat) else it
                for it in s.timers
            ]
        )

    def wear_off(self, s: State, emit: Emit | None) -> None:
        """A turn ends."""
        ended = [timer for timer in s.timers if timer.turns <= 0]
        s.timers = tuple([timer for timer in s.timers if timer.turns > 0])
        for timer in ended:
            self.set(s, emit, Seat(s.seat), timer.slot, s.numbers[timer.slot] - timer.change)

    def end_marks(self, s: State, rng: Rng, emit: Emit | None, ends: Sequence[MarkEnd]) -> None:
        for slots, until in ends:
            for holder, slot in enumerate(slots):
                if s.numbers[slot] and until(s, rng, s.seat, holder):
                    self.set_for(s, emit, Seat(s.seat), slot, 0, None)

    def roll(self, s: State, rng: Rng, emit: Emit | None, me: Seat, things: Sequence[int]) -> None:
        numbers, slots, total = s.numbers, self._parts.slots, 0
        for thing in things:
            if faces := self._faces[thing]:
                numbers[slots[FACE][thing]] = face = rng.choice(faces)
                total += face
        numbers[slots[ROLL][0]] = total
        if emit and (dice := tuple([thing for thing in things if self._faces[thing]])):
            kind_of, faces, first = self._parts.kind_of, slots[FACE], dice[0]
            kept = [
                numbers[faces[it]]
                for it in s.places[s.where[first]]
                if kind_of[it] == kind_of[first]
                and s.owners[it] == s.owners[first]
                and it not in dice
            ]
            emit(events.Rolled(me, dice, tuple([numbers[faces[it]] for it in dice]), tuple(kept)))

    def turn(
        self, s: State, emit: Emit | None, me: Seat, things: Sequence[int], degrees: int
    ) -> None:
        for thing in things:
            if self._parts.kind(thing).facing is not None:
                slot = self._parts.slots[FACING][thing]
                self.set(s, emit, me, slot, (s.numbers[slot] + degrees) % 360)

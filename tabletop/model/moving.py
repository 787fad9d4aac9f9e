"""The primitives that move things. Each emits its event, unless `emit` is None."""

from collections.abc import Sequence
from itertools import filterfalse, groupby

from tabletop.core.events import Emit, Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.model import events
from tabletop.model.inventory import LAST_PLACE, NONE
from tabletop.model.knowledge import Knowledge
from tabletop.model.parts import Parts
from tabletop.model.state import State

Things = tuple[int, ...]

_KEEPS_ITS_OWNER = -2


def reveal(rng: Rng) -> None:
    """Something hidden has come to light. Undo and previews know it by the generator moving on."""
    rng.state ^= 1
    rng.next()


class Moving:
    def __init__(self, parts: Parts, knowledge: Knowledge) -> None:
        self._parts, self._knowledge = parts, knowledge
        self._seers, self._everyone, self._cards = parts.seers, parts.everyone, parts.cards
        self._has_twins = knowledge.has_twins
        self._last_place = parts.slots[LAST_PLACE][0]
        self._cells = parts.board.cells if parts.board else []
        # Whose a card becomes in each place.
        self._takers = [
            owner if owner != NONE or seers != parts.everyone else _KEEPS_ITS_OWNER
            for owner, seers in zip(parts.place_owners, parts.seers, strict=True)
        ]
        self._takers[: len(self._cells)] = [_KEEPS_ITS_OWNER] * len(self._cells)
        counters = parts.inventory.counters.values()
        self._of_things = [it for it in counters if it.scope == "thing"]
        self._refills = [self._refill_of(place) for place in range(len(parts.places))]

    def _refill_of(self, place: int) -> int:
        family, owner, _ = self._parts.places[place]
        own = self._parts.members(family.refill or "", owner)
        return next(iter(own or self._parts.members(family.refill or "")), NONE)

    def put_one(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, thing: int, target: int
    ) -> None:
        if thing == NONE or target == NONE:
            return
        source, places = s.where[thing], s.places
        seers = self._seers
        if thing >= self._cards:
            s.where[thing] = target
        elif (
            seers[target] == self._everyone
            and seers[source] >> s.actor & 1
            and not self._has_twins[thing]
        ):
            s.where[thing] = target  # the commonest case: one's own card, laid face up
            if s.carried is not None:
                s.carried.append(((thing,), source, target, s.turn))
            if self._takers[target] != _KEEPS_ITS_OWNER:
                s.owners[thing] = self._takers[target]
        else:
            self._carry(s, rng, (thing,), source, target, False)
        pile = places[source]
        at = pile.index(thing)
        places[source] = pile[:at] + pile[at + 1 :]
        places[target] += (thing,)
        s.numbers[self._last_place] = target
        if emit:
            self._tell(emit, me, (thing,), source, target)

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
        """`by_position` is for things that anyone could point at, such as the top three."""
        if target == NONE:
            return ()
        places = s.places
        for source, alike in [(at, tuple(it)) for at, it in groupby(things, s.where.__getitem__)]:
            pile = places[source]
            self._carry(s, rng, alike, source, target, by_position)
            is_all = len(alike) == len(pile)
            places[source] = () if is_all else tuple(filterfalse(set(alike).__contains__, pile))
            places[target] = alike + places[target] if under else places[target] + alike
            s.numbers[self._last_place] = target
            if emit:
                self._tell(emit, me, alike, source, target)
        return things

    def _carry(
        self, s: State, rng: Rng, things: Things, source: int, target: int, by_position: bool
    ) -> None:
        """All but the change of the two places themselves."""
        if s.carried is not None:
            s.carried.append((things, source, target, s.turn))
        before, after = self._seers[source], self._seers[target]
        if before != self._everyone:
            if not before >> s.actor & 1:
                reveal(rng)
            is_all = len(things) == len(s.places[source])
            # Only its owner knows in what order a hand is held, so positions tell nothing there.
            if not (is_all and (after or not before)) and (before or not by_position):
                self._knowledge.leave(s, things, source, after)
        if before & ~after:
            self._knowledge.learn(s, before & ~after, things)
            for slot in self._knowledge.thing_slots:  # or it would go on telling of the card
                if s.numbers[slot] in things and s.numbers[slot] < self._cards:
                    s.numbers[slot] = NONE
            if self._of_things and before == self._everyone:
                self._clear(s, things)
        where, owners, taker = s.where, s.owners, self._takers[target]
        for thing in things:
            where[thing] = target
        for thing in things if taker != _KEEPS_ITS_OWNER else ():
            if thing < self._cards:
                owners[thing] = taker

    def _clear(self, s: State, things: Things) -> None:
        """A counter or a mark on a hidden card would give it away."""
        parts = self._parts
        cards = [thing for thing in things if thing < self._cards]
        slots = {
            parts.slots[it.name][card]: parts.start_of(it, card)
            for it in self._of_things
            for card in cards
        }
        for slot, start in slots.items():
            s.numbers[slot] = start
        s.timers = tuple(timer for timer in s.timers if timer.slot not in slots)

    def _tell(self, emit: Emit, me: Seat, things: Things, source: int, target: int) -> None:
        if self._everyone not in (self._seers[source], self._seers[target]):
            things = tuple([NONE if thing < self._cards else thing for thing in things])
        at = self._cells[target] if target < len(self._cells) else None
        emit(events.Moved(me, things, source, target, at))

    def in_public(self, s: State, things: Sequence[int]) -> Things:
        """With `NONE` for each card that some cannot see."""
        seers, where = self._seers, s.where
        return tuple(
            [
                it if it >= self._cards or seers[where[it]] == self._everyone else NONE
                for it in things
            ]
        )

    def draw(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, source: int, target: int, amount: int
    ) -> Things:
        drawn: Things = ()
        places = s.places
        while len(drawn) < amount and NONE not in (source, target) and source != target:
            if not places[source] and (
                (target == self._refills[source] and drawn)
                or not self._refill(s, rng, emit, me, source)
            ):
                break
            things = places[source][: len(drawn) - amount - 1 : -1]
            self._carry(s, rng, things, source, target, True)
            places[source] = places[source][: -len(things)]
            places[target] += things
            s.numbers[self._last_place] = target
            drawn += things
            if emit:
                self._tell(emit, me, things, source, target)
        return drawn

    def _refill(self, s: State, rng: Rng, emit: Emit | None, me: Seat, place: int) -> bool:
        source = self._refills[place]
        pile = s.places[source]
        things = pile[: max(len(pile) - self._parts.places[place].family.leaves, 0)]
        if things:
            self.put(s, rng, None, me, things, place, True)
            self.shuffle(s, rng, None, me, (place,))
            if emit:
                emit(events.Refilled(me, place, source))
        return bool(things)

    def deal(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        source: int,
        targets: Sequence[int],
        amount: int | None,
    ) -> Things:
        """With no amount, all are dealt, and the first places may get one more."""
        dealt: list[int] = []
        share, extra = divmod(len(s.places[source]), len(targets) or 1)
        if amount is not None and (amount <= share or self._refills[source] != NONE):
            share, extra = amount, 0
        for index, target in enumerate(targets):
            dealt += self.draw(s, rng, emit, me, source, target, share + (index < extra))
        return tuple(dealt)

    def shuffle(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, places: Sequence[int]
    ) -> None:
        for place in places:
            if len(pile := list(s.places[place])) > 1:
                rng.shuffle(pile)
                s.places[place] = tuple(pile)
                self._knowledge.mix(s, self._everyone & ~self._seers[place], pile)
                if emit:
                    emit(events.Shuffled(me, place))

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
        """Each lot goes to its target. They move at once, so are told once all have arrived."""
        told: list[Event] = []
        for lot, target in zip(lots, targets, strict=True):
            self.put(s, rng, told.append if emit else None, me, lot, target, by_position)
            # It is held back, so that the lot which leaves there is not mixed with it.
            s.places[target] = s.places[target][: len(s.places[target]) - len(lot)]
        for lot, target in zip(lots, targets, strict=True):
            s.places[target] += tuple(lot)
        for event in told if emit else ():
            assert emit is not None
            emit(event)

    def show(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        things: Sequence[int],
        seats: Sequence[int],
        by_position: bool,
    ) -> list[int]:
        """Gives the seats that have something new to look at, and that the event does not tell."""
        is_public = len(set(seats)) == self._parts.seats
        viewers = self._everyone if is_public else sum(1 << seat for seat in set(seats))
        lookers = 0
        for source, alike in [(at, tuple(it)) for at, it in groupby(things, s.where.__getitem__)]:
            if news := viewers & ~self._seers[source]:
                reveal(rng)
                is_pointed_at = by_position and not self._seers[source]
                if not (is_pointed_at or len(alike) == len(s.places[source])):
                    self._knowledge.leave(s, alike, source, viewers)
                self._knowledge.learn(s, news, alike)
                lookers |= 0 if is_public else news
                if emit:
                    told = alike if is_public else self.in_public(s, alike)
                    emit(events.Shown(me, told, source, () if is_public else tuple(seats)))
        return [seat for seat in seats if lookers >> seat & 1]

    def sow(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, source: int, along: Sequence[int]
    ) -> None:
        places, where = s.places, s.where
        if not (things := places[source]) or not along:
            return
        at, size = along.index(source) if source in along else -1, len(along)
        has_cards = things[0] < self._cards or things[-1] < self._cards
        # The lab needs each step only on a board, to count the spaces.
        tells_steps = emit and (s.carried is None or self._cells)
        if tells_steps or has_cards or self._seers[source] != self._everyone:
            for thing in things[::-1]:
                at = (at + 1) % size
                self.put(s, rng, None, me, (thing,), along[at], True)
                if emit:
                    emit(events.Passed(me, along[at]))
            if emit:
                emit(events.Sown(me, len(things), source, along[at]))
            return
        places[source] = ()
        for thing in reversed(things):
            at += 1
            where[thing] = place = along[at % size]
            places[place] += (thing,)
        s.numbers[self._last_place] = place
        if emit:
            emit(events.Sown(me, len(things), source, place))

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
        """Gives the places that it went to. One that is not yet on the way enters at its start."""
        source, size = s.where[thing], len(along)
        start = along.index(source) if source in along else -1
        if thing == NONE or not steps or not size or (start < 0 and steps < 0):
            return ()
        sign = 1 if steps > 0 else -1
        laps = min(abs(steps), size + abs(steps) % size)  # more laps end in the same place
        stops = range(start + sign, start + sign * (laps + 1), sign)
        way = tuple([along[at % size] for at in stops if goes_round or 0 <= at < size])
        for place in way[:-1] if emit else ():
            assert emit is not None
            self.put_one(s, rng, None, me, thing, place)
            emit(events.Passed(me, place))
        if way:
            self.put_one(s, rng, None, me, thing, way[-1])
            if emit:
                self._tell(emit, me, (thing,), source, way[-1])
        return way

    def give(
        self, s: State, emit: Emit | None, me: Seat, things: Sequence[int], owner: int
    ) -> None:
        changed = tuple(
            [it for it in self.in_public(s, things) if it != NONE and s.owners[it] != owner]
        )
        for thing in changed:
            s.owners[thing] = owner
        if emit and changed:
            emit(events.Given(me, changed, owner))

    def change(
        self, s: State, emit: Emit | None, me: Seat, spaces: Sequence[int], kind: int
    ) -> None:
        for space in spaces:
            if 0 <= space < len(s.ground) and s.ground[space] != kind:
                s.ground = (*s.ground[:space], kind, *s.ground[space + 1 :])
                if emit:
                    emit(events.SpaceChanged(me, space, kind))

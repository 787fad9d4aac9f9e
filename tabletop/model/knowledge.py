"""What each seat knows of the cards that it cannot see.

A viewer sorts those cards into pools. It knows which cards a pool has and where they lie, but not
which lies where. So a card that it has followed is a pool of its own, a shuffle joins pools, and
a second deck stays apart from the hands until the two are mixed. `State.pools` has each viewer's
label for each card: a row for each seat, and a last one for an onlooker.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from tabletop.core.rng import Rng
from tabletop.model.inventory import NONE, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import DECLINE, AState, Frame, State, Value

Labels = tuple[int, ...]
Pools = list[tuple[int, ...]]


class Knowledge:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._copies: dict[int, list[int]] = {}  # by kind of card
        for card in range(parts.cards):
            self._copies.setdefault(parts.kind_of[card], []).append(card)
        self.has_twins = [len(self._copies.get(kind, ())) > 1 for kind in parts.kind_of]
        self._hidden = [at for at, seers in enumerate(parts.seers) if seers != parts.everyone]
        holders = enumerate(parts.slot_holders)
        self.thing_slots = [slot for slot, (it, _) in holders if it.sort is Sort.THING]

    def _change(self, state: State, viewers: int, change: Callable[[Labels], Labels]) -> None:
        rows, changed = list(state.pools), dict[int, Labels]()
        for viewer, row in enumerate(rows):
            if viewers >> viewer & 1:  # viewers who know the same often share one row
                rows[viewer] = changed[id(row)] = changed.get(id(row)) or change(row)
        state.pools = tuple(rows)

    def learn(self, state: State, viewers: int, things: Iterable[int]) -> None:
        cards = [thing for thing in things if thing < self._parts.cards]

        def apart(labels: Labels) -> Labels:
            changed = list(labels)
            for label, card in enumerate(cards, max(labels) + 1):
                changed[card] = label
            return tuple(changed)

        if cards:
            self._change(state, viewers, apart)

    def mix(self, state: State, viewers: int, things: Iterable[int]) -> None:
        cards = [thing for thing in things if thing < self._parts.cards]
        self._change(state, viewers, lambda row: _joined(row, {*map(row.__getitem__, cards)}))

    def leave(self, state: State, things: Sequence[int], source: int, seers: int) -> None:
        """Some of a place's cards are taken, and not by their position. `seers` then see them."""
        parts, pile = self._parts, state.places[source]
        blind = parts.everyone & ~parts.seers[source]
        if blind & ~seers:
            self.mix(state, blind & ~seers, pile)
        if blind & seers and any(map(self.has_twins.__getitem__, things)):
            # Nobody can tell which copy it was, so the pools that could have given it join.
            twins = [
                twin for thing in things for twin in self._copies.get(parts.kind_of[thing], ())
            ]
            held = [card for card in pile if card < parts.cards]
            for viewer, row in enumerate(state.pools):
                if (blind & seers) >> viewer & 1 and len(labels := {row[it] for it in held}) > 1:
                    labels &= {
                        row[it] for it in twins if not parts.seers[state.where[it]] >> viewer & 1
                    }
                    if len(labels) > 1:
                        self.mix(state, 1 << viewer, [it for it in held if row[it] in labels])

    def pools(self, state: State, seat: int | None) -> Pools:
        """Each in order, as are its cards."""
        viewer = self._parts.seats if seat is None else seat
        labels, found = state.pools[viewer], dict[int, list[int]]()
        for place in self._unseen_places(viewer):
            for card in state.places[place]:
                if card < self._parts.cards:
                    found.setdefault(labels[card], []).append(card)
        return sorted(tuple(sorted(pool)) for pool in found.values())

    def _unseen_places(self, viewer: int) -> list[int]:
        return [place for place in self._hidden if not self._parts.seers[place] >> viewer & 1]

    def seen(
        self, state: AState, seat: int | None, holds_things: Mapping[str, Sequence[bool]]
    ) -> AState:
        """A whole state that tells only what the seat knows: each pool's cards lie in order.

        `holds_things` says, by `Frame.at`, which of a frame's values are things.
        """
        parts, seen = self._parts, state.copy()
        pools = self.pools(state, seat)
        first = {card: pool[0] for pool in pools for card in pool}
        left = {pool[0]: iter(pool) for pool in pools}
        stand_ins: dict[int, int] = {}
        for place in self._unseen_places(parts.seats if seat is None else seat):
            if parts.seers[place]:  # its owner may hold them in any order
                seen.places[place] = tuple(
                    sorted(seen.places[place], key=lambda it: first.get(it, it))
                )
            stand_ins |= {it: next(left[first[it]]) for it in seen.places[place] if it in first}
        if (question := seen.question) and question.seat != seat:
            seen.question = replace(question, options=(), shown=())
        seen.sealed = tuple((by, move if by == seat else DECLINE) for by, move in seen.sealed)
        self._exchange(seen, stand_ins, holds_things)
        if self._hidden:
            self._blur(seen, seat, first, holds_things)
            common = {card: pool[0] for pool in self.pools(state, None) for card in pool}
            cards = range(parts.cards)
            own, others = (tuple([of.get(it, it) for it in cards]) for of in (first, common))
            seen.pools = tuple(own if at == seat else others for at in range(parts.seats + 1))
        return seen

    def dealt_again(
        self, state: AState, pools: Pools, rng: Rng, holds_things: Mapping[str, Sequence[bool]]
    ) -> AState:
        """A copy in which each pool's cards lie at random."""
        dealt, stand_ins = state.copy(), dict[int, int]()
        for pool in pools:
            if len(pool) > 1:
                rng.shuffle(shuffled := list(pool))
                stand_ins.update(zip(pool, shuffled, strict=True))
        self._exchange(dealt, stand_ins, holds_things)
        return dealt

    def _exchange(
        self, state: State, stand_ins: Mapping[int, int], holds_things: Mapping[str, Sequence[bool]]
    ) -> None:
        """Puts each stand-in wherever the state speaks of its card."""
        if not stand_ins:
            return

        where, owners = state.where[:], state.owners[:]
        for card, stand_in in stand_ins.items():
            state.where[stand_in], state.owners[stand_in] = where[card], owners[card]
        for place in self._hidden:
            pile = state.places[place]
            state.places[place] = tuple(map(stand_ins.get, pile, pile))
        self._rename(state, lambda card, _: stand_ins.get(card, card), holds_things)

    def _blur(
        self,
        state: State,
        seat: int | None,
        first: Mapping[int, int],
        holds_things: Mapping[str, Sequence[bool]],
    ) -> None:
        """Which card of another's hand a step or a counter means is as secret as the card.

        So it means the first there, or the first of its pool if the steps are the seat's own.
        """
        names: dict[tuple[bool, int], int] = {}

        def blurred(card: int, me: int) -> int:
            place, is_own = state.where[card], me == seat
            if card not in first or not self._parts.seers[place]:
                return card
            if (is_own, card) not in names:
                taken = {it for (own, _), it in names.items() if own == is_own}
                free = (it for it in state.places[place] if it in first and it not in taken)
                names[is_own, card] = next(
                    it for it in free if not is_own or first[it] == first[card]
                )
            return names[is_own, card]

        self._rename(state, blurred, holds_things)

    def _rename(
        self,
        state: State,
        name: Callable[[int, int], int],
        holds_things: Mapping[str, Sequence[bool]],
    ) -> None:
        """In counters and frames. `name` takes a thing, and the seat whose steps hold it."""

        def in_frame(frame: Frame) -> Frame:
            me = frame.values[0] if frame.values else NONE
            assert isinstance(me, int)

            def named(value: Value) -> Value:
                if isinstance(value, int):
                    return name(value, me)
                return tuple([name(it, me) for it in value])

            values = zip(frame.values, holds_things[frame.at], strict=False)
            return Frame(frame.at, tuple(named(it) if is_thing else it for it, is_thing in values))

        for slot in self.thing_slots:
            state.numbers[slot] = name(state.numbers[slot], NONE)
        state.stack = tuple(map(in_frame, state.stack))
        if state.question:
            state.question = replace(state.question, frame=in_frame(state.question.frame))


def _joined(labels: Labels, joining: set[int]) -> Labels:
    if len(joining) < 2:
        return labels
    joint = min(joining)
    return tuple([joint if label in joining else label for label in labels])

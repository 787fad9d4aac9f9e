"""A combo's stats as it lies on the table, and which combos it beats."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec import structs

from tabletop.core.ids import Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH, Effect, RuleValues
from tabletop.games.puzzle_species.rules.conditions import (
    OWN_COMBO,
    STANDING,
    Count,
    is_for_one_attack,
)
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.state import NO_COMBO, Combo, ComboId, Kinds, Public
from tabletop.games.puzzle_species.rules.stats import KEPT, Change, Stats, bounded, no_table

_CARD = attrgetter("card")


class _Reach(NamedTuple):
    """A change that a combo makes to each other combo that meets its condition."""

    nth: int  # among its card's effects of this sort
    to: str
    change: Change


def counts_of(public: Public, seat: Seat, hand: int = 0) -> Count:
    """`check` lets only effects that are run ask about a hand, and they give its size."""

    def count(what: str) -> int:
        if what == "hand":
            return hand
        return len(public.piles[seat] if what == "pile" else public.combos[seat])

    return count


class Fights:
    def __init__(self, deck: PuzzleDeck, stats: Stats, values: RuleValues) -> None:
        self._deck, self._stats = deck, stats
        self._bonus = values.unfinished_health_bonus
        self._afar = deck.effects_that(lambda it: it.trigger == STANDING and it.to not in OWN_COMBO)
        self._afar_cards = frozenset(it for it in deck.cards if deck.kind_of[it] in self._afar)
        self._only_allies = all(it.to == "allies" for its in self._afar.values() for it in its)
        self._own = deck.effects_that(lambda it: is_for_one_attack(it) and it.to != "target")
        self._sways = deck.effects_that(lambda it: is_for_one_attack(it) and it.to == "target")
        self.has_sways = bool(self._sways)
        # Stats that anything but a combo's own standing effects can change, besides marks.
        self.changeable = frozenset(
            it.stat for its in (*self._afar.values(), *self._own.values()) for it in its
        )
        afar = [it for its in self._afar.values() for it in its]
        self._reads_seats = any(
            deck.conditions.is_seat_count(word) for it in afar for word in (it.per, it.when.stat)
        )
        # Most decks change strength only by helping their own side, which is quick to add up.
        self._only_helps = not (self._own or self._reads_seats) and all(
            (it.do, it.to) == ("add", "allies") for it in afar if it.stat == STRENGTH
        )
        self._last_power: tuple[object, Kinds, ComboId, int] = None, (), NO_COMBO, 0
        self._reaches: Memo[Kinds, list[_Reach]] = Memo(
            lambda kinds: self._reach_of(kinds, no_table), KEPT
        )
        self._meets: Memo[tuple[Kind, int, Kinds], bool] = Memo(
            lambda key: self._is_met(*key, no_table), KEPT
        )

    def changes(
        self, public: Public, seat: Seat, kinds: Kinds, number: ComboId, stat: str
    ) -> list[Change]:
        """All but its cards' standing changes, to a combo that is or will be the seat's."""
        found = [
            Change(mark.by, mark.place, stat, mark.do, mark.amount)
            for mark in public.marks
            if mark.combo == number and mark.stat == stat
        ]
        if stat in self.changeable:
            if self._own:
                found += self._stats.changes(kinds, self._own, counts_of(public, seat))
            if self._afar:
                found += self._from_afar(public, seat, kinds, number)
        return [change for change in found if change.stat == stat]

    def total(self, public: Public, seat: Seat, kinds: Kinds, number: ComboId, stat: str) -> int:
        more = public.marks or stat in self.changeable
        changes = self.changes(public, seat, kinds, number, stat) if more else ()
        return self._stats.total(kinds, stat, changes)

    def power(self, public: Public, kinds: Kinds, number: ComboId = NO_COMBO) -> int:
        """The strength of an attack by these cards, for the seat whose turn it is."""
        if public.marks or not self._only_helps:
            return self.total(public, public.seat, kinds, number, STRENGTH)
        strength, sources = self._stats.totals[kinds].strength, self._afar_cards
        if not sources:
            return strength
        # One attack is asked about several times over, and no tuple of combos ever changes.
        combos, last = public.combos[public.seat], self._last_power
        if last[0] is combos and last[1] == kinds and last[2] == number:
            return last[3]
        for combo in combos:
            for laid in combo.cards:
                if laid.card in sources and combo.number != number:
                    for index, _, it in self._reaches[self._deck.kinds_of(combo)]:
                        if it.stat == STRENGTH and self._meets[it.by, index, kinds]:
                            strength += it.amount
                    break
        self._last_power = combos, kinds, number, bounded(strength)
        return self._last_power[3]

    def aids(self, public: Public, kinds: Kinds, number: ComboId) -> list[Change]:
        """What cards in other combos add to an attack."""
        if not self._afar or (self._only_helps and self._is_unaided(public, kinds, number)):
            return []
        found = self._from_afar(public, public.seat, kinds, number)
        return [it for it in found if (it.stat, it.do) == (STRENGTH, "add") and it.amount > 0]

    def _is_unaided(self, public: Public, kinds: Kinds, number: ComboId) -> bool:
        return self.power(public, kinds, number) == self._stats.totals[kinds].strength

    def restate(self, public: Public) -> None:
        """Brings every combo's defence up to date."""
        for index, combos in enumerate(public.combos):
            restated = []
            for combo in combos:
                health = self.total(
                    public, Seat(index), self._deck.kinds_of(combo), combo.number, HEALTH
                )
                defence = health if combo.finished else health + self._bonus
                is_same = defence == combo.defence
                restated.append(combo if is_same else structs.replace(combo, defence=defence))
            public.combos[index] = tuple(restated)

    def keep_up(self, public: Public) -> None:
        """After anything on the table has changed."""
        if public.marks or HEALTH in self.changeable:
            self.restate(public)

    def sways(self, public: Public, kinds: Kinds, owner: Seat, target: Combo) -> list[Change]:
        """What an attacker's cards do to the target's health, and the target's to its strength."""
        sides = (public.seat, kinds), (owner, self._deck.kinds_of(target))
        return [
            change
            for trigger, (seat, mine), (other, theirs) in (
                ("attack", *sides),
                ("defend", *sides[::-1]),
            )
            for place, kind in enumerate(mine)
            for effect in self._sways.get(kind, ())
            if effect.trigger == trigger
            for change in self._on_other(
                effect, mine, place, counts_of(public, seat), theirs, counts_of(public, other)
            )
        ]

    def duel(
        self, public: Public, kinds: Kinds, number: ComboId, owner: Seat, target: Combo
    ) -> tuple[int, int]:
        """The strength and the health that would meet."""
        sways = self.sways(public, kinds, owner, target) if self.has_sways else ()
        if not sways:
            return self.power(public, kinds, number), target.defence
        theirs, total = self._deck.kinds_of(target), self._stats.total
        mine = self.changes(public, public.seat, kinds, number, STRENGTH)
        its = self.changes(public, owner, theirs, target.number, HEALTH)
        health = total(theirs, HEALTH, [*its, *sways])
        return total(kinds, STRENGTH, [*mine, *sways]), health + self._bonus * (not target.finished)

    def beaten(self, public: Public, kinds: Kinds, number: ComboId, power: int) -> list[Combo]:
        """`power` is that of these cards."""
        if self.has_sways:
            return [
                combo
                for owner, combo in rivals_combos(public)
                for strength, health in [self.duel(public, kinds, number, owner, combo)]
                if strength > health
            ]
        mine = public.seat
        return [
            combo
            for seat, combos in enumerate(public.combos)
            if seat != mine
            for combo in combos
            if combo.defence < power
        ]

    def can_win(self, public: Public, kinds: Kinds, number: ComboId, power: int) -> bool:
        if self.has_sways:
            return bool(self.beaten(public, kinds, number, power))
        mine = public.combos[public.seat]
        for combos in public.combos:
            if combos is not mine:
                for combo in combos:
                    if combo.defence < power:
                        return True
        return False

    def _from_afar(self, public: Public, seat: Seat, kinds: Kinds, number: ComboId) -> list[Change]:
        found, sources, seats = [], self._afar_cards, len(public.combos)
        for owner in (seat,) if self._only_allies else map(Seat, range(seats)):
            is_next = seat == (owner + 1) % seats
            targets = ("allies",) if owner == seat else ("others", is_next and "next")
            for combo in public.combos[owner]:
                if sources.isdisjoint(map(_CARD, combo.cards)) or combo.number == number:
                    continue
                mine = self._deck.kinds_of(combo)
                if self._reads_seats:
                    count = counts_of(public, seat)
                    reaches = self._reach_of(mine, counts_of(public, owner))
                    met = [it for it in reaches if self._is_met(it.change.by, it.nth, kinds, count)]
                else:
                    reaches = self._reaches[mine]
                    met = [it for it in reaches if self._meets[it.change.by, it.nth, kinds]]
                found += [it.change for it in met if it.to in targets]
        return found

    def _reach_of(self, kinds: Kinds, count: Count) -> list[_Reach]:
        return [
            _Reach(index, effect.to or "", change)
            for place, kind in enumerate(kinds)
            for index, effect in enumerate(self._afar.get(kind, ()))
            for change in self._stats.changes_by(effect, kinds, place, count)
        ]

    def _is_met(self, kind: Kind, index: int, theirs: Kinds, count: Count) -> bool:
        deck, effect = self._deck, self._afar[kind][index]
        return deck.conditions.target_meets(
            effect, deck.entries[kind], deck.creatures(theirs), count
        )

    def _on_other(
        self, effect: Effect, mine: Kinds, place: int, count: Count, theirs: Kinds, other: Count
    ) -> Sequence[Change]:
        deck = self._deck
        me, cards = deck.entries[mine[place]], deck.creatures(theirs)
        if not deck.conditions.target_meets(effect, me, cards, other):
            return ()
        return self._stats.changes_by(effect, mine, place, count)


def rivals_combos(public: Public) -> Iterator[tuple[Seat, Combo]]:
    for seat, combos in enumerate(public.combos):
        if seat != public.seat:
            yield from ((Seat(seat), combo) for combo in combos)

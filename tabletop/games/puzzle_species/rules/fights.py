"""A combo's stats as it lies on the table, and which combos it beats."""

from collections.abc import Collection, Iterator
from functools import partial
from operator import attrgetter, itemgetter

from msgspec import structs

from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH, Effect, RuleValues
from tabletop.games.puzzle_species.rules.conditions import (
    OWN_COMBO,
    STANDING,
    is_for_one_attack,
)
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.phrased import Phrased
from tabletop.games.puzzle_species.rules.reach import Reach, counts_of
from tabletop.games.puzzle_species.rules.state import (
    HANDS,
    NO_COMBO,
    Combo,
    ComboId,
    Kinds,
    Laid,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.stats import KEPT, MAX_STAT, Change, Stats, bounded

_CARD, _COMBO, _GIFT = attrgetter("card"), attrgetter("combo"), itemgetter(1)


class Fights:
    def __init__(
        self, deck: PuzzleDeck, stats: Stats, phrased: Phrased, values: RuleValues
    ) -> None:
        self._deck, self._stats, self.phrased = deck, stats, phrased
        by_phrase = [it for it in phrased.effects if it.trigger != "score"]
        self._has_phrases = bool(by_phrase)
        self._bonus = values.unfinished_health_bonus
        self._afar = Reach(
            deck, stats, lambda it: it.trigger == STANDING and it.to not in OWN_COMBO
        )
        self._attacking = Reach(deck, stats, _as_it_attacks)
        self._defending = Reach(deck, stats, _as_it_defends)
        self.changes_others = bool(self._attacking.effects or self._defending.effects) or any(
            map(_changes_the_other, by_phrase)
        )
        self._defending_sums: Memo[Combo, int | None] = Memo(
            lambda combo: self._defending.plain_sums[deck.kinds_of(combo)]
        )
        self._own = deck.effects_that(lambda it: is_for_one_attack(it) and it.to != "target")
        afar = [it for its in self._afar.effects.values() for it in its]
        self._afar_cards = frozenset(
            it for it in deck.cards if deck.kind_of[it] in self._afar.effects
        )
        self._helpers = frozenset(
            card
            for card in self._afar_cards
            if any(it.stat == STRENGTH for it in self._afar.effects[deck.kind_of[card]])
        )
        self._only_allies = all(it.to == "allies" for it in afar) and not by_phrase
        # Stats that anything but a combo's own standing effects can change, besides marks.
        self.changeable = frozenset(
            it.stat for its in (afar, by_phrase, *self._own.values()) for it in its
        )
        # Most decks change strength only by helping their own side, which is quick to add up.
        self._only_helps = not (self._own or by_phrase or self._afar.reads_seats) and all(
            (it.do, it.to) == ("add", "allies") for it in afar if it.stat == STRENGTH
        )
        # Likewise for health: then a combo gets what all of its side give, less its own gift.
        self._only_shields = not (self._own or by_phrase or self._afar.reads_seats) and all(
            it.to == "allies" and self._afar.is_plain(it) for it in afar if it.stat == HEALTH
        )
        self._shield_of: Memo[Kinds, tuple[int, int]] = Memo(self._shield, KEPT)
        self._shields: Memo[tuple[Laid, ...], tuple[int, int]] = Memo(
            lambda cards: self._shield_of[tuple([deck.kind_of[laid.card] for laid in cards])]
        )
        self._help: Memo[tuple[Kinds, Kinds], int] = Memo(self._help_from, KEPT)
        self._last_power: tuple[object, Kinds, ComboId, int] = None, (), NO_COMBO, 0

    def changes(
        self, public: PuzzleState, seat: Seat, kinds: Kinds, number: ComboId, stat: str
    ) -> list[Change]:
        """All but its cards' standing changes, to a combo that is or will be the seat's."""
        found = [
            Change(mark.by, mark.place, stat, mark.do, mark.amount)
            for mark in public.marks
            if mark.combo == number and mark.stat == stat
        ]
        if stat not in self.changeable:
            return found
        if self._own:
            found += self._stats.changes(kinds, self._own, counts_of(public, seat))
        if self._has_phrases:
            cards = self.phrased.cards_of(public, kinds, number)
            found += self.phrased.changes(public, seat, cards, _changes_its_own)
        if self._afar_cards or self._has_phrases:
            found += self._from_afar(public, seat, kinds, number)
        return [change for change in found if change.stat == stat]

    def total(
        self, public: PuzzleState, seat: Seat, kinds: Kinds, number: ComboId, stat: str
    ) -> int:
        more = public.marks or stat in self.changeable
        changes = self.changes(public, seat, kinds, number, stat) if more else ()
        return self._stats.total(kinds, stat, changes)

    def power(self, public: PuzzleState, kinds: Kinds, number: ComboId = NO_COMBO) -> int:
        """The strength of an attack by these cards, for the seat whose turn it is."""
        if not self._only_helps or (public.marks and _is_marked(public, number)):
            return self.total(public, public.seat, kinds, number, STRENGTH)
        if not self._helpers:
            return self._stats.totals[kinds].strength
        # One attack is asked about several times over, and no tuple of combos ever changes.
        combos, last = public.combos[public.seat], self._last_power
        if last[0] is combos and last[1] == kinds and last[2] == number:
            return last[3]
        strength, helpers = self._stats.totals[kinds].strength, self._helpers
        if not helpers.isdisjoint(public.places[HANDS + 2 * len(public.combos) + public.seat]):
            for combo in combos:
                for laid in combo.cards:
                    if laid.card in helpers and combo.number != number:
                        strength += self._help[self._deck.kinds_of(combo), kinds]
                        break
            strength = bounded(strength)
        self._last_power = combos, kinds, number, strength
        return strength

    def _help_from(self, key: tuple[Kinds, Kinds]) -> int:
        """What the first cards add to an attack by the second."""
        offers, meets = self._afar.offers[key[0]], self._afar.meets
        return sum(
            it.amount for by, nth, _, it in offers if it.stat == STRENGTH and meets[by, nth, key[1]]
        )

    def aids(self, public: PuzzleState, kinds: Kinds, number: ComboId) -> list[Change]:
        """What cards in other combos add to an attack."""
        if not (self._helpers or self._has_phrases):
            return []
        if (
            self._only_helps
            and self.power(public, kinds, number) == self._stats.totals[kinds].strength
        ):
            return []
        found = self._from_afar(public, public.seat, kinds, number)
        return [it for it in found if (it.stat, it.do) == (STRENGTH, "add") and it.amount > 0]

    def restate(self, public: PuzzleState, only: Collection[ComboId] | None = None) -> None:
        """Brings the defence of every combo up to date, or only of some."""
        for seat in range(len(public.combos)):
            self.restate_seat(public, Seat(seat), only)

    def restate_seat(
        self, public: PuzzleState, seat: Seat, only: Collection[ComboId] | None
    ) -> None:
        for at, combo in enumerate(public.combos[seat]):
            if only is None or combo.number in only:
                defence = self.total(public, seat, self._deck.kinds_of(combo), combo.number, HEALTH)
                defence += 0 if combo.finished else self._bonus
                if defence != combo.defence:
                    its, new = public.combos[seat], structs.replace(combo, defence=defence)
                    public.combos[seat] = (*its[:at], new, *its[at + 1 :])

    def keep_up(self, public: PuzzleState, *seats: Seat) -> None:
        """After these seats' combos or piles have changed."""
        if HEALTH not in self.changeable:
            return
        if self._only_shields:
            for seat in seats:
                self._share_shields(public, seat)
        elif self._only_allies:
            for seat in seats:
                self.restate_seat(public, seat, None)
        else:
            self.restate(public)

    def _share_shields(self, public: PuzzleState, seat: Seat) -> None:
        combos, shields = public.combos[seat], self._shields
        each = [shields[combo.cards] for combo in combos]
        given, restated = sum(map(_GIFT, each)), []
        for combo, (health, gift) in zip(combos, each, strict=True):
            defence = bounded(health + given - gift) + (0 if combo.finished else self._bonus)
            restated.append(Combo(combo.number, combo.cards, combo.finished, defence))
        public.combos[seat] = tuple(restated)
        if public.marks:
            self.restate_seat(public, seat, {*map(_COMBO, public.marks)})

    def _shield(self, kinds: Kinds) -> tuple[int, int]:
        """The health of these cards, and what they add to that of each allied combo."""
        gifts = [it.amount for *_, it in self._afar.offers[kinds] if it.stat == HEALTH]
        return self._stats.totals[kinds].health, sum(gifts)

    def duel_changes(
        self, public: PuzzleState, kinds: Kinds, number: ComboId, owner: Seat, target: Combo
    ) -> list[Change]:
        """What an attacker's cards do to the target's health, and the target's to its strength."""
        seat, theirs, phrased = public.seat, self._deck.kinds_of(target), self.phrased
        found = self._attacking.onto(public, seat, kinds, owner, theirs)
        found += self._defending.onto(public, owner, theirs, seat, kinds)
        if self._has_phrases:
            mine, its = phrased.cards_of(public, kinds, number), [*map(_CARD, target.cards)]
            found += phrased.changes(public, seat, mine, _as_it_attacks, (owner, theirs))
            found += phrased.changes(public, owner, its, _as_it_defends, (seat, kinds))
        return found

    def duel(
        self, public: PuzzleState, kinds: Kinds, number: ComboId, owner: Seat, target: Combo
    ) -> tuple[int, int]:
        """The strength and the health that would meet."""
        exchanged = (
            self.duel_changes(public, kinds, number, owner, target) if self.changes_others else ()
        )
        if not exchanged:
            return self.power(public, kinds, number), target.defence
        theirs, total = self._deck.kinds_of(target), self._stats.total
        mine = self.changes(public, public.seat, kinds, number, STRENGTH)
        its = self.changes(public, owner, theirs, target.number, HEALTH)
        health = total(theirs, HEALTH, [*its, *exchanged])
        return total(kinds, STRENGTH, [*mine, *exchanged]), health + self._bonus * (
            not target.finished
        )

    def beaten(self, public: PuzzleState, kinds: Kinds, number: ComboId, power: int) -> list[Combo]:
        """`power` is that of these cards."""
        if self.changes_others:
            return list(self._beaten_in_duels(public, kinds, number, power))
        mine, beaten = public.combos[public.seat], []
        for combos in public.combos:
            if combos is not mine:
                for combo in combos:
                    if combo.defence < power:
                        beaten.append(combo)
        return beaten

    def can_win(self, public: PuzzleState, kinds: Kinds, number: ComboId, power: int) -> bool:
        if self.changes_others:
            return any(self._beaten_in_duels(public, kinds, number, power))
        mine = public.combos[public.seat]
        for combos in public.combos:
            if combos is not mine:
                for combo in combos:
                    if combo.defence < power:
                        return True
        return False

    def _beaten_in_duels(
        self, public: PuzzleState, kinds: Kinds, number: ComboId, power: int
    ) -> Iterator[Combo]:
        # Most such changes are a plain addition, the same against every combo.
        is_plain = not (public.marks or self.changeable)
        mine, theirs_of = self._attacking.plain_sums[kinds], self._defending_sums
        for owner, combo in public.rivals_combos(public.seat):
            if is_plain and mine is not None and (theirs := theirs_of[combo]) is not None:
                bonus = 0 if combo.finished else self._bonus
                strength, health = power + theirs, bounded(combo.defence - bonus + mine) + bonus
            else:
                strength, health = self.duel(public, kinds, number, owner, combo)
            if min(strength, MAX_STAT) > health:
                yield combo

    def _from_afar(
        self, public: PuzzleState, seat: Seat, kinds: Kinds, number: ComboId
    ) -> list[Change]:
        found, sources, seats = [], self._afar_cards, len(public.combos)
        for owner in (seat,) if self._only_allies else map(Seat, range(seats)):
            is_in, is_next = seat not in public.out, seat == public.after(owner)
            targets = ("allies",) if owner == seat else ("others", "next")[: is_in + is_next]
            for combo in public.combos[owner]:
                if combo.number != number and not sources.isdisjoint(map(_CARD, combo.cards)):
                    mine = self._deck.kinds_of(combo)
                    found += self._afar.onto(public, owner, mine, seat, kinds, targets)
                if combo.number != number and self._has_phrases:
                    cards, sort = [*map(_CARD, combo.cards)], partial(_stands_over, targets)
                    found += self.phrased.changes(public, owner, cards, sort, (seat, kinds))
        return found


def _is_marked(public: PuzzleState, number: ComboId) -> bool:
    return number in map(_COMBO, public.marks)


def _changes_the_other(effect: Effect) -> bool:
    return is_for_one_attack(effect) and effect.to == "target"


def _changes_its_own(effect: Effect) -> bool:
    return effect.to in OWN_COMBO and effect.trigger != "score"


def _stands_over(targets: Collection[str], effect: Effect) -> bool:
    return effect.trigger == STANDING and effect.to in targets


def _as_it_attacks(effect: Effect) -> bool:
    return effect.trigger == "attack" and _changes_the_other(effect)


def _as_it_defends(effect: Effect) -> bool:
    return effect.trigger == "defend" and _changes_the_other(effect)

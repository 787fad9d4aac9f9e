"""What some cards come to together: printed numbers, then every set, add and multiply."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import CORE_STATS, Effect
from tabletop.games.puzzle_species.rules.conditions import OWN_COMBO, STANDING, Count
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.state import Kinds

# Stacked multipliers in a huge combo must still fit a token and a save.
MAX_STAT = 999
KEPT = 30_000  # results in a memo: enough for every trio of the shipped cards


class Change(Struct, frozen=True, gc=False):
    by: Kind | None
    place: int | None  # of the card that changes; None for the combo's total
    stat: str
    do: str
    amount: int


class Totals(NamedTuple):
    health: int
    strength: int
    cuteness: int


def no_table(count: str) -> int:
    """For where no seat is at hand. `check` lets no standing change of a combo ask for one."""
    return 0


class Stats:
    def __init__(self, deck: PuzzleDeck, shared_only: bool) -> None:
        self._deck = deck
        self.shared_only = shared_only
        self.standing = deck.effects_that(
            lambda it: it.trigger == STANDING and it.to in OWN_COMBO and it.stat in CORE_STATS
        )
        self._changers = frozenset(self.standing)
        self._printed = {
            stat: [entry.stats.get(stat, 0) for entry in deck.entries] for stat in CORE_STATS
        }
        self._totals: Memo[Kinds, Totals] = Memo(self._work_out, KEPT)
        # The order of the cards never matters, so each set of them is worked out once.
        self.totals: Memo[Kinds, Totals] = Memo(
            lambda kinds: self._totals[tuple(sorted(kinds))], KEPT
        )
        self.own: Memo[Kinds, list[Change]] = Memo(lambda it: self.changes(it, self.standing), KEPT)
        self.acting: Memo[Kinds, tuple[int, ...]] = Memo(self._acting, KEPT)

    def changes(
        self, kinds: Kinds, effects: Mapping[Kind, Sequence[Effect]], count: Count = no_table
    ) -> list[Change]:
        """What these effects of a combo's cards do to its own cards."""
        found = []
        for place, kind in enumerate(kinds):
            if kind in effects:
                for effect in effects[kind]:
                    found += self.changes_by(effect, kinds, place, count)
        return found

    def changes_by(self, effect: Effect, kinds: Kinds, place: int, count: Count) -> list[Change]:
        """For an effect on another combo, the one change that it would make to its total."""
        conditions, cards = self._deck.conditions, self._deck.creatures(kinds)
        heeded = conditions.heeded(effect, cards, place, count)
        if heeded is None:
            return []
        amount = conditions.amount(effect, cards[place], [cards[at] for at in heeded], count)
        if amount is None:
            return []
        places = heeded if effect.to == "buddies" else [place if effect.to == "me" else None]
        return [Change(kinds[place], at, effect.stat or "", effect.do, amount) for at in places]

    def values(self, kinds: Kinds, stat: str, changes: Iterable[Change]) -> list[int]:
        """Each card's stat, after these changes."""
        values = [*map(self._printed[stat].__getitem__, kinds)]
        by_place: dict[int, list[Change]] = {}
        for change in changes:
            if change.stat == stat and change.place is not None:
                by_place.setdefault(change.place, []).append(change)
        for place, its in by_place.items():
            values[place] = changed(values[place], its)
        return values

    def total(self, kinds: Kinds, stat: str, more: Sequence[Change]) -> int:
        """With changes besides the cards' own standing ones. Those of the total come last."""
        total: int = getattr(self.totals[kinds], stat)
        if not more:
            return total
        of_total = [change for change in more if change.place is None]
        if len(of_total) < len(more):
            total = self._sum(self.values(kinds, stat, [*self.own[kinds], *more]))
        if not of_total:
            return total
        return bounded(changed(total, [change for change in of_total if change.stat == stat]))

    def _sum(self, values: Sequence[int]) -> int:
        return 0 if self.shared_only and not all(values) else bounded(sum(values))

    def _work_out(self, kinds: Kinds) -> Totals:
        changing = () if self._changers.isdisjoint(kinds) else {it.stat for it in self.own[kinds]}
        totals = []
        for stat, printed in self._printed.items():
            if stat in changing or self.shared_only:
                totals.append(self._sum(self.values(kinds, stat, self.own[kinds])))
            else:
                total = 0
                for kind in kinds:
                    total += printed[kind]
                totals.append(bounded(total))
        return Totals(*totals)

    def _acting(self, kinds: Kinds) -> tuple[int, ...]:
        """The places of the cards whose standing effects change anything."""
        if self._changers.isdisjoint(kinds):
            return ()
        acting = {change.by for change in self.own[tuple(sorted(kinds))]}
        return tuple([place for place, kind in enumerate(kinds) if kind in acting])


def changed(value: int, changes: Sequence[Change]) -> int:
    highest_set, adds, factor = None, 0, 1
    for change in changes:
        if change.do == "add":
            adds += change.amount
        elif change.do != "set":
            factor *= change.amount
        elif highest_set is None or change.amount > highest_set:
            highest_set = change.amount
    return ((value if highest_set is None else highest_set) + adds) * factor


def bounded(total: int) -> int:
    return 0 if total < 0 else total if total < MAX_STAT else MAX_STAT

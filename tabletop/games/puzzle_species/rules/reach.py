"""Effects by which the cards of one combo change the totals of another."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.ids import Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.rules.conditions import Count, Subject
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.state import Kinds, PuzzleState
from tabletop.games.puzzle_species.rules.stats import KEPT, Change, Stats, no_table


class Offer(NamedTuple):
    """A change that a combo makes to each other combo that meets its condition."""

    by: Kind
    nth: int  # among its card's effects of this sort
    to: str
    change: Change


def counts_of(public: PuzzleState, seat: Seat) -> Count:
    def count(what: str) -> int:
        if what == "combos":
            return len(public.combos[seat])
        return len((public.hands if what == "hand" else public.piles)[seat])

    return count


class Reach:
    def __init__(self, deck: PuzzleDeck, stats: Stats, sort: Callable[[Effect], bool]) -> None:
        self._deck, self._stats = deck, stats
        self.effects = deck.effects_that(sort)
        self.reads_seats = any(
            deck.conditions.is_seat_count(word)
            for effects in self.effects.values()
            for effect in effects
            for word in (effect.per, effect.when.stat)
        )
        # These two hold unless it `reads_seats`.
        self.offers: Memo[Kinds, list[Offer]] = Memo(lambda it: self._offers(it, no_table), KEPT)
        self.meets: Memo[tuple[Kind, int, Kinds], bool] = Memo(
            lambda key: self._meets(*key, no_table), KEPT
        )
        self.plain_sums: Memo[Kinds, int | None] = Memo(self._plain_sum, KEPT)

    def is_plain(self, effect: Effect) -> bool:
        """It adds the same to any combo that it reaches."""
        is_choosy = (
            effect.when != ALWAYS and self._deck.conditions.subject(effect) is Subject.TARGET
        )
        return effect.do == "add" and not is_choosy

    def onto(
        self,
        public: PuzzleState,
        owner: Seat,
        mine: Kinds,
        seat: Seat,
        theirs: Kinds,
        targets: Collection[str] = ("target",),
    ) -> list[Change]:
        """What the owner's cards do to a combo of the seat, by effects with these targets."""
        if not self.reads_seats:
            meets, offers = self.meets, self.offers[mine]
            return [it for by, nth, to, it in offers if to in targets and meets[by, nth, theirs]]
        count = counts_of(public, seat)
        return [
            it
            for by, nth, to, it in self._offers(mine, counts_of(public, owner))
            if to in targets and self._meets(by, nth, theirs, count)
        ]

    def _offers(self, kinds: Kinds, count: Count) -> list[Offer]:
        return [
            Offer(kind, nth, effect.to or "", change)
            for place, kind in enumerate(kinds)
            for nth, effect in enumerate(self.effects.get(kind, ()))
            for change in self._stats.changes_by(effect, kinds, place, count)
        ]

    def _meets(self, kind: Kind, nth: int, theirs: Kinds, count: Count) -> bool:
        deck, effect = self._deck, self.effects[kind][nth]
        return effect.when == ALWAYS or deck.conditions.target_meets(
            effect, deck.entries[kind], deck.creatures(theirs), count
        )

    def _plain_sum(self, kinds: Kinds) -> int | None:
        """What these cards add to any combo at all. None if it is not as simple as that."""
        offers = self.offers[kinds]
        if not all(self.is_plain(self.effects[it.by][it.nth]) for it in offers):
            return None
        return None if self.reads_seats else sum(offer.change.amount for offer in offers)

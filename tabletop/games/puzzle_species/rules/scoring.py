"""What a Puzzle Pile is worth, pair by pair, and what unfinished combos cost."""

from typing import NamedTuple

from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import CUTENESS, Effect, RuleValues
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.fights import Fights
from tabletop.games.puzzle_species.rules.grid import BOTTOM, LEFT, RIGHT, TOP, Grid
from tabletop.games.puzzle_species.rules.layouts import Layouts
from tabletop.games.puzzle_species.rules.state import Combo, Kinds, Pile, PuzzleState
from tabletop.games.puzzle_species.rules.stats import KEPT, Change, Stats

ALONE = "no partner"
MISFIT = "they do not fit"


class Pair(NamedTuple):
    cards: Pile  # the upper card first; a single card has no second
    points: int
    fault: str | None  # why it is no pair
    by_phrase: tuple[Change, ...] = ()  # to its cards, in their order here


class Scoring:
    def __init__(
        self,
        deck: PuzzleDeck,
        grid: Grid,
        stats: Stats,
        fights: Fights,
        layouts: Layouts,
        values: RuleValues,
    ) -> None:
        self._deck, self._grid, self._stats, self._fights = deck, grid, stats, fights
        self._values, self._layout_of, self.capped = values, layouts.of.__getitem__, layouts.capped
        self._effects = deck.effects_that(_is_in_a_pile)
        self.points: Memo[tuple[Kind, Kind], int] = Memo(self._points, KEPT)
        self._faults: Memo[tuple[Kind, Kind], str | None] = Memo(self._fault, KEPT)
        self.has_phrases = any(map(_is_in_a_pile, fights.phrased.effects))
        self._is_changeable = CUTENESS in fights.changeable

    def pairs(self, public: PuzzleState, seat: Seat, *more: Card) -> list[Pair]:
        """Of the seat's pile, with `more` on top, from the top down."""
        downward = (*public.piles[seat], *more)[::-1]
        skip, size = len(downward) % 2 if self._values.pairs_from_bottom else 0, len(downward)
        groups = [downward[:skip], *(downward[at : at + 2] for at in range(skip, size, 2))]
        return [self._pair(public, seat, cards) for cards in groups if cards]

    def pile_score(self, public: PuzzleState, seat: Seat, *more: Card) -> int:
        if self.has_phrases:
            return sum(pair.points for pair in self.pairs(public, seat, *more))
        return self.without_phrases(public.piles[seat] + more)

    def without_phrases(self, pile: Pile) -> int:
        kind_of, points = self._deck.kind_of, self.points
        lowest = 0 if self._values.pairs_from_bottom else len(pile) % 2
        lower = range(lowest, len(pile) - 1, 2)
        return sum([points[kind_of[pile[at + 1]], kind_of[pile[at]]] for at in lower])

    def changes(self, kinds: Kinds) -> list[Change]:
        """Those that a pair has only in a pile."""
        return self._stats.changes(kinds, self._effects)

    def cost(self, public: PuzzleState, seat: Seat, combo: Combo) -> int:
        """At the end of the game. A finished combo costs nothing."""
        if combo.finished or not (public.marks or self._is_changeable):
            return self._layout_of(combo).cost
        kinds = self._deck.kinds_of(combo)
        return self.capped(self._fights.total(public, seat, kinds, combo.number, CUTENESS))

    def penalty(self, public: PuzzleState, seat: Seat) -> int:
        if public.marks or self._is_changeable:
            return sum(self.cost(public, seat, combo) for combo in public.combos[seat])
        layout_of, penalty = self._layout_of, 0
        for combo in public.combos[seat]:
            if not combo.finished:
                penalty += layout_of(combo).cost
        return penalty

    def tally(self, public: PuzzleState, seat: Seat) -> int:
        """What its cards come to."""
        return self.pile_score(public, seat) - self.penalty(public, seat)

    def score(self, public: PuzzleState, seat: Seat) -> int:
        return self.tally(public, seat) + public.bonus(seat)

    def _pair(self, public: PuzzleState, seat: Seat, cards: Pile) -> Pair:
        if len(cards) == 1:
            return Pair(cards, 0, ALONE)
        kinds = self._deck.kind_of[cards[0]], self._deck.kind_of[cards[1]]
        if self._faults[kinds] or not self.has_phrases:
            return Pair(cards, self.points[kinds], self._faults[kinds])
        more = self._fights.phrased.changes(public, seat, cards, _is_in_a_pile)
        points = self._stats.total(kinds, CUTENESS, self.changes(kinds) + more)
        return Pair(cards, points, None, tuple(more))

    def _points(self, kinds: tuple[Kind, Kind]) -> int:
        if self._faults[kinds]:
            return 0
        return self._stats.total(kinds, CUTENESS, self.changes(kinds) if self._effects else ())

    def _fault(self, kinds: tuple[Kind, Kind]) -> str | None:
        if not self._fit(*kinds):
            return MISFIT
        return self._deck.objection(kinds, finished=True)

    def _fit(self, kind: Kind, other: Kind) -> bool:
        if not self._values.loose_pairs:
            return other in self._grid.partners[kind]
        one, two = self._grid.sides[kind], self._grid.sides[other]
        return any(
            (tabs[RIGHT] or tabs[BOTTOM]) and (sockets[LEFT] or sockets[TOP])
            for tabs, sockets in ((one, two), (two, one))
        )


def _is_in_a_pile(effect: Effect) -> bool:
    return effect.trigger == "score"

"""What a Puzzle Pile is worth, pair by pair."""

from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import RuleValues
from tabletop.games.puzzle_species.deck import CUTENESS, Deck
from tabletop.games.puzzle_species.grid import BOTTOM, LEFT, RIGHT, TOP, Grid
from tabletop.games.puzzle_species.state import Kind, Pile, Public

ALONE = "no partner"
MISFIT = "they do not fit"


class Pair(NamedTuple):
    cards: Pile  # the upper card first; a single card has no second
    points: int
    fault: str | None  # why it is no pair


class Scoring:
    def __init__(self, deck: Deck, grid: Grid, values: RuleValues) -> None:
        self._deck = deck
        self._grid = grid
        self._values = values
        self.points: Memo[tuple[Kind, Kind], int] = Memo(self._points)

    def pairs(self, pile: Pile) -> list[Pair]:
        """From the top of the pile down."""
        downward = pile[::-1]
        skip = len(pile) % 2 if self._values.pairs_from_bottom else 0
        groups = [downward[:skip], *(downward[at : at + 2] for at in range(skip, len(pile), 2))]
        return [self._pair(cards) for cards in groups if cards]

    def pile_score(self, pile: Pile) -> int:
        return sum(pair.points for pair in self.pairs(pile))

    def penalty(self, public: Public, seat: Seat) -> int:
        return sum(
            self._deck.totals[self._deck.kinds(combo)][CUTENESS]
            for combo in public.combos[seat]
            if not combo.finished
        )

    def score(self, public: Public, seat: Seat) -> int:
        return self.pile_score(public.piles[seat]) - self.penalty(public, seat)

    def _pair(self, cards: Pile) -> Pair:
        if len(cards) == 1:
            return Pair(cards, 0, ALONE)
        kinds = self._deck.kind_of[cards[0]], self._deck.kind_of[cards[1]]
        points = self.points[kinds]
        return Pair(cards, points, None if points else self._fault(kinds))

    def _points(self, kinds: tuple[Kind, Kind]) -> int:
        return 0 if self._fault(kinds) else self._deck.totals[kinds][CUTENESS]

    def _fault(self, kinds: tuple[Kind, Kind]) -> str | None:
        if not self._fit(*kinds):
            return MISFIT
        return self._deck.objection(kinds, finished=True)

    def _fit(self, kind: Kind, other: Kind) -> bool:
        if not self._values.loose_pairs:
            return bool(self._grid.joins(kind, other))
        one, two = self._grid.sides[kind], self._grid.sides[other]
        return any(
            (tabs[RIGHT] or tabs[BOTTOM]) and (sockets[LEFT] or sockets[TOP])
            for tabs, sockets in ((one, two), (two, one))
        )

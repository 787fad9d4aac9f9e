"""All that follows from a combo's own cards and where they lie, worked out once."""

from collections.abc import Sequence

from msgspec import Struct

from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import RuleValues
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.grid import Arrangement, Grid, Spot
from tabletop.games.puzzle_species.rules.state import Combo, ComboId, Kinds, Laid
from tabletop.games.puzzle_species.rules.stats import Stats

COMBOS_KEPT = 1000

# A free opening's cell, the kinds that it takes without finishing its combo, and all that it takes.
Opening = tuple[int, int, frozenset[Kind], frozenset[Kind]]


class Layout(Struct, frozen=True, gc=False):
    cells: Arrangement  # in the order laid
    kinds: Kinds
    finished: bool
    defence: int  # `Fights.keep_up` adds what the table does to it
    cost: int  # at the end of the game
    openings: Sequence[Opening]


class Layouts:
    def __init__(
        self, deck: PuzzleDeck, grid: Grid, stats: Stats, values: RuleValues, giants: bool
    ) -> None:
        self._deck, self._grid, self._totals = deck, grid, stats.totals
        self._values, self._giants = values, giants
        self.by_cells: Memo[Arrangement, Layout] = Memo(self._layout)
        # A combo keeps its hash, so it is the quicker key.
        self.of: Memo[Combo, Layout] = Memo(lambda it: self.of_cards(it.cards), COMBOS_KEPT)

    def of_cards(self, cards: Sequence[Laid]) -> Layout:
        kind_of = self._deck.kind_of
        return self.by_cells[tuple([(kind_of[laid.card], laid.x, laid.y) for laid in cards])]

    def combo(self, number: ComboId, cards: tuple[Laid, ...], layout: Layout) -> Combo:
        """A new combo, whose layout is kept for `of`."""
        if len(self.of) >= COMBOS_KEPT:
            self.of.clear()
        combo = Combo(number, cards, layout.finished, layout.defence)
        self.of[combo] = layout
        return combo

    def capped(self, cuteness: int) -> int:
        cap = self._values.penalty_cap
        return cap if cap and cap < cuteness else cuteness

    def _layout(self, cells: Arrangement) -> Layout:
        kinds = tuple([cell[0] for cell in cells])
        health, _, cuteness = self._totals[kinds]
        spots = self._grid.spots_around(cells) if self._giants else ()
        if not spots:
            return Layout(cells, kinds, True, health, 0, ())
        defence, cost = health + self._values.unfinished_health_bonus, self.capped(cuteness)
        return Layout(cells, kinds, False, defence, cost, self._openings(kinds, spots))

    def _openings(self, kinds: Kinds, spots: Sequence[Spot]) -> list[Opening]:
        deck, openings = self._deck, []
        if not (deck.choosy.isdisjoint(kinds) or deck.agree(kinds, finished=False)):
            return []
        clashes = [*filter(None, map(deck.clashing.__getitem__, kinds))] if deck.choosy else ()
        for x, y, _, fitting, closing in spots:
            for clashing in clashes:
                if not fitting.isdisjoint(clashing):
                    fitting -= clashing
            growing = fitting
            if len(spots) == 1:
                growing = fitting - closing
                for kind in closing & deck.needy if deck.needy.isdisjoint(kinds) else closing:
                    if not deck.agree((*kinds, kind), finished=True):
                        fitting -= {kind}
            openings.append((x, y, growing, fitting))
        return openings

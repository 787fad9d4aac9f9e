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
LAYOUTS_KEPT = 10_000

KindBits = int  # a set of kinds, with the bit `1 << kind` for each
# A free opening's cell, the kinds that it takes without finishing its combo, and all that it takes.
Opening = tuple[int, int, KindBits, KindBits]


def kinds_in(bits: KindBits) -> list[Kind]:
    kinds = []
    while bits:
        kinds.append(Kind(bits.bit_length() - 1))
        bits ^= 1 << kinds[-1]
    return kinds[::-1]


class Layout(Struct, frozen=True, gc=False):
    cells: Arrangement  # in the order laid
    kinds: Kinds
    finished: bool
    defence: int  # `Fights.keep_up` adds what the table does to it
    cost: int  # at the end of the game
    openings: Sequence[Opening]
    takes: KindBits = 0  # at any of them


class Layouts:
    def __init__(
        self, deck: PuzzleDeck, grid: Grid, stats: Stats, values: RuleValues, giants: bool
    ) -> None:
        self._deck, self._grid, self._totals = deck, grid, stats.totals
        self._values, self._giants = values, giants
        self._bits: Memo[frozenset[Kind], KindBits] = Memo(lambda its: sum(1 << it for it in its))
        self._clashing: Memo[Kind, KindBits] = Memo(lambda kind: self._bits[deck.clashing[kind]])
        self.by_cells: Memo[Arrangement, Layout] = Memo(self._layout, LAYOUTS_KEPT)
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
        openings, takes = self._openings(kinds, spots), 0
        for opening in openings:
            takes |= opening[3]
        return Layout(cells, kinds, False, defence, cost, openings, takes)

    def _openings(self, kinds: Kinds, spots: Sequence[Spot]) -> list[Opening]:
        deck, bits, clashing, openings = self._deck, self._bits, 0, []
        if deck.choosy:
            if not (deck.choosy.isdisjoint(kinds) or deck.agree(kinds, finished=False)):
                return []
            for kind in kinds:
                clashing |= self._clashing[kind]
        for x, y, _, fitting, closing in spots:
            growing = allowed = bits[fitting] & ~clashing
            if len(spots) == 1:
                growing &= ~bits[closing]
                for kind in closing & deck.needy if deck.needy.isdisjoint(kinds) else closing:
                    if not deck.agree((*kinds, kind), finished=True):
                        allowed &= ~(1 << kind)
            openings.append((x, y, growing, allowed))
        return openings

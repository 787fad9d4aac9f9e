"""Which cards fit where."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import Creature
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.state import Kinds, Laid
from tabletop.games.puzzle_species.rules.stats import KEPT

# A side's opposite is `side ^ 1`.
LEFT, RIGHT, TOP, BOTTOM = SIDES = range(4)
SIDE_NAMES = ("left", "right", "top", "bottom")
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))

Sides = tuple[str, ...]  # the shape on each side; "" where it is closed
Needs = tuple[str | None, ...]  # what the neighbours ask of each side; None where there is none
Arrangement = tuple[tuple[Kind, int, int], ...]


class Spot(NamedTuple):
    """An empty cell that a free opening points at."""

    x: int
    y: int
    needs: Needs
    fitting: frozenset[Kind]
    closing: frozenset[Kind]  # those that bring no free opening of their own


def sides_of(creature: Creature) -> Sides:
    openings = creature.openings
    return openings.left or "", openings.right or "", openings.top or "", openings.bottom or ""


def joining_sides(creature: Creature, other: Creature) -> list[int]:
    """The sides of one card on which the other fits."""
    mine, theirs = sides_of(creature), sides_of(other)
    return [side for side in SIDES if mine[side] and mine[side] == theirs[side ^ 1]]


class Grid:
    """Kinds with the same openings fit alike, so results are kept for the first such kind."""

    def __init__(self, deck: PuzzleDeck) -> None:
        self._deck = deck
        self.sides = [sides_of(creature) for creature in deck.entries]
        self._open = [[side for side in SIDES if sides[side]] for sides in self.sides]
        firsts: dict[Sides, Kind] = {}
        self._like = [firsts.setdefault(self.sides[kind], kind) for kind in deck.kinds]
        self._card_like = [self._like[kind] for kind in deck.kind_of]
        self.arrangements: Memo[Kinds, Arrangement | None] = Memo(self._arrangement, KEPT)
        self._orders: Memo[Kinds, list[tuple[int, int, int]]] = Memo(self._order, KEPT)
        self._spots: Memo[Arrangement, tuple[Spot, ...]] = Memo(self._find_spots, KEPT)
        self._answers: Memo[Needs, tuple[frozenset[Kind], frozenset[Kind]]] = Memo(self._answer)
        self.partners: Memo[Kind, frozenset[Kind]] = Memo(self._partners)

    def openings(self, kind: Kind) -> int:
        return len(self._open[kind])

    def joins(self, kind: Kind, other: Kind) -> list[int]:
        mine, theirs = self.sides[kind], self.sides[other]
        return [side for side in self._open[kind] if mine[side] == theirs[side ^ 1]]

    def _partners(self, kind: Kind) -> frozenset[Kind]:
        """The kinds that fit on any of its sides."""
        if self._like[kind] != kind:
            return self.partners[self._like[kind]]
        return frozenset(other for other in self._deck.kinds if self.joins(kind, other))

    def spots(self, cards: Sequence[Laid]) -> tuple[Spot, ...]:
        like = self._card_like
        return self._spots[tuple([(like[laid.card], laid.x, laid.y) for laid in cards])]

    def spots_around(self, cells: Arrangement) -> tuple[Spot, ...]:
        like = self._like
        return self._spots[tuple([(like[kind], x, y) for kind, x, y in cells])]

    def _arrangement(self, kinds: Kinds) -> Arrangement | None:
        """Up to three cards joined, in reading order."""
        cells = self._orders[tuple([self._like[kind] for kind in kinds])]
        return tuple([(kinds[place], x, y) for place, x, y in cells]) or None

    def _order(self, kinds: Kinds) -> list[tuple[int, int, int]]:
        """By their places among `kinds`. One card always touches all the rest."""
        for hub, *others in permutations(range(len(kinds))):
            for sides in permutations(self._open[kinds[hub]], len(others)):
                beside = list(zip(others, sides, strict=True))
                if all(side in self.joins(kinds[hub], kinds[other]) for other, side in beside):
                    cells = [(hub, 0, 0), *((other, *STEPS[side]) for other, side in beside)]
                    return sorted(cells, key=lambda cell: (cell[2], cell[1]))
        return []

    def _find_spots(self, cells: Arrangement) -> tuple[Spot, ...]:
        at = {(x, y): self.sides[kind] for kind, x, y in cells}
        found, nothing = {}, (None,) * 4
        for kind, x, y in cells:
            for side in self._open[kind]:
                cell = column, row = x + STEPS[side][0], y + STEPS[side][1]
                if cell not in at and cell not in found:
                    needs = (
                        at.get((column - 1, row), nothing)[RIGHT],
                        at.get((column + 1, row), nothing)[LEFT],
                        at.get((column, row - 1), nothing)[BOTTOM],
                        at.get((column, row + 1), nothing)[TOP],
                    )
                    found[cell] = Spot(column, row, needs, *self._answers[needs])
        return tuple(found.values())

    def _answer(self, needs: Needs) -> tuple[frozenset[Kind], frozenset[Kind]]:
        fitting = frozenset(
            kind
            for kind, sides in zip(self._deck.kinds, self.sides, strict=True)
            if all(need is None or need == side for need, side in zip(needs, sides, strict=True))
        )
        exactly = tuple(need or "" for need in needs)
        return fitting, frozenset(kind for kind in fitting if self.sides[kind] == exactly)

"""Which cards fit where."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import Creature
from tabletop.games.puzzle_species.deck import Deck
from tabletop.games.puzzle_species.state import Kind, Kinds, Laid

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
    def __init__(self, deck: Deck) -> None:
        self._kind_of = deck.kind_of
        self._species = deck.species
        self.sides = [sides_of(creature) for creature in deck.species]
        self._open = [[side for side in SIDES if sides[side]] for sides in self.sides]
        self.arrangements: Memo[Kinds, Arrangement | None] = Memo(self._arrangement)
        self.spots: Memo[tuple[Laid, ...], tuple[Spot, ...]] = Memo(self._spots)
        self._answers: Memo[Needs, tuple[frozenset[Kind], frozenset[Kind]]] = Memo(self._answer)

    def openings(self, kind: Kind) -> int:
        return len(self._open[kind])

    def joins(self, kind: Kind, other: Kind) -> list[int]:
        return joining_sides(self._species[kind], self._species[other])

    def _arrangement(self, kinds: Kinds) -> Arrangement | None:
        """Up to three cards joined, in reading order. One of them always touches all the rest."""
        for hub, *others in permutations(kinds):
            for sides in permutations(self._open[hub], len(others)):
                beside = list(zip(others, sides, strict=True))
                if all(side in self.joins(hub, other) for other, side in beside):
                    cells = [(hub, 0, 0), *((other, *STEPS[side]) for other, side in beside)]
                    return tuple(sorted(cells, key=lambda cell: (cell[2], cell[1])))
        return None

    def _spots(self, cards: Sequence[Laid]) -> tuple[Spot, ...]:
        at = {(x, y): self._kind_of[card] for card, x, y in cards}
        found = {}
        for (x, y), kind in at.items():
            for side in self._open[kind]:
                cell = column, row = x + STEPS[side][0], y + STEPS[side][1]
                if cell in at or cell in found:
                    continue
                around = [at.get((column + dx, row + dy)) for dx, dy in STEPS]
                needs = tuple(
                    [
                        None if neighbour is None else self.sides[neighbour][facing ^ 1]
                        for facing, neighbour in enumerate(around)
                    ]
                )
                found[cell] = Spot(column, row, needs, *self._answers[needs])
        return tuple(found.values())

    def _answer(self, needs: Needs) -> tuple[frozenset[Kind], frozenset[Kind]]:
        fitting = frozenset(
            kind
            for kind, sides in enumerate(self.sides)
            if all(need is None or need == side for need, side in zip(needs, sides, strict=True))
        )
        exactly = tuple(need or "" for need in needs)
        return fitting, frozenset(kind for kind in fitting if self.sides[kind] == exactly)

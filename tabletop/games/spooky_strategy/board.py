"""The board: rows of characters read as spaces, and the steps between them."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

Space = int  # row * width + column

SECTION_LETTERS = "bhaltk"  # in the order of PARTS; a capital is a red space
GREEN = "+"
SCENERY = "^"
BRIDGE = "="
CENTRE = "@"
WATER = "."
CHARACTERS = SECTION_LETTERS + SECTION_LETTERS.upper() + GREEN + SCENERY + BRIDGE + CENTRE + WATER
FAR = 9999


class Board:
    """The rows are equally long and have a centre, whose cells together are one space."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = "".join(rows)
        self.centre_cells = self.cells_of(CENTRE)
        self.centre = self.centre_cells[len(self.centre_cells) // 2]
        self.greens = frozenset(self.cells_of(GREEN))
        self.bridges = frozenset(self.cells_of(BRIDGE))
        self.section = {
            cell: SECTION_LETTERS.index(self.cells[cell].lower())
            for cell in self.cells_of(SECTION_LETTERS + SECTION_LETTERS.upper())
        }
        self.reds = {cell: self.section[cell] for cell in self.cells_of(SECTION_LETTERS.upper())}
        self.spaces = tuple(sorted({*self.section, *self.greens, *self.bridges, self.centre}))
        self.safe = frozenset({*self.reds, self.centre})
        self.disputed: list[Space] = []  # green spaces that two sections have equal claim to
        self._spread_sections()
        self.steps = self._link_spaces()
        self._distances: dict[Space, list[int]] = {}

    def cells_of(self, characters: str) -> list[int]:
        return [cell for cell, character in enumerate(self.cells) if character in characters]

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def cell_at(self, column: int, row: int) -> int | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return row * self.width + column if inside else None

    def beside(self, cell: int) -> Iterator[int]:
        column, row = self.place(cell)
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if (other := self.cell_at(column + dx, row + dy)) is not None:
                yield other

    def space_of(self, cell: int) -> Space | None:
        if self.cells[cell] in (WATER, SCENERY):
            return None
        return self.centre if self.cells[cell] == CENTRE else cell

    def distances(self, start: Space) -> list[int]:
        """The fewest steps to each cell, or `FAR`."""
        known = self._distances.get(start)
        if known is None:
            known = self._distances[start] = [FAR] * len(self.cells)
            known[start] = 0
            queue = [start]
            for space in queue:
                for other in self.steps[space]:
                    if known[other] == FAR:
                        known[other] = known[space] + 1
                        queue.append(other)
        return known

    def path(self, start: Space, end: Space) -> list[Space]:
        """A shortest way, with both its ends."""
        to_end = self.distances(end)
        path = [start]
        for _ in range(to_end[start]):
            path.append(min(self.steps[path[-1]], key=to_end.__getitem__))
        return path

    def _spread_sections(self) -> None:
        """Green spaces and scenery join the section that most of their neighbours are in."""
        waiting = self.cells_of(GREEN + SCENERY)
        while claims := {cell: votes for cell in waiting if (votes := self._claims(cell))}:
            for cell, votes in claims.items():
                self.section[cell] = votes[0][0]
                if cell in self.greens and len(votes) > 1 and votes[0][1] == votes[1][1]:
                    self.disputed.append(cell)
            waiting = [cell for cell in waiting if cell not in claims]

    def _claims(self, cell: int) -> list[tuple[int, int]]:
        sections = (self.section[other] for other in self.beside(cell) if other in self.section)
        return Counter(sections).most_common()

    def _link_spaces(self) -> dict[Space, tuple[Space, ...]]:
        links: dict[Space, list[Space]] = {space: [] for space in self.spaces}
        for cell in range(len(self.cells)):
            here = self.space_of(cell)
            for there in map(self.space_of, self.beside(cell)):
                if here is None or there is None or there == here or there in links[here]:
                    continue
                bridged = here in self.bridges or there in self.bridges
                if bridged or self.section.get(here, -1) == self.section.get(there, -2):
                    links[here].append(there)
        return {space: tuple(others) for space, others in links.items()}


@lru_cache(maxsize=8)
def board_of(rows: tuple[str, ...]) -> Board:
    return Board(rows)

"""The board's blocks, lanes and tags. Pieces swim from column 0 to the last."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple, Self

from tabletop.core.components.grid import Grid, Offset
from tabletop.core.ids import Seat
from tabletop.core.wording import say
from tabletop.games.real_one.content import BoardFile
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, TEAMS, Block

WATER = "."
FINISH = "|"
TAG_DECKS = {"B": BONUS, "F": DISADVANTAGE}
_BUILT_IN = {
    "X": "{@X}’s {@peace zone}",
    "Y": "{@Y}’s {@peace zone}",
    WATER: "open {@water}",
    "B": "draws a bonus card",
    "F": "draws a disadvantage card",
    FINISH: "the {@finish line}",
}
STEPS = ((1, 0), (1, -1), (1, 1), (0, -1), (0, 1))

# Where an effect can carry a piece. Every piece faces the finish line, so its left is north.
DIRECTIONS: dict[str, Offset] = {
    name: offset
    for names, offset in (
        ("forward east ahead", (1, 0)),
        ("back west backward", (-1, 0)),
        ("left north up", (0, -1)),
        ("right south down", (0, 1)),
        ("forward-left north-east", (1, -1)),
        ("forward-right south-east", (1, 1)),
        ("back-left north-west", (-1, -1)),
        ("back-right south-west", (-1, 1)),
    )
    for name in names.split()
}


class Link(NamedTuple):
    """What a piece may do to a neighbouring block."""

    target: Block
    steps: bool
    attacks: bool


class Lane(NamedTuple):
    seat: Seat
    rows: range


def rows_of(board: BoardFile) -> list[str]:
    """The built-in letters may be typed in either case. A designer's own keep theirs."""

    def meant(mark: str) -> str:
        return mark.upper() if mark.upper() in _BUILT_IN and mark not in board.spaces else mark

    return ["".join(map(meant, row)) for row in board.rows]


def block_name(column: int, row: int) -> str:
    return f"{ascii_lowercase[row]}{column + 1}"


def peace_length(row: str) -> int:
    return len(row) - len(row.lstrip(TEAMS))


class Board:
    """Made from rows that have passed the checks."""

    def __init__(self, file: BoardFile, walls_end: int = 0, is_fixed: bool = True) -> None:
        """Unless it `is_fixed`, links lead into solid blocks too, since those may open."""
        self.rows = rows_of(file)
        self.grid = grid = Grid(self.rows)
        self.width, self.length = grid.height, grid.width
        self.peace = peace_length(self.rows[0])
        # The first column without walls. The peace zone always has them.
        self.open_from = max(self.length - 1 - walls_end, self.peace) if walls_end else self.length
        self.blocks, self.places = grid.spaces, grid.places
        self.column = [column for column, _ in grid.places]
        self.row = [row for _, row in grid.places]
        self.lanes = list(self._lanes())
        self.lane = [lane for lane in self.lanes for _ in range(len(lane.rows) * self.length)]
        self.kinds_of_space = file.spaces
        self._mark(grid.marks)
        self._unlinked = self.solid if is_fixed else frozenset()
        self.finish = frozenset(grid.marked(FINISH))
        self.homes = tuple(grid.marked(team) for team in TEAMS)
        self.leader_links = [tuple(self._links(block, leader=True)) for block in self.blocks]
        self.follower_links = [tuple(self._links(block, leader=False)) for block in self.blocks]

    def _mark(self, marks: Sequence[str]) -> None:
        self.marks, own = marks, self.kinds_of_space
        marked = list(zip(self.blocks, marks, strict=True))
        self.tags = {block: TAG_DECKS[mark] for block, mark in marked if mark in TAG_DECKS}
        self.spaces = {block: own[mark] for block, mark in marked if mark in own}
        self.solid = frozenset(block for block, space in self.spaces.items() if space.solid)

    def changed(self, marks: Sequence[str]) -> Self:
        """With other kinds of block in open water."""
        twin = copy(self)
        twin._mark(marks)
        return twin

    def block(self, column: int, row: int) -> Block:
        return self.grid.wrapped(column, row)

    def name(self, block: Block) -> str:
        return block_name(*self.places[block])

    def seat(self, block: Block) -> Seat:
        return self.lane[block].seat

    def in_peace(self, block: Block) -> bool:
        return self.column[block] < self.peace

    def is_walled(self, origin: Block, target: Block) -> bool:
        return self.lane[origin] != self.lane[target] and self.column[target] < self.open_from

    def is_ahead(self, path: Sequence[Block]) -> bool:
        return self.column[path[-1]] > self.column[path[0]]

    def links(self, leader: bool) -> list[tuple[Link, ...]]:
        return self.leader_links if leader else self.follower_links

    def drift(self, block: Block, offset: Offset, length: int, leader: bool) -> list[Block]:
        """The blocks that a piece is carried through, if nothing is in its way."""
        path: list[Block] = []
        while len(path) < length and not (leader and block in self.finish):
            onward = self.grid.shifted(block, offset)
            if onward is None or onward in self.solid:
                break
            if not leader and self.is_walled(block, onward):
                break
            path.append(block := onward)
        return path

    def _lanes(self) -> Iterator[Lane]:
        top = 0
        for team, rows in groupby(row[0] for row in self.rows):
            bottom = top + len(list(rows))
            yield Lane(SEATS[TEAMS.index(team)], range(top, bottom))
            top = bottom

    def _links(self, block: Block, leader: bool) -> Iterator[Link]:
        for ahead, aside in STEPS:
            target = self.grid.shifted(block, (ahead, aside))
            if target is not None and target not in self._unlinked:
                steps = leader or not self.is_walled(block, target)
                # Nothing attacks backwards, so an attacker outside the peace zone has its victim
                # outside too.
                attacks = (leader or bool(ahead and aside)) and not self.in_peace(block)
                if steps or attacks:
                    yield Link(target, steps, attacks)


def built_in_spaces() -> dict[str, str]:
    return {mark: say(words) for mark, words in _BUILT_IN.items()}

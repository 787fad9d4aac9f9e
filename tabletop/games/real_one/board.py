"""The board's blocks, lanes and tags. Pieces swim from column 0 to the last."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.games.real_one.state import BONUS, DISADVANTAGE, TEAMS, Block

WATER = "."
FINISH = "|"
TAG_DECKS = {"B": BONUS, "F": DISADVANTAGE}
DIRECTIONS = ((1, 0), (1, -1), (1, 1), (0, -1), (0, 1))


class Link(NamedTuple):
    """What a piece may do to a neighbouring block."""

    target: Block
    steps: bool
    attacks: bool


class Lane(NamedTuple):
    seat: Seat
    rows: range


def peace_length(row: str) -> int:
    return len(row) - len(row.lstrip(TEAMS))


class Board:
    """Made from rows that have passed the checks."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(row.upper() for row in rows)
        self.width = len(rows)
        self.length = len(rows[0])
        self.peace = peace_length(self.rows[0])
        self.blocks = range(self.width * self.length)
        self.column = [block % self.length for block in self.blocks]
        self.row = [block // self.length for block in self.blocks]
        self.lanes = list(self._lanes())
        self.lane = [lane for lane in self.lanes for _ in range(len(lane.rows) * self.length)]
        self.tags = {
            block: TAG_DECKS[mark]
            for block, mark in enumerate("".join(self.rows))
            if mark in TAG_DECKS
        }
        self.finish = frozenset(self.blocks[self.length - 1 :: self.length])
        self.homes = tuple(
            [block for block in self.blocks if self.in_peace(block) and self.seat(block) == seat]
            for seat in (0, 1)
        )
        self.leader_links = [tuple(self._links(block, leader=True)) for block in self.blocks]
        self.follower_links = [tuple(self._links(block, leader=False)) for block in self.blocks]

    def block(self, column: int, row: int) -> Block:
        return row * self.length + column

    def place(self, block: Block) -> tuple[int, int]:
        return self.column[block], self.row[block]

    def name(self, block: Block) -> str:
        return f"{ascii_lowercase[self.row[block]]}{self.column[block] + 1}"

    def seat(self, block: Block) -> Seat:
        return self.lane[block].seat

    def in_peace(self, block: Block) -> bool:
        return self.column[block] < self.peace

    def is_ahead(self, path: Sequence[Block]) -> bool:
        return self.column[path[-1]] > self.column[path[0]]

    def links(self, leader: bool) -> list[tuple[Link, ...]]:
        return self.leader_links if leader else self.follower_links

    def _lanes(self) -> Iterator[Lane]:
        top = 0
        for team, rows in groupby(row[0] for row in self.rows):
            bottom = top + len(list(rows))
            yield Lane(TEAMS.index(team), range(top, bottom))
            top = bottom

    def _links(self, block: Block, leader: bool) -> Iterator[Link]:
        column, row = self.place(block)
        for ahead, aside in DIRECTIONS:
            if column + ahead < self.length and 0 <= row + aside < self.width:
                target = self.block(column + ahead, row + aside)
                steps = leader or self.lane[target] == self.lane[block]
                # Nothing moves backwards, so an attacker outside the peace zone has its victim
                # outside too.
                attacks = (leader or bool(ahead and aside)) and not self.in_peace(block)
                if steps or attacks:
                    yield Link(target, steps, attacks)

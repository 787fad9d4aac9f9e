"""The board as tables: what lies next to what, on a surface that wraps both ways.

Spaces are numbered row by row. Each space owns two edges: `2 * space` on its right, and
`2 * space + 1` below it.
"""

from collections.abc import Sequence
from string import ascii_uppercase

from tabletop.games.spyral.content import GOAL, START, Bearing

Space = int
Edge = int
Direction = int

UP, RIGHT, DOWN, LEFT = DIRECTIONS = range(4)
DIRECTION_NAMES = ("up", "right", "down", "left")
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
QUARTER_TURNS: dict[Bearing | None, int] = {"forward": 0, "right": 1, "back": 2, "left": 3}


def column_name(column: int) -> str:
    return "A" * (column // 26) + ascii_uppercase[column % 26]


class Grid:
    def __init__(self, rows: Sequence[str]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        marks = "".join(rows)
        self.spaces = range(len(marks))
        self.edges = range(2 * len(marks))
        self.starts = tuple(space for space in self.spaces if marks[space] == START)
        self.goal = marks.index(GOAL)
        self.places = [(space % self.width, space // self.width) for space in self.spaces]
        self.neighbours = [
            tuple(self.space_at(column + dx, row + dy) for dx, dy in OFFSETS)
            for column, row in self.places
        ]
        self.borders = [
            (2 * near[UP] + 1, 2 * space, 2 * space + 1, 2 * near[LEFT])
            for space, near in enumerate(self.neighbours)
        ]

    def space_at(self, column: int, row: int) -> Space:
        return row % self.height * self.width + column % self.width

    def wraps(self, space: Space, direction: Direction) -> bool:
        """Whether a step from here leaves one side of the board for the other."""
        (column, row), (dx, dy) = self.places[space], OFFSETS[direction]
        return not (0 <= column + dx < self.width and 0 <= row + dy < self.height)

    def path(self, space: Space, direction: Direction, distance: int) -> list[Space]:
        (column, row), (dx, dy) = self.places[space], OFFSETS[direction]
        return [self.space_at(column + dx * n, row + dy * n) for n in range(1, distance + 1)]

    def forward_from(self, start: Space) -> Direction:
        """Toward the goal's row, or along it."""
        (column, row), (goal_column, goal_row) = self.places[start], self.places[self.goal]
        if goal_row != row:
            return UP if goal_row < row else DOWN
        return LEFT if goal_column < column else RIGHT

    def laser_reach(self, space: Space) -> list[Edge]:
        """Every edge of the 3×3 block round a space."""
        column, row = self.places[space]
        block = (self.space_at(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return sorted({edge for near in block for edge in self.borders[near]})

    def side_of(self, edge: Edge) -> tuple[Space, Direction]:
        return edge // 2, DOWN if edge % 2 else RIGHT

    def space_name(self, space: Space) -> str:
        column, row = self.places[space]
        return f"{column_name(column)}{row + 1}"

    def edge_name(self, edge: Edge) -> str:
        space, side = self.side_of(edge)
        return f"{self.space_name(space)}-{self.space_name(self.neighbours[space][side])}"

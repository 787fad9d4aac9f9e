"""The board as tables: what lies next to what, on a surface that wraps both ways.

Each space owns two edges: `2 * space` on its right, and `2 * space + 1` below it.
"""

from collections.abc import Sequence
from typing import Literal, NewType, get_args

from tabletop.core.components.grid import Grid
from tabletop.core.ids import Space
from tabletop.games.spyral.content import BUILT_IN_SPACES, GOAL, START, Bearing, BoardFile

Edge = NewType("Edge", int)
Direction = NewType("Direction", int)  # a spy faces one of the first four; the rest are diagonals

DIRECTIONS = (Direction(0), Direction(1), Direction(2), Direction(3))
UP, RIGHT, DOWN, LEFT = DIRECTIONS
Facing = Literal["up", "right", "down", "left"]
DIRECTION_NAMES: tuple[Facing, ...] = ("up", "right", "down", "left")
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
ANGLES = (0, 90, 180, 270, 45, 135, 225, 315)

ANY = "any"
BEARINGS: tuple[str, ...] = get_args(Bearing)  # both are in the order of `OFFSETS`
COMPASS_POINTS = (
    *("north", "east", "south", "west"),
    *("north-east", "south-east", "south-west", "north-west"),
)


def directions_of(word: str) -> tuple[Direction, ...]:
    """By a spy's facing, the way on the board that a bearing or a compass point means."""
    if word in COMPASS_POINTS:
        return (Direction(COMPASS_POINTS.index(word)),) * len(DIRECTIONS)
    index = BEARINGS.index(word)
    return tuple(Direction(index // 4 * 4 + (index + facing) % 4) for facing in DIRECTIONS)


def is_diagonal(word: str | None) -> bool:
    return word in BEARINGS[4:] or word in COMPASS_POINTS[4:]


class Board(Grid):
    def __init__(self, file: BoardFile) -> None:
        super().__init__(file.rows, wraps=True)
        self.kinds = [file.spaces.get(mark) for mark in self.marks]  # the designer's own
        self.edges = [Edge(edge) for edge in range(2 * len(self.spaces))]
        self.starts = tuple(self.marked(START))
        self.goal = self.marked(GOAL)[0]
        self.walls = frozenset(s for s in self.spaces if (kind := self.kinds[s]) and kind.solid)
        # Both are by space and then by direction. A diagonal step crosses no edge.
        self.neighbours = [
            tuple(self.wrapped(column + dx, row + dy) for dx, dy in OFFSETS)
            for column, row in self.places
        ]
        self.borders: Sequence[tuple[Edge | None, ...]] = [
            (*map(Edge, (2 * near[UP] + 1, 2 * space, 2 * space + 1, 2 * near[LEFT])), *[None] * 4)
            for space, near in enumerate(self.neighbours)
        ]
        self.wrapping = [  # likewise: whether the step leaves one side of the board for the other
            tuple(not self.holds(column + dx, row + dy) for dx, dy in OFFSETS)
            for column, row in self.places
        ]
        self.called: dict[str, list[Space]] = {}  # by the kind's name, in lower case
        for space, mark in zip(self.spaces, self.marks, strict=True):
            name = file.spaces[mark].name if mark in file.spaces else BUILT_IN_SPACES[mark]
            self.called.setdefault(name.lower(), []).append(space)

    def wraps(self, space: Space, direction: Direction) -> bool:
        return self.wrapping[space][direction]

    def distance(self, first: Space, second: Space) -> int:
        """In straight steps, round the edge where that is shorter, and through walls."""
        (column, row), (other_column, other_row) = self.places[first], self.places[second]
        dx, dy = abs(column - other_column), abs(row - other_row)
        return min(dx, self.width - dx) + min(dy, self.height - dy)

    def forward_from(self, start: Space) -> Direction:
        """Toward the goal's row, or along it."""
        (column, row), (goal_column, goal_row) = self.places[start], self.places[self.goal]
        if goal_row != row:
            return UP if goal_row < row else DOWN
        return LEFT if goal_column < column else RIGHT

    def mine_reach(self, space: Space) -> list[Space]:
        return [near for near in self.neighbours[space][:4] if near not in self.walls]

    def laser_reach(self, space: Space) -> list[Edge]:
        """Every edge of the 3×3 block round a space that a spy could cross."""
        block = (space, *self.neighbours[space])
        edges = {edge for near in block for edge in self.borders[near] if edge is not None}
        return sorted(edge for edge in edges if self.walls.isdisjoint(self.sides(edge)))

    def side_of(self, edge: Edge) -> tuple[Space, Direction]:
        return Space(edge // 2), DOWN if edge % 2 else RIGHT

    def sides(self, edge: Edge) -> tuple[Space, Space]:
        space, side = self.side_of(edge)
        return space, self.neighbours[space][side]

    def edge_name(self, edge: Edge) -> str:
        return "-".join(map(self.name, self.sides(edge)))

    def twins(self, mark: str) -> list[Space]:
        """The spaces drawn with a character. A lone one pairs with the others of its name."""
        alike = self.marked(mark)
        kind = self.kinds[alike[0]] if len(alike) == 1 else None
        return self.called[kind.name.lower()] if kind else alike

"""A board as a graph: a square or hex grid, a track, or a loop."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

Shape = Literal["square", "hex", "track", "loop"]
Spaces = tuple[int, ...]
Angles = tuple[int, ...]  # in degrees, clockwise from up

_SQUARE = {
    0: (0, -1),
    45: (1, -1),
    90: (1, 0),
    135: (1, 1),
    180: (0, 1),
    225: (-1, 1),
    270: (-1, 0),
    315: (-1, -1),
}
# In half columns, since every second row lies half a space to the right.
_HEX = {30: (1, -1), 90: (2, 0), 150: (1, 1), 210: (-1, 1), 270: (-2, 0), 330: (-1, -1)}
_TURNS = {"forward": (0,), "back": (180,), "left": (270,), "right": (90,), "sideways": (90, 270)}
_COMPASS = {"up": 0, "north": 0, "east": 90, "down": 180, "south": 180, "west": 270}
DIRECTIONS = (*_TURNS, *_COMPASS, "straight", "diagonally", "any way")


class Board:
    """Its spaces are numbered row by row. A blank in the rows is no space."""

    def __init__(self, shape: Shape, rows: Sequence[str], diagonals: bool, wraps: bool) -> None:
        self.shape, self.diagonals, self.wraps = shape, diagonals, wraps
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        self.cells = [
            (column, row)
            for row, marks in enumerate(rows)
            for column, mark in enumerate(marks)
            if mark != " "
        ]
        self.links = dict(self._links(wraps))  # by angle, then by space; -1 at an edge

    @property
    def is_grid(self) -> bool:
        return self.shape in ("square", "hex")

    def _links(self, wraps: bool) -> Iterator[tuple[int, list[int]]]:
        size = len(self.cells)
        if not self.is_grid:
            closed = self.shape == "loop"
            yield 0, [*range(1, size), 0 if closed else -1]
            yield 180, [size - 1 if closed else -1, *range(size - 1)]
            return
        is_hex = self.shape == "hex"
        spots = [(2 * x + y % 2 if is_hex else x, y) for x, y in self.cells]
        numbers = {spot: number for number, spot in enumerate(spots)}
        width = self.width * (2 if is_hex else 1)
        for angle, (across, down) in (_HEX if is_hex else _SQUARE).items():
            beyond = [(x + across, y + down) for x, y in spots]
            if wraps:
                beyond = [(x % width, y % self.height) for x, y in beyond]
            yield angle, [numbers.get(spot, -1) for spot in beyond]

    def name(self, space: int) -> str:
        """As on a chessboard, or its number along a track."""
        if not self.is_grid:
            return str(space + 1)
        column, row = self.cells[space]
        letters = "a" * (column // 26) + chr(ord("a") + column % 26)
        return f"{letters}{self.height - row}"

    def heading(self, seat: int, sides: int) -> int:
        """Which way is forward for a seat, which sits at the bottom if it is the first."""
        if not self.is_grid or seat < 0:
            return 0
        return (0, 180)[seat % 2] if sides <= 2 else seat % 4 * 90

    def angles(self, words: Collection[str], heading: int = 0) -> Angles:
        """With no words, those in which spaces are next to each other."""
        every = tuple(self.links)
        aims = [heading + turn for word in words for turn in _TURNS.get(word, ())]
        aims += [_COMPASS[word] for word in words if word in _COMPASS]
        if self.shape == "square":
            is_all = "any way" in words or (self.diagonals and not words)
            slants = {45} if "diagonally" in words else {0}
            if is_all or {"diagonally", "straight"} <= set(words):
                slants = {0, 45}
            every = tuple(angle for angle in every if angle % 90 in slants)
        if not aims:
            return every
        return tuple(
            it for it in every if any(abs((it - aim + 180) % 360 - 180) <= 45 for aim in aims)
        )


class Geometry:
    """The ways over a board on which some spaces are solid. From -1 there are none."""

    def __init__(self, board: Board, solid: Collection[int]) -> None:
        self._board = board
        self.spaces = tuple(it for it in range(len(board.cells)) if it not in solid)
        self._links = {
            angle: [-1 if it in solid else it for it in links]
            for angle, links in board.links.items()
        }

    def _is_space(self, place: int) -> bool:
        return 0 <= place < len(self._board.cells)

    def _ray(self, start: int, angle: int) -> Iterator[int]:
        links = self._links[angle]
        space = links[start] if self._is_space(start) else -1
        while space not in (-1, start):
            yield space
            space = links[space]

    def stepped(self, start: int, angles: Angles, steps: int) -> Spaces:
        """Exactly so many steps in a straight line, over whatever stands between."""
        if steps == 0:
            return (start,) if self._is_space(start) else ()
        ends = []
        for angle in angles if steps > 0 else ():
            ray = list(self._ray(start, angle))
            if ray and self._links[angle][ray[-1]] == start:
                ends.append([start, *ray][steps % (len(ray) + 1)])
            elif steps <= len(ray):
                ends.append(ray[steps - 1])
        return tuple(dict.fromkeys(ends))

    def in_line(self, start: int, angles: Angles, through: Collection[int] | None) -> Spaces:
        """Each line takes in the first space that it cannot go through."""
        found: dict[int, None] = {}
        for angle in angles:
            for space in self._ray(start, angle):
                found[space] = None
                if through is not None and space not in through:
                    break
        return tuple(found)

    def distances(
        self, starts: Iterable[int], angles: Angles, most: int, through: Collection[int] | None
    ) -> dict[int, int]:
        links = [self._links[angle] for angle in angles]
        found = dict.fromkeys(filter(self._is_space, starts), 0)
        edge, steps = list(found), 0
        while edge and steps < most:
            steps += 1
            new = {it: steps for link in links for at in edge if (it := link[at]) not in found}
            new.pop(-1, None)
            found |= new
            edge = [it for it in new if through is None or it in through]
        return found

    def within(
        self, start: int, angles: Angles, steps: int, through: Collection[int] | None = None
    ) -> Spaces:
        """By a walk that may turn. It may end on a space that it could not go through."""
        return tuple(sorted(self.distances([start], angles, steps, through).keys() - {start}))

    def distance(self, start: int, ends: Iterable[int], angles: Angles) -> int:
        """To the nearest. Where there is no way, the number of spaces."""
        size = len(self._board.cells)
        found = self.distances([start], angles, size, None)
        return min((found[end] for end in ends if end in found), default=size)

    def between(self, one: int, other: int) -> Spaces:
        """On the shortest straight line that joins them, if one does."""
        rays = [list(self._ray(one, angle)) for angle in self._links]
        ways = [tuple(ray[: ray.index(other)]) for ray in rays if other in ray]
        return min(ways, key=len, default=())

    def flanked(
        self, start: int, angles: Angles, inner: Collection[int], outer: Collection[int]
    ) -> Spaces:
        """Each unbroken line of `inner` spaces that runs from the start to an `outer` one."""
        found: list[int] = []
        for angle in angles:
            line = self.in_line(start, (angle,), inner)
            if line and line[-1] in outer and line[-1] not in inner:
                found += line[:-1]
        return tuple(found)

    def longest_line(self, spaces: Iterable[int], angles: Angles) -> int:
        held = set(filter(self._is_space, spaces))
        longest = 0
        for angle in {angle % 180 for angle in angles}:
            ahead, behind = self._links[angle], self._links[angle + 180]
            for start in held:
                # A ring has no end, so on one the walk may begin anywhere.
                if behind[start] not in held or behind[start] >= start:
                    length, space = 1, ahead[start]
                    while space in held and space != start:
                        length, space = length + 1, ahead[space]
                    longest = max(longest, length)
        return longest

    def joined(self, starts: Iterable[int], spaces: Iterable[int], angles: Angles) -> Spaces:
        """Those of the spaces that a chain of them joins to a start."""
        held = set(spaces)
        return tuple(sorted(self.distances(starts, angles, len(held), held).keys() & held))

    def largest_group(self, spaces: Iterable[int], angles: Angles) -> int:
        left, largest = set(filter(self._is_space, spaces)), 0
        while left:
            group = self.joined([min(left)], left, angles)
            left.difference_update(group)
            largest = max(largest, len(group))
        return largest

"""A board of equally long rows of characters, and distances across it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from string import ascii_uppercase

from tabletop.core.ids import Space

Place = tuple[int, int]  # column and row, from 0
Offset = tuple[int, int]

COMPASS: dict[str, Offset] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
FAR = 9999  # the distance to a space that cannot be reached


def column_name(column: int) -> str:
    return "A" * (column // 26) + ascii_uppercase[column % 26]


class Grid:
    def __init__(self, rows: Sequence[str], wraps: bool = False) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.is_wrapping = wraps
        self.marks = "".join(rows)  # by space
        self.spaces: Sequence[Space] = [Space(space) for space in range(len(self.marks))]
        self.places: Sequence[Place] = [(s % self.width, s // self.width) for s in self.spaces]

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def wrapped(self, column: int, row: int) -> Space:
        return Space(row % self.height * self.width + column % self.width)

    def space_at(self, column: int, row: int) -> Space | None:
        """None off the edge of a board that does not wrap."""
        return self.wrapped(column, row) if self.is_wrapping or self.holds(column, row) else None

    def shifted(self, space: Space, offset: Offset) -> Space | None:
        column, row = self.places[space]
        return self.space_at(column + offset[0], row + offset[1])

    def around(self, space: Space, offsets: Iterable[Offset] = COMPASS.values()) -> Iterator[Space]:
        for offset in offsets:
            if (other := self.shifted(space, offset)) is not None:
                yield other

    def marked(self, marks: str) -> list[Space]:
        return [space for space in self.spaces if self.marks[space] in marks]

    def name(self, space: Space) -> str:
        """Such as C4. A game whose notation is released spells its spaces its own way."""
        column, row = self.places[space]
        return f"{column_name(column)}{row + 1}"

    def named(self, name: str) -> Space | None:
        wanted = name.replace(" ", "").casefold()
        return next((s for s in self.spaces if self.name(s).casefold() == wanted), None)

    def steps_from(
        self, starts: Iterable[Space], next_to: Callable[[Space], Iterable[Space]]
    ) -> list[int]:
        """By space, the fewest steps from any of the starts, or `FAR`."""
        steps = [FAR] * len(self.spaces)
        queue = list(starts)
        for start in queue:
            steps[start] = 0
        for space in queue:
            for other in next_to(space):
                if steps[other] == FAR:
                    steps[other] = steps[space] + 1
                    queue.append(other)
        return steps

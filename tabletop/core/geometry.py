"""Rectangles, and ways to share them out."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def local(self) -> "Box":
        """As seen from its own corner."""
        return Box(0, 0, self.w, self.h)

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float) -> "Box":
        return Box.around(self.centre, self.w * factor, self.h * factor)

    def fit(self, w: float, h: float) -> "Box":
        """The largest box of these proportions, in the middle of this one."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.centre, w * scale, h * scale)

    def kept_inside(self, outer: "Box") -> "Box":
        x = max(outer.x, min(self.x, outer.right - self.w))
        y = max(outer.y, min(self.y, outer.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, and the rest. The other three cuts answer in the same order."""
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def spread(self, count: int, w: float, gap: float = 0) -> list["Box"]:
        """A centred row of boxes `w` wide, which overlap when there is no room."""
        step = min(w + gap, (self.w - w) / max(count - 1, 1))
        left = self.x + (self.w - w - step * (count - 1)) / 2
        return [Box(left + index * step, self.y, w, self.h) for index in range(count)]

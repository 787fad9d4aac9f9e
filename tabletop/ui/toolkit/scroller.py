"""A part of a scene that scrolls."""

from collections.abc import Iterable
from dataclasses import replace

from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Picture, Rect
from tabletop.ui.toolkit.widgets import Widget

BAR = 32  # the room to leave free at the right of a viewport


class Scroller:
    """Make one with `Scene.scroller()`: the wheel, the page keys and the focus then move it."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.viewport = Box(0, 0, 0, 0)
        self._most = 0.0

    def wrap(self, key: str, widgets: Iterable[Widget], viewport: Box) -> list[Widget]:
        """`widgets` are laid out from the viewport's top, and may run past its bottom."""
        content = list(widgets)
        bottom = max((widget.box.bottom + 8 for widget in content), default=0)
        self.viewport, self._most = viewport, max(0, bottom - viewport.bottom)
        self.move(0)
        clip = viewport.inset(-10, 0)
        moved = [replace(each, box=each.box.moved(0, -self.offset), clip=clip) for each in content]
        return [*moved, self._bar(key)] if self._most > 8 else moved

    def move(self, by: float) -> None:
        self.offset = max(0, min(self._most, self.offset + by))

    def reveal(self, box: Box) -> None:
        inside = self.viewport.inset(0, 10)
        self.move(min(box.y - inside.y, max(0, box.bottom - inside.bottom)))

    def _bar(self, key: str) -> Widget:
        box = self.viewport.cut_right(BAR)[0]
        thumb = max(36, box.h * box.h / (box.h + self._most))
        travel = max(1, box.h - thumb)

        def slide(point: Point) -> None:
            self.move((point[1] - box.y - thumb / 2) / travel * self._most - self.offset)

        picture = Picture.of(
            box.w,
            box.h,
            Rect(Box(BAR - 12, 0, 8, box.h), "#88888840", radius=4),
            Rect(
                Box(BAR - 12, round(travel * self.offset / self._most), 8, thumb),
                "#8a9499",
                radius=4,
            ),
        )
        return Widget(box, picture, f"{key}:bar", slide=slide)

"""Where the keyboard's focus goes next, and how it is shown."""

from collections.abc import Sequence

import pygame

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.ui.toolkit.widgets import Widget

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def following(widgets: Sequence[Widget], start: Widget | None, backwards: bool) -> Widget:
    if start is None:
        return widgets[0]
    place = next(index for index, widget in enumerate(widgets) if widget is start)
    return widgets[(place + (-1 if backwards else 1)) % len(widgets)]


def towards(widgets: Sequence[Widget], start: Widget, arrow: int) -> Widget:
    dx, dy = ARROWS[arrow]
    x, y = start.box.centre
    costs = {}
    for index, widget in enumerate(widgets):
        far_x, far_y = widget.box.centre[0] - x, widget.box.centre[1] - y
        ahead, aside = far_x * dx + far_y * dy, abs(far_x * dy + far_y * dx)
        if ahead > 4:
            costs[index] = ahead + 2.5 * aside
    return widgets[min(costs, key=costs.__getitem__)] if costs else start


def ring(canvas: Canvas, box: Box, colour: Colour = theme.FOCUS, margin: float = 5.5) -> Stamp:
    """Light on dark, so that it shows on any ground."""
    outer = box.inset(-margin)
    line = Box(4, 4, outer.w - 8, outer.h - 8)
    picture = Picture.of(
        outer.w, outer.h, Rect(line, None, theme.GROUND, 7, 13), Rect(line, None, colour, 3.5, 13)
    )
    return canvas.stamp(picture, outer)

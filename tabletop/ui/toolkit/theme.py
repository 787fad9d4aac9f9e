"""The look that all menus share."""

from tabletop.core.geometry import Box
from tabletop.core.shapes import Gradient, Picture, Rect

GROUND = "#14262e"
GROUND_LIGHT = "#2b5560"
ON_GROUND = "#f7f1e3"
ON_GROUND_MUTED = "#c3d6d6"
PAPER = "#fbf5e9"
PAPER_SHADE = "#ece2cd"
INK = "#22303a"
MUTED = "#545f68"
ACCENT = "#f6b73c"
TEAL = "#23727a"
DANGER = "#b63a34"
FOCUS = "#ffffff"

MARGIN = 32
GAP = 12
CONTROL = 44  # the height of a button or a field


def backdrop(area: Box) -> Picture:
    light = Gradient(
        (GROUND_LIGHT, GROUND), (area.w / 2, area.h * 0.35), (-area.w * 0.1, area.h), True
    )
    return Picture.of(area.w, area.h, Rect(area, light))

"""The log: the story of the game so far."""

from collections.abc import Iterator, Sequence

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Face, Rect, Text
from tabletop.core.table import AnyTable
from tabletop.play.match import Step
from tabletop.render.lettering import text_height
from tabletop.ui.toolkit.widgets import Widget, drawn, local

_EMBLEM = 18
_GAP = 4
_SLACK = 1.9  # that text_height allows: a line that used it would leave a blank one below


def log_widgets(
    table: AnyTable, steps: Sequence[Step], box: Box, untold: int, back: int, text_size: float
) -> Iterator[Widget]:
    """The newest line at the bottom. It leaves out the `untold`, and is scrolled `back`."""
    palette, size = table.palette, 14.5 * text_size
    yield drawn(box, Rect(local(box), faded(palette.panel, 0.94), radius=12))
    inside = box.inset(10, 8)
    width = inside.w - _EMBLEM - 6
    rows: list[tuple[Step, str, Face, float]] = []
    room = inside.h + _GAP
    for step, line in _newest_first(steps, untold + back):
        face: Face = "bold" if not back and (not rows or step is rows[0][0]) else "text"
        height = min(inside.h, text_height(line, face, size, width))
        room -= height + _GAP
        if room < -0.01:
            break
        rows.append((step, line, face, height))
    y = inside.y
    for step, line, face, height in reversed(rows):
        ink = palette.ink if face == "bold" else mix(palette.ink, palette.panel, 0.15)
        emblem = Box(0, 2 + (size * 1.2 - _EMBLEM) / 2, _EMBLEM, _EMBLEM)
        yield drawn(
            Box(inside.x, y - 2, inside.w, height + 5),
            None if step.seat is None else table.seat_style(step.seat).emblem.placed(emblem),
            Text(line, Box(_EMBLEM + 6, 2, width - _SLACK, height), size, ink, face, "left", "top"),
        )
        y += height + _GAP
    lines = sum(len(step.log) for step in steps) - untold
    if lines > len(rows):
        track = Box(box.right - 7, inside.y, 4, inside.h)
        h = max(20, track.h * len(rows) / lines)
        thumb = Box(0, (track.h - h) * max(0, 1 - back / (lines - len(rows))), track.w, h)
        yield drawn(track, Rect(thumb, faded(palette.ink, 0.35), radius=2))


def _newest_first(steps: Sequence[Step], skip: int) -> Iterator[tuple[Step, str]]:
    for step in reversed(steps):
        for line in reversed(step.log):
            skip -= 1
            if skip < 0:
                yield step, line

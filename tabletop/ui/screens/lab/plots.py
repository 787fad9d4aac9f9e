"""The lab's charts, drawn in the window."""

from collections.abc import Iterator

from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Path, Rect, Shape, Text, through
from tabletop.lab.phrases import interval
from tabletop.lab.plots import TONES, Bar, Bars, Chart, HeatMap, Histogram
from tabletop.render.lettering import text_width
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Widget, drawn, label, local

_ROW = 28
_TITLE = 30
_NOTE = 26
_HISTOGRAM = 190
_VALUE = 56
_RANGE = 108
_ASIDE = 124


def chart_widgets(chart: Chart, box: Box) -> list[Widget]:
    """From the top of `box` down. A heat map fills it; the others take the height they need."""
    title, rest = box.cut_top(_TITLE)
    note, rest = rest.cut_top(_NOTE, 4)
    words = [label(chart.title, title, 21, face="title"), label(chart.note, note, 15, theme.MUTED)]
    match chart:
        case Bars():
            return [*words, *_bars(chart, rest)]
        case Histogram():
            place = rest._replace(h=_HISTOGRAM)
            return [*words, drawn(place, *_columns(chart, local(place)))]
        case HeatMap():
            return [*words, _heat_map(chart, rest.cut_bottom(10)[1])]


def _bars(chart: Bars, box: Box) -> Iterator[Widget]:
    """A widget for each row, so that only the rows in sight are ever drawn."""
    widest = max(text_width(bar.label, "text", 16) for bar in chart.bars)
    label_width = min(max(widest, box.w * 0.2), box.w * 0.38)
    top = box.y
    for bar in chart.bars:
        is_long = text_width(bar.label, "text", 15) > label_width
        row = Box(box.x, top, box.w, _ROW + 14 * is_long)
        yield drawn(row, *_bar(chart, bar, local(row), label_width))
        top = row.bottom


def _bar(chart: Bars, bar: Bar, row: Box, label_width: float) -> Iterator[Shape]:
    words, rest = row.cut_left(label_width, 10)
    aside, rest = rest.cut_right(_ASIDE * bool(bar.aside))
    bounds, rest = rest.cut_right(_RANGE)
    value, plot = rest.cut_right(_VALUE, 4)
    track, estimate = Box.around(plot.centre, plot.w, 18), bar.estimate
    shape = chart.shape_of(bar)
    left, right, low, high = (track.x + track.w * each for each in (*shape.fill, *shape.whisker))
    y = track.centre[1]
    yield Text(bar.label, words, 16, theme.INK, align="left", min_size=14)
    yield Rect(track, theme.PAPER_SHADE, radius=4)
    yield Rect(Box(left, track.y, right - left, track.h), TONES[shape.tone], radius=4)
    if shape.mark is not None:
        x = track.x + track.w * shape.mark
        yield Path(through([(x, 0), (x, row.h)]), stroke=theme.MUTED, width=1.5, dash=(2, 5))
    ends = (through([(x, y - 4), (x, y + 4)]) for x in (low, high))
    yield Path(through([(low, y), (high, y)]) + "".join(ends), stroke=theme.INK, width=1.6)
    yield Text(chart.unit(estimate.value), value, 17, theme.INK, "bold", "right", min_size=14)
    yield Text(interval(estimate, chart.unit), bounds, 14, theme.MUTED, align="right")
    if bar.aside:
        yield Text(bar.aside, aside, 14, theme.MUTED, align="right")


def _columns(chart: Histogram, box: Box) -> Iterator[Shape]:
    axis, plot = box.cut_bottom(22, 2)
    caption, axis = axis.cut_left(56)
    plot = plot.cut_left(caption.w)[1].inset(12, 0)
    yield Text("Turns", caption, 14, theme.MUTED, "bold", "left")
    yield Rect(Box(plot.x, plot.bottom - 1, plot.w, 1), theme.MUTED)
    for place, text, _, is_labelled in chart.shapes_in(plot):
        yield Rect(place, TONES["above"], radius=3)
        if is_labelled:
            yield Text(text, Box.around((place.centre[0], axis.centre[1]), 52, 20), 14, theme.MUTED)


def _heat_map(chart: HeatMap, box: Box) -> Widget:
    board = chart.board.picture
    place = box.fit(board.w, board.h)
    scale = place.w / board.w
    shapes: list[Shape] = [board.placed(local(place))]
    for cell in chart.cells():
        spot = Box(*(length * scale for length in cell.box))
        shapes.append(Rect(spot, cell.colour, radius=spot.w / 4))
        size = max(14, spot.w / 2.4)
        if text_width(cell.label, "bold", size) <= spot.w + 4 or not cell.visits:
            shapes.append(Text(cell.label, spot.inset(-4), size, ink_on(cell.colour), "bold"))
    return drawn(place, *shapes)

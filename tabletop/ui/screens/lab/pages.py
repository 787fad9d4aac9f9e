"""The pages of a playtest's results. Each runs from the top of its box down."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.lab.answers import (
    VERDICTS,
    Answer,
    Finding,
    in_order,
    raised_in,
    summary_of,
)
from tabletop.lab.changes import Row, heading_of, sections_of
from tabletop.lab.charts import headlines, side_by_side
from tabletop.lab.figures import Figures
from tabletop.lab.measures import TURNS
from tabletop.lab.plots import Chart
from tabletop.lab.results import Results
from tabletop.lab.study import Showing
from tabletop.render.lettering import text_height
from tabletop.ui.screens.lab.parts import CARD, WARNING, Column
from tabletop.ui.screens.lab.plots import chart_widgets
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Action, Widget, button, drawn, icon, local

_TILE = 104
_BUTTON = 138
_SECTION_GAP = 22
_VERDICT = 150
_VALUES = 170
_ASIDE = 250
_LOOKS = {
    "problem": ("warning", theme.DANGER),
    "unknown": ("info", WARNING),
    "fine": ("check", theme.TEAL),
}


class Remedy(NamedTuple):
    text: str
    action: Action


def findings_page(
    figures: Figures,
    answers: Sequence[Answer],
    box: Box,
    watch: Callable[[Showing], object],
    remedy_for: Callable[[Finding], Remedy | None],
) -> Iterator[Widget]:
    column = Column(box)
    yield column.title(summary_of(answers))
    raised = raised_in(answers)
    for index, finding in enumerate(raised):
        show = partial(watch, finding.watch)
        yield from _finding(finding, column, index, show, remedy_for(finding))
    yield from _tiles(figures, column.row(_TILE, 10))
    for answer in in_order(answers):
        yield _answer(answer, column)
    if not raised:
        longest = partial(watch, figures.highest(TURNS))
        place = column.row(40).cut_left(280)[0]
        yield button("watch:0", "Watch the longest game", place, longest, symbol="eye")


def charts_page(charts: Sequence[Chart], box: Box) -> Iterator[Widget]:
    for chart in charts:
        widgets = chart_widgets(chart, box)
        yield from widgets
        box = box._replace(y=widgets[-1].box.bottom + _SECTION_GAP)


def changes_page(results: Results, box: Box) -> Iterator[Widget]:
    column = Column(box)
    for comparison in results.comparisons:
        yield column.title(heading_of(comparison))
        for section in sections_of(comparison):
            yield column.heading(section.title)
            if section.note:
                yield column.note(section.note)
            yield from (_row(row, column) for row in section.rows)
        column.row(_SECTION_GAP, 0)
    yield from charts_page(side_by_side(results.versions), column.free)


def _tiles(figures: Figures, box: Box) -> Iterator[Widget]:
    shown = headlines(figures)
    for headline, tile in zip(shown, box.columns(len(shown), theme.GAP), strict=True):
        value, under = local(tile).inset(14, 8).cut_top(46)
        words, bounds = under.cut_top(22)
        yield drawn(
            tile,
            Rect(local(tile), CARD, radius=12),
            Text(headline.value, value, 36, theme.TEAL, "title", "left", min_size=20),
            Text(headline.label, words, 16, theme.INK, "bold", "left", min_size=14),
            Text(headline.interval, bounds, 14, theme.MUTED, align="left"),
        )


def _row(row: Row, column: Column) -> Widget:
    width = column.free.w - 24
    if row.values or row.aside:
        width -= _VALUES + _ASIDE + 16
    heights = (
        text_height(row.title, "text", 16, width),
        text_height(row.values, "bold", 17, _VALUES),
        text_height(row.aside, "text", 15, _ASIDE),
    )
    box = column.row(max(heights) + 16, 4)
    words, rest = local(box).inset(12, 4).cut_left(width, 8)
    shapes: list[Shape] = [Text(row.title, words, 16, theme.INK, align="left", min_size=14)]
    if row.values or row.aside:
        values, aside = rest.cut_left(_VALUES, 8)
        shapes.append(Text(row.values, values, 17, theme.INK, "bold", min_size=14))
        shapes.append(Text(row.aside, aside, 15, theme.MUTED, align="right", min_size=14))
    return drawn(box, Rect(local(box), CARD, radius=10), *shapes)


def _answer(answer: Answer, column: Column) -> Widget:
    width = column.free.w - _VERDICT - 28
    box = column.row(text_height(answer.note, "text", 15, width) + 40, 4)
    verdict, words = local(box).inset(14, 8).cut_left(_VERDICT)
    picture, word = verdict._replace(h=24).cut_left(20, 8)
    question, note = words.cut_top(24)
    symbol, colour = _LOOKS[answer.verdict]
    return drawn(
        box,
        Rect(local(box), CARD, radius=10),
        icon(symbol, picture, colour),
        Text(VERDICTS[answer.verdict], word, 16, theme.INK, "bold", "left", min_size=14),
        Text(answer.question, question, 17, theme.INK, "bold", "left", min_size=14),
        Text(answer.note, note, 15, theme.MUTED, align="left", valign="top", min_size=14),
    )


def _finding(
    finding: Finding, column: Column, index: int, watch: Action, remedy: Remedy | None
) -> Iterator[Widget]:
    width = column.free.w - _BUTTON - 92
    card = column.row(max(text_height(finding.message, "text", 16, width) + 54, 108), 10)
    heading, body = Box(60, 10, width, card.h - 16).cut_top(28, 2)
    colour = WARNING if finding.games_needed else theme.DANGER
    yield drawn(
        card,
        Rect(local(card), CARD, radius=12),
        icon("warning", Box(16, 14, 30, 30), colour),
        Text(finding.title, heading, 19, theme.INK, "bold", "left", min_size=14),
        Text(finding.message, body, 16, theme.INK, align="left", valign="top", min_size=14),
    )
    place = Box(card.right - _BUTTON - 16, card.y + 12, _BUTTON, 40)
    if remedy:
        yield button(
            f"mend:{index}", remedy.text, place, remedy.action, theme.ACCENT, symbol="hint"
        )
        place = place.moved(0, 46)
    yield button(f"watch:{index}", "Watch", place, watch, symbol="eye")

"""The pages of a finished playtest. Each runs from the top of its box down."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect, Text
from tabletop.core.wording import counted
from tabletop.lab.charts import Chart, change_text, headlines, side_by_side, verdict
from tabletop.lab.figures import Figures
from tabletop.lab.findings import Finding
from tabletop.lab.results import Results
from tabletop.lab.tally import TURNS
from tabletop.render.lettering import text_height
from tabletop.ui.screens.lab.plots import chart_widgets
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Action, Widget, button, drawn, icon, label, local

_CARD = "#ffffff"
_TILE = 104
_WATCH = 116
_SECTION_GAP = 22
_ENOUGH_GAMES = 400  # fewer cannot prove that a rule, a card or a space is never used


def findings_page(
    figures: Figures, findings: Sequence[Finding], box: Box, watch: Callable[[int], object]
) -> Iterator[Widget]:
    tiles, rest = box.cut_top(_TILE, 16)
    for headline, tile in zip(headlines(figures), tiles.columns(4, theme.GAP), strict=True):
        value, under = local(tile).inset(14, 8).cut_top(46)
        words, bounds = under.cut_top(22)
        yield drawn(
            tile,
            Rect(local(tile), _CARD, radius=12),
            Text(headline.value, value, 36, theme.TEAL, "title", "left", min_size=20),
            Text(headline.label, words, 16, theme.INK, "bold", "left", min_size=14),
            Text(headline.interval, bounds, 14, theme.MUTED, align="left"),
        )
    title, rest = rest.cut_top(30, 8)
    yield label(
        counted(len(findings), "problem") if findings else "No problem found",
        title,
        21,
        face="title",
    )
    cards = [(each.title, each.message, each.watch) for each in findings]
    for index, (heading, message, number) in enumerate(cards or [_all_clear(figures)]):
        card = list(_finding(heading, message, rest, index, partial(watch, number), bool(cards)))
        yield from card
        rest = rest.cut_top(card[0].box.h, 10)[1]


def charts_page(charts: Sequence[Chart], box: Box) -> Iterator[Widget]:
    for chart in charts:
        widgets = chart_widgets(chart, box)
        yield from widgets
        box = box._replace(y=widgets[-1].box.bottom + _SECTION_GAP)


def changes_page(results: Results, box: Box) -> Iterator[Widget]:
    for comparison in results.comparisons:
        title, box = box.cut_top(30)
        note, box = box.cut_top(26, 6)
        names = f"From “{comparison.before.label}” to “{comparison.after.label}”"
        yield label(names, title, 21, face="title")
        yield label(verdict(comparison), note, 15, theme.MUTED)
        for each in comparison.real:
            row, box = box.cut_top(40, 4)
            change, rest = local(row).inset(12, 0).cut_right(210)
            values, words = rest.cut_right(130, 8)
            before_and_after = f"{each.unit(each.before)} → {each.unit(each.after)}"
            yield drawn(
                row,
                Rect(local(row), _CARD, radius=10),
                Text(each.title, words, 16, theme.INK, align="left", min_size=14),
                Text(before_and_after, values, 17, theme.INK, "bold", min_size=14),
                Text(change_text(each), change, 15, theme.MUTED, align="right", min_size=14),
            )
        box = box.cut_top(_SECTION_GAP)[1]
    yield from charts_page(side_by_side(results.versions), box)


def _all_clear(figures: Figures) -> tuple[str, str, int]:
    message = "Nothing stands out from chance in the seats, the cards, the rules or the board."
    if figures.games < _ENOUGH_GAMES:
        message += " So few games show only glaring faults: try 1,000."
    return (
        "All clear so far",
        f"{message} You can watch the longest game.",
        figures.tally.highest[TURNS][1],
    )


def _finding(
    title: str, message: str, box: Box, index: int, watch: Action, is_problem: bool
) -> Iterator[Widget]:
    width = box.w - _WATCH - 92
    card = box._replace(h=text_height(message, "text", 16, width) + 54)
    heading, body = Box(60, 10, width, card.h - 16).cut_top(28, 2)
    symbol, colour = ("warning", theme.DANGER) if is_problem else ("check", theme.TEAL)
    yield drawn(
        card,
        Rect(local(card), _CARD, radius=12),
        icon(symbol, Box(16, 14, 30, 30), colour),
        Text(title, heading, 19, theme.INK, "bold", "left", min_size=14),
        Text(message, body, 16, theme.INK, align="left", valign="top", min_size=14),
    )
    place = Box(card.right - _WATCH - 16, card.centre[1] - 20, _WATCH, 40)
    yield button(f"watch:{index}", "Watch", place, watch, symbol="eye")

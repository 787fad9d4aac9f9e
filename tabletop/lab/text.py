"""The report as plain text."""

import textwrap
from collections.abc import Iterator

from tabletop.lab.charts import (
    Bars,
    Chart,
    Histogram,
    change_text,
    charts_of,
    headlines,
    run_line,
    verdict,
)
from tabletop.lab.comparison import Comparison
from tabletop.lab.phrases import interval
from tabletop.lab.results import Results

_WIDTH = 100
_WIDEST_LABEL = 60


def report_text(results: Results) -> str:
    title = results.study.versions[0].edition.title
    lines = [f"{title}: {run_line(results)}.", "In brackets: 95% intervals."]
    for index, figures in enumerate(results.versions):
        lines += ["", *_heading(figures.label if results.comparisons else "Summary")]
        lines += [f"  {h.value:>6} {h.label} ({h.interval})" for h in headlines(figures)]
        lines += _findings(results, index)
    for comparison in results.comparisons:
        lines += _comparison(comparison)
    if any(results.findings):
        lines += [
            "",
            "To watch game N, playtest its version with --save N FILE, and open that file.",
        ]
    if not results.comparisons:
        for charts in charts_of(results.versions[0]).values():
            for chart in charts:
                lines += _chart(chart)
    return "\n".join(lines).replace("−", "-")


def _heading(title: str) -> list[str]:
    return [title, "-" * len(title)]


def _findings(results: Results, index: int) -> Iterator[str]:
    yield ""
    if not results.findings[index]:
        yield "  No problem was found."
    for finding in results.findings[index]:
        text = f"{finding.title}. {finding.message} Watch game {finding.watch}."
        yield from textwrap.wrap(text, _WIDTH, initial_indent="  ! ", subsequent_indent="    ")


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield ""
    yield from _heading(f"From {comparison.before.label} to {comparison.after.label}")
    yield verdict(comparison)
    for each in comparison.real:
        values = f"{each.unit(each.before)} -> {each.unit(each.after)}"
        yield f"  {each.title}: {values}, a change of {change_text(each)}"


def _chart(chart: Chart) -> Iterator[str]:
    if not isinstance(chart, Bars | Histogram):
        return
    yield ""
    yield from _heading(chart.title)
    yield from textwrap.wrap(chart.note, _WIDTH)
    if isinstance(chart, Bars):
        width = min(_WIDEST_LABEL, max(len(bar.label) for bar in chart.bars))
        for bar in chart.bars:
            value, bounds = chart.unit(bar.estimate.value), interval(bar.estimate, chart.unit)
            yield f"  {bar.label:<{width}} {value:>6} {f'({bounds})':<18} {bar.aside}".rstrip()

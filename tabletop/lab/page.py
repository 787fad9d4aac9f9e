"""The report as one web page, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from tabletop.core.colour import ink_on
from tabletop.lab.charts import (
    Bar,
    Bars,
    Chart,
    HeatMap,
    Histogram,
    change_text,
    charts_of,
    headlines,
    run_line,
    side_by_side,
    verdict,
)
from tabletop.lab.comparison import Comparison, Difference
from tabletop.lab.page_style import STYLE
from tabletop.lab.phrases import amount, interval
from tabletop.lab.results import Results
from tabletop.render.flatten import Drawing, flatten

_SHORT_CHART = 15  # rows; a longer one has the page's width to itself


def report_page(results: Results) -> str:
    title = escape(results.study.versions[0].edition.title)
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}: playtest report</title><style>{STYLE}</style></head><body>",
        f"<header><p>Playtest report</p><h1>{title}</h1><p>{escape(run_line(results))}. ",
        "Ranges and whiskers are 95% intervals.</p></header><main>",
    ]
    if results.comparisons:
        parts += _charts("Side by side", side_by_side(results.versions))
    for comparison in results.comparisons:
        parts += _comparison(comparison)
    for index, figures in enumerate(results.versions):
        if results.comparisons:
            parts.append(f"<details{' open' * (index == 0)}>")
            parts.append(f"<summary>All figures for {escape(figures.label)}</summary>")
        parts += _version(results, index)
        parts.append("</details>" * bool(results.comparisons))
    return "\n".join([*parts, "</main></body></html>\n"])


def _version(results: Results, index: int) -> Iterator[str]:
    figures = results.versions[index]
    yield '<div class="tiles">'
    for each in headlines(figures):
        yield f"<div><b>{each.value}</b>{each.label}<small>{each.interval}</small></div>"
    yield "</div><h2>Findings</h2>"
    if not results.findings[index]:
        yield '<p class="finding sound">No problem was found.</p>'
    for finding in results.findings[index]:
        yield f'<div class="finding"><h3>{escape(finding.title)}</h3>'
        yield f"<p>{escape(finding.message)}</p><small>See it in game {finding.watch}: "
        yield f"playtest this version with <code>--save {finding.watch} FILE</code>, "
        yield "and open that file.</small></div>"
    for heading, charts in charts_of(figures).items():
        yield from _charts(heading, charts)


def _charts(heading: str, charts: list[Chart]) -> Iterator[str]:
    yield f'<h2>{heading}</h2><div class="charts">'
    for chart in charts:
        yield from _chart(chart, is_alone=len(charts) == 1)
    yield "</div>"


def _comparison(comparison: Comparison) -> Iterator[str]:
    before, after = escape(comparison.before.label), escape(comparison.after.label)
    yield f"<h2>From {before} to {after}</h2><section><h3>{verdict(comparison)}</h3>"
    head = f"<tr><th>Figure<th>{before}<th>{after}<th>Change</tr>"
    if comparison.real:
        yield f'<table class="changes">{head}{"".join(map(_change, comparison.real))}</table>'
    others = "".join(_change(each) for each in comparison.differences if not each.is_real)
    yield "<details><summary>Changes that may be chance</summary>"
    yield f'<table class="changes">{head}{others}</table></details></section>'


def _change(each: Difference) -> str:
    cells = escape(each.title), each.unit(each.before), each.unit(each.after), change_text(each)
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _chart(chart: Chart, is_alone: bool) -> Iterator[str]:
    is_wide = is_alone or (isinstance(chart, Bars) and len(chart.bars) > _SHORT_CHART)
    yield '<section class="wide">' if is_wide else "<section>"
    yield f"<h3>{escape(chart.title)}</h3><p>{escape(chart.note)}</p>"
    match chart:
        case Bars():
            yield f'<table class="bars">{"".join(_bar(chart, bar) for bar in chart.bars)}</table>'
        case Histogram():
            yield from _histogram(chart)
        case HeatMap():
            yield from _heat_map(chart)
    yield "</section>"


def _bar(chart: Bars, bar: Bar) -> str:
    def span(kind: str, first: float, second: float) -> str:
        left, right = sorted((chart.position(first), chart.position(second)))
        return f'<i class="{kind}" style="left:{left:.1%};width:{right - left:.1%}"></i>'

    estimate = bar.estimate
    shapes = span(f"bar {chart.tone(bar)}", 0, estimate.value)
    if chart.mark is not None:
        shapes += span("mark", chart.mark, chart.mark)
    shapes += span("whisker", estimate.low, estimate.high)
    aside = f"<td><small>{bar.aside}</small></td>" if bar.aside else ""
    return (
        f'<tr><th scope="row">{escape(bar.label)}</th><td class="plot"><div>{shapes}</div></td>'
        f"<td><b>{chart.unit(estimate.value)}</b></td>"
        f"<td><small>{interval(estimate, chart.unit)}</small></td>{aside}</tr>"
    )


def _histogram(chart: Histogram) -> Iterator[str]:
    w, h = 480, 170
    step = w / len(chart.columns)
    tallest = max(games for _, games in chart.columns)
    yield f'<svg viewBox="-12 -4 {w + 24} {h + 44}" role="img" aria-label="{chart.title}">'
    for index, (label, games) in enumerate(chart.columns):
        height = h * games / tallest
        yield (
            f'<rect class="column" x="{(index + 0.08) * step:.1f}" y="{h - height:.1f}" rx="2" '
            f'width="{0.84 * step:.1f}" height="{height:.1f}">'
            f"<title>From {label} turns: {games:,} games</title></rect>"
        )
        if chart.is_labelled(index):
            yield f'<text x="{(index + 0.5) * step:.1f}" y="{h + 14}" font-size="13">{label}</text>'
    yield f'<text x="{w / 2}" y="{h + 32}" font-size="13">turns</text></svg>'


def _heat_map(chart: HeatMap) -> Iterator[str]:
    picture = chart.board.picture
    size = f'width="{picture.w:g}" height="{picture.h:g}"'
    yield f'<svg class="board" viewBox="0 0 {picture.w:g} {picture.h:g}" role="img" '
    yield f'aria-label="{chart.title}">'
    for layer in flatten(picture):
        if isinstance(layer, Drawing):
            data = b64encode(layer.svg.encode()).decode()
            yield f'<image {size} href="data:image/svg+xml;base64,{data}"/>'
    for cell in chart.cells():
        box, (column, row) = cell.box, cell.space
        yield (
            f"<g><title>Row {row + 1}, column {column + 1}: {amount(cell.visits)} a game</title>"
            f'<rect x="{box.x:.2f}" y="{box.y:.2f}" width="{box.w:.2f}" height="{box.h:.2f}" '
            f'rx="{box.w / 4:.2f}" fill="{cell.colour}"/>'
            f'<text x="{box.centre[0]:.2f}" y="{box.centre[1]:.2f}" font-size="{box.w / 2.2:.2f}" '
            f'style="fill:{ink_on(cell.colour)}">{cell.label}</text></g>'
        )
    yield "</svg>"

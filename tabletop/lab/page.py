"""The report as one web page, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.wording import say
from tabletop.lab.answers import VERDICTS, in_order, raised_in, summary_of
from tabletop.lab.changes import Row, by_chance, heading_of, sections_of
from tabletop.lab.charts import GROUPS, charts_of, headlines, run_line, side_by_side
from tabletop.lab.comparison import Comparison
from tabletop.lab.page_style import STYLE
from tabletop.lab.phrases import amount, interval
from tabletop.lab.plots import TONES, Bar, Bars, Chart, HeatMap, Histogram, Span
from tabletop.lab.replay import options_to_save
from tabletop.lab.results import Results
from tabletop.render.flatten import SvgLayer, flatten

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
    for label, finding in results.grave if results.comparisons else ():
        parts.append(f'<div class="finding"><h3>{escape(f"{label}: {finding.title}")}</h3>')
        parts.append(f"<p>{escape(finding.evidence)}</p></div>")
    for comparison in results.comparisons:
        parts += _comparison(comparison)
    if results.comparisons:
        parts += _charts("Side by side", side_by_side(results.versions))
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
    answers = results.answers[index]
    yield f"</div><h2>{summary_of(answers)}</h2>"
    for finding in raised_in(answers):
        kind = "finding likely" if finding.games_needed else "finding"
        options = f"<code>{escape(options_to_save(finding.watch))}</code>"
        template = "To see it, playtest this version with {options}, and open that file."
        yield f'<div class="{kind}"><h3>{escape(finding.title)}</h3>'
        yield f"<p>{escape(finding.message)}</p>"
        yield f"<small>{say(template, options=options)}</small></div>"
    yield '<section><table class="answers">'
    for answer in in_order(answers):
        yield f'<tr><td><b class="{answer.verdict}">{VERDICTS[answer.verdict]}</b></td>'
        yield f"<td><b>{answer.question}</b> {escape(answer.note)}</td></tr>"
    yield "</table></section>"
    for group, charts in charts_of(figures).items():
        yield from _charts(GROUPS[group], charts)


def _charts(heading: str, charts: list[Chart]) -> Iterator[str]:
    yield f'<h2>{heading}</h2><div class="charts">'
    for chart in charts:
        yield from _chart(chart, is_alone=len(charts) == 1)
    yield "</div>"


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield f"<h2>{escape(heading_of(comparison))}</h2><section>"
    for section in sections_of(comparison):
        yield f"<h3>{escape(section.title)}</h3><p>{escape(section.note)}</p>"
        yield _rows(section.rows)
    if others := by_chance(comparison):
        yield f"<details><summary>Changes that may be chance</summary>{_rows(others)}</details>"
    yield "</section>"


def _rows(rows: list[Row]) -> str:
    cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return f'<table class="changes">{"".join(f"<tr>{each}</tr>" for each in cells)}</table>'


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
    def part(kind: str, span: Span, style: str = "") -> str:
        place = f"left:{span.left:.1%};width:{span.right - span.left:.1%}"
        return f'<i class="{kind}" style="{place}{style}"></i>'

    estimate, shape = bar.estimate, chart.shape_of(bar)
    shapes = part("bar", shape.fill, f";background:{TONES[shape.tone]}")
    if shape.mark is not None:
        shapes += part("mark", Span(shape.mark, shape.mark))
    shapes += part("whisker", shape.whisker)
    aside = f"<td><small>{bar.aside}</small></td>" if bar.aside else ""
    return (
        f'<tr><th scope="row">{escape(bar.label)}</th><td class="plot"><div>{shapes}</div></td>'
        f"<td><b>{chart.unit(estimate.value)}</b></td>"
        f"<td><small>{interval(estimate, chart.unit)}</small></td>{aside}</tr>"
    )


def _histogram(chart: Histogram) -> Iterator[str]:
    w, h = 480, 170
    yield f'<svg viewBox="-12 -4 {w + 24} {h + 44}" role="img" aria-label="{chart.title}">'
    for box, label, games, is_labelled in chart.shapes_in(Box(0, 0, w, h)):
        tip = say("From {turns} turns: {games:# game|# games}", turns=label, games=games)
        yield (
            f'<rect fill="{TONES["above"]}" x="{box.x:.1f}" y="{box.y:.1f}" rx="2" '
            f'width="{box.w:.1f}" height="{box.h:.1f}"><title>{tip}</title></rect>'
        )
        if is_labelled:
            yield f'<text x="{box.centre[0]:.1f}" y="{h + 14}" font-size="13">{label}</text>'
    yield f'<text x="{w / 2}" y="{h + 32}" font-size="13">turns</text></svg>'


def _heat_map(chart: HeatMap) -> Iterator[str]:
    picture = chart.board.picture
    size = f'width="{picture.w:g}" height="{picture.h:g}"'
    yield f'<svg class="board" viewBox="0 0 {picture.w:g} {picture.h:g}" role="img" '
    yield f'aria-label="{chart.title}">'
    for layer in flatten(picture):
        if isinstance(layer, SvgLayer):
            data = b64encode(layer.svg.encode()).decode()
            yield f'<image {size} href="data:image/svg+xml;base64,{data}"/>'
    for cell in chart.cells():
        box, (column, row) = cell.box, cell.space
        name = chart.names.get(cell.space, f"Row {row + 1}, column {column + 1}")
        yield (
            f"<g><title>{name}: {amount(cell.visits)} a game</title>"
            f'<rect x="{box.x:.2f}" y="{box.y:.2f}" width="{box.w:.2f}" height="{box.h:.2f}" '
            f'rx="{box.w / 4:.2f}" fill="{cell.colour}"/>'
            f'<text x="{box.centre[0]:.2f}" y="{box.centre[1]:.2f}" font-size="{box.w / 2.2:.2f}" '
            f'style="fill:{ink_on(cell.colour)}">{cell.label}</text></g>'
        )
    yield "</svg>"

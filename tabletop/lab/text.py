"""The report as plain text."""

import textwrap
from collections.abc import Iterator

from tabletop.core.wording import say
from tabletop.lab.answers import VERDICTS, Answer, in_order, raised_in, summary_of
from tabletop.lab.changes import heading_of, sections_of
from tabletop.lab.charts import charts_of, headlines, run_line
from tabletop.lab.comparison import Comparison
from tabletop.lab.phrases import interval
from tabletop.lab.plots import Bars, Chart, Histogram
from tabletop.lab.replay import options_to_save
from tabletop.lab.results import Results

_WIDTH = 100
_WIDEST_LABEL = 60
_UNFINISHED = "So many games have no result that the lab went no further. Mend that first."


def report_text(results: Results) -> str:
    study = results.study
    lines = [
        f"{study.versions[0].edition.title}: {run_line(results)}.",
        "In brackets: 95% intervals.",
    ]
    if results.comparisons:  # what stops games comes before all else
        for label, finding in results.grave:
            lines += _wrapped(f"{label}: {finding.title}. {finding.evidence}", "  ! ")
    for comparison in results.comparisons:
        lines += _comparison(comparison)
    for figures, answers in zip(results.versions, results.answers, strict=True):
        lines += ["", *_heading(figures.label if results.comparisons else "Summary")]
        lines += [f"  {h.value:>6} {h.label} ({h.interval})" for h in headlines(figures)]
        lines += _verdicts(answers)
    lines.append("")
    if any(map(raised_in, results.answers)):
        lines.append(
            "To watch game N, playtest its version with --save N FILE, and open that file."
        )
    if results.games_needed("everything"):
        lines.append("To play on until more games can settle nothing, add --settle.")
    first = results.versions[0]
    if not first.mostly_ends:
        lines.append(_UNFINISHED)
    elif study.seeks_exploits and not first.bench.has_winners:
        lines.append("No habits were raced, since this game has a score but no way to lose.")
    if study.is_quick and not study.checks_careful and first.mostly_ends:
        lines.append("To check the length and the endings with careful bots, add --careful.")
    if not results.comparisons:
        for charts in charts_of(results.versions[0]).values():
            for chart in charts:
                lines += _chart(chart)
    return "\n".join(lines).rstrip().replace("−", "-").replace("→", "->")


def _heading(title: str) -> list[str]:
    return [title, "-" * len(title)]


def _wrapped(text: str, start: str) -> list[str]:
    indent = " " * len(start)
    return textwrap.wrap(
        text, _WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )


def _verdicts(answers: list[Answer]) -> Iterator[str]:
    yield from ("", f"  {summary_of(answers)}")
    for finding in raised_in(answers):
        watch = finding.watch
        template = "Watch it with {options}." if watch.bots else "Watch game {number}."
        ending = say(template, options=options_to_save(watch), number=watch.number)
        mark = "  ? " if finding.games_needed else "  ! "
        yield from _wrapped(f"{finding.title}. {finding.message} {ending}", mark)
    yield ""
    for answer in in_order(answers):
        yield from _wrapped(f"{answer.question} {answer.note}", f"  {VERDICTS[answer.verdict]:<15}")


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield ""
    yield from _heading(heading_of(comparison))
    for section in sections_of(comparison):
        yield from _wrapped(f"{section.title}. {section.note}", "")
        for title, *figures in section.rows:
            yield "  " + "  ".join(filter(None, [title, *figures]))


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
            *above, label = (
                textwrap.wrap(bar.label, width, subsequent_indent="  ")
                if len(bar.label) > width
                else [bar.label]
            )
            yield from (f"  {line}" for line in above)
            yield f"  {label:<{width}} {value:>6} {f'({bounds})':<18} {bar.aside}".rstrip()

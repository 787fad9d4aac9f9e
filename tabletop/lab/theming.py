"""The lab's sentences, in a version's own words. Ids, and names to be typed, stay as they are."""

from dataclasses import replace

from tabletop.core.game import Edition
from tabletop.lab.answers import Answer, Finding
from tabletop.lab.plots import Bars, Chart


def themed_answer(edition: Edition, answer: Answer) -> Answer:
    if not edition.dress:
        return answer
    raised = [_finding(edition, each) for each in answer.raised]
    question, note = map(edition.worded, (answer.question, answer.note))
    return replace(answer, question=question, note=note, raised=raised)


def _finding(edition: Edition, finding: Finding) -> Finding:
    title, evidence = map(edition.worded, (finding.title, finding.evidence))
    advice = replace(finding.advice, text=edition.worded(finding.advice.text))
    return replace(finding, title=title, evidence=evidence, advice=advice)


def themed_chart(edition: Edition, chart: Chart) -> Chart:
    if not edition.dress:
        return chart
    words = edition.worded
    if isinstance(chart, Bars):
        bars = [replace(it, label=words(it.label), aside=words(it.aside)) for it in chart.bars]
        chart = replace(chart, bars=bars)
    return replace(chart, title=words(chart.title), note=words(chart.note))

"""Faults for a designer to read: the file, the line itself, and how to mend it."""

import re
from collections.abc import Iterator, Sequence

from tabletop.content.faults import Fault, Place
from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.schema import Problem
from tabletop.core.shapes import Rect, Text
from tabletop.core.wording import capitalised, counted, listed
from tabletop.render.fonts import printable
from tabletop.render.lettering import measure, text_height
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import MOST_LISTED, WARNING, Column
from tabletop.ui.toolkit.widgets import Widget, drawn, icon, label, local

_LINE_SIZE = 16
_MOST_MARKED = 30
_MOST_NOTES = 20
_CULPRIT = re.compile(r"[+#-]?\w[\w.+/\\#-]{0,23}|.|$")


def tally(faults: Sequence[Fault]) -> str:
    warnings = sum(fault.warning for fault in faults)
    counts = {"fault": len(faults) - warnings, "warning": warnings}
    return listed(counted(count, noun) for noun, count in counts.items() if count)


def fault_list(faults: Sequence[Fault], column: Column) -> Iterator[Widget]:
    for fault in faults[:MOST_LISTED]:
        place, colour = fault.place, WARNING if fault.warning else theme.DANGER
        symbol, where = column.take(22, 5).cut_left(20, 8)
        yield drawn(symbol, icon("info" if fault.warning else "warning", local(symbol), colour))
        line = f", line {place.line}" if place.text else ""
        kind = "Warning: " * fault.warning
        yield label(f"{kind}{place.file.name}{line}", where, 16, colour, "bold")
        if place.text:
            yield the_line(place, column.take(32, 6))
        yield column.text(fault.message.replace("`", ""), 17, gap=18)
    if len(faults) > MOST_LISTED:
        yield column.text(f"And {len(faults) - MOST_LISTED:,} more.")


def problem_notes(problems: Sequence[Problem], column: Column) -> Iterator[Widget]:
    """For an editor, where the thing itself is in sight and its line does not matter."""
    for problem in problems[:_MOST_NOTES]:
        text = capitalised(problem.message.replace("`", "")) + "."
        box = column.take(text_height(text, "text", 16, column.box.w - 52) + 20, 8)
        symbol, words = box.inset(12, 10).cut_left(20, 8)
        colour = WARNING if problem.warning else theme.DANGER
        yield drawn(box, Rect(local(box), mix(theme.PAPER, colour, 0.12), radius=12))
        place = symbol._replace(h=20)
        yield drawn(place, icon("info" if problem.warning else "warning", local(place), colour))
        yield label(text, words, 16, valign="top")


def the_line(place: Place, box: Box, marked: int = 0) -> Widget:
    """As much of the line as fits, with a mark on one word, or on that many letters."""
    text, start = place.text.replace("\t", "→"), min(place.column - 1, len(place.text))
    found = _CULPRIT.match(text, start)
    assert found
    end = start + min(marked, _MOST_MARKED) if marked else found.end()
    before, word, after = text[:start].lstrip()[-200:], text[start:end], text[end:][:200]
    word_w = max(8, _width(word) + 5)
    while len(before) > 1 and _width(before) > max(0, box.w - word_w - 24) * 0.7:
        before = "…" + before[2:]
    left, rest = local(box).inset(12, 0).cut_left(_width(before))
    middle, right = rest.cut_left(word_w)
    while len(after) > 1 and _width(after) > right.w:
        after = after[:-2] + "…"
    # Each piece has room to spare on its far side, so that none of them wraps.
    return drawn(
        box,
        Rect(local(box), theme.GROUND, radius=8),
        Text(
            before,
            Box(-box.w, 0, left.right + box.w, box.h),
            _LINE_SIZE,
            theme.ON_GROUND,
            align="right",
        ),
        Rect(middle.inset(0, 4), theme.ACCENT, radius=4),
        Text(word, middle.inset(-box.w, 0), _LINE_SIZE, theme.INK),
        Text(after, right._replace(w=2 * box.w), _LINE_SIZE, theme.ON_GROUND, align="left"),
    )


def _width(text: str) -> float:
    return measure(printable(text), "text", 4 * _LINE_SIZE) / 4

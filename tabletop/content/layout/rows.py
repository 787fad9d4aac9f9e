"""Changing a board that is written as a block of text."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from tabletop.content.layout.drafts import Cut
from tabletop.content.layout.spans import Layout, Span


def changed_rows(
    layout: Layout, span: Span, old: Sequence[str], new: Sequence[str]
) -> list[Cut] | None:
    """Only the rows that differ. None if it must be written anew."""
    # A first row that begins with a space would pass for indentation.
    if span.style != "|" or not new or not all(rows[0][:1].strip() for rows in (old, new)):
        return None
    starts = [layout.line_end(span.end) + 1]
    for _ in old:
        starts.insert(0, layout.line_start(starts[0] - 1))
    first = layout.text[starts[0] : starts[1]]
    indent = first[: len(first) - len(first.lstrip(" "))]
    return [
        Cut(starts[i], starts[i_end], "".join(f"{indent}{row}\n" for row in new[j:j_end]))
        for change, i, i_end, j, j_end in SequenceMatcher(None, old, new, False).get_opcodes()
        if change != "equal"
    ]

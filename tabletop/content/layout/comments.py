"""Carrying comments over to the text that takes the place of their lines."""

from collections.abc import Iterator

from tabletop.content.faults import Trail
from tabletop.content.layout.drafts import Cut, Draft
from tabletop.content.layout.keys import Keys, name_of
from tabletop.content.layout.spans import Extent, Layout, Span


class Comments:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._carried: dict[Extent, Trail] = {}  # to where, in the new text
        self._around: set[Trail] = set()
        self.lifted: set[Extent] = set()  # to be taken out of their place, if that stays

    def carry(self, comment: Extent, trail: Trail) -> None:
        """If it loses its place, it goes to the line of the first `trail` that it is given."""
        self._carried.setdefault(comment, trail)
        self._around.update(trail[:end] for end in range(len(trail)))

    def carry_all(self, comments: list[Extent], span: Span, trail: Trail) -> None:
        """Each to the same key or item as in `span`, which `trail` now leads to."""
        starts = list(_starts(self._layout, span, trail)) if comments else []
        for comment in comments:
            if self._layout.begins_line(comment.start):
                near = [it for start, it in starts if start > comment.start][:1]
            else:
                near = [it for start, it in starts if start < comment.start][-1:]
            self.carry(comment, near[0] if near else trail)

    def go_inside(self, trail: Trail) -> bool:
        """Whether some go to a key under it, which then wants a line of its own."""
        return trail in self._around

    def placed(self, draft: Draft) -> Draft:
        """`draft` has its origins in the layout's text."""
        if self.lifted:
            at = {origin: index for index, origin in enumerate(draft.origins)}
            draft = draft.cut(
                _erased(draft.text, at[it.start]) for it in self.lifted if it.start in at
            )
        staying = set(draft.origins) if self._carried else set()
        lost = {it: trail for it, trail in self._carried.items() if it.start not in staying}
        if not lost:
            return draft
        layout, source = Layout(draft.text), Draft.of(self._layout.text)
        cuts = []
        for comment in sorted(lost):
            index, words = _start_of(layout, lost[comment]), source.part(*comment)
            top = layout.line_start(index)
            if self._layout.begins_line(comment.start) and not layout.is_in_words(top - 1):
                line = layout.text[top:index]
                indent = line[: len(line) - len(line.lstrip())]
                cuts += [Cut(top, top, part) for part in (indent, words, "\n")]
                continue
            while layout.is_in_words(end := layout.line_end(index)):
                index = end + 1
            cuts += [Cut(end, end, "  "), Cut(end, end, words)]
        return draft.cut(cuts)


def _erased(text: str, start: int) -> Cut:
    top, end = text.rfind("\n", 0, start) + 1, text.index("\n", start)
    before = text[top:start].rstrip(" ")
    return Cut(top + len(before), end + (not before))


def _starts(layout: Layout, span: Span, trail: Trail) -> Iterator[tuple[int, Trail]]:
    is_section = span.shape == "section"
    for index, entry in enumerate(layout.entries(span)):
        inner = (*trail, name_of(span.children[2 * index]) if is_section else index)
        yield entry.start, inner
        yield from _starts(layout, span.children[2 * index + 1 if is_section else index], inner)


def _start_of(layout: Layout, trail: Trail) -> int:
    span = layout.root
    start = span.start if span else 0
    for step in trail if span else ():
        assert span is not None
        if span.shape == "section" and isinstance(step, int):
            continue  # a list of one, written without its dash
        if span.shape == "section" and (index := Keys(span).index(str(step))) is not None:
            start, span = layout.entries(span)[index].start, span.pairs[index][1]
        elif span.shape == "list" and isinstance(step, int) and step < len(span.children):
            start, span = layout.entries(span)[step].start, span.children[step]
        else:
            break
    return start

"""Adding, moving and deleting the entries between brackets, each with its comments."""

import re
from typing import NamedTuple

from tabletop.content.layout.comments import Comments
from tabletop.content.layout.drafts import Cut, Draft, joined
from tabletop.content.layout.order import TOP, Entry, Order
from tabletop.content.layout.spans import Layout, Span

_BETWEEN = re.compile(r"(?P<comment> *#.*)|(?P<comma>,)|(?P<space> +)|(?P<end>\n)")


class _Part(NamedTuple):
    kind: str  # "entry", or a group of `_BETWEEN`
    text: Draft | str
    entry: int | None = None  # the index of an old one


_Line = list[_Part]
_SPACE, _END = _Part("space", " "), _Part("end", "\n")


def rearranged_brackets(layout: Layout, span: Span, order: Order, comments: Comments) -> Cut:
    return _Brackets(layout, span, order).cut(comments)


class _Brackets:
    def __init__(self, layout: Layout, span: Span, order: Order) -> None:
        self._layout, self._order, self._entries = layout, order, layout.entries(span)
        self._start, self._end = layout.body(span) + 1, span.end - 1
        self._indent = _Part("space", " " * layout.column(self._entries[0].start))
        self._lines = self._parted()
        self._moved: dict[int, list[_Line]] = {}

    def _parted(self) -> list[_Line]:
        """A line break inside an entry does not count."""
        source, at = Draft.of(self._layout.text), self._start
        lines: list[_Line] = [[]]
        for index, (start, end) in enumerate([*self._entries, (self._end, self._end)]):
            for found in _BETWEEN.finditer(source.text, at, start):
                lines[-1].append(_Part(str(found.lastgroup), source.part(*found.span())))
                lines += [[]] * (found[0] == "\n")
            if index < len(self._entries):
                text = source.part(start, end, self._order.cuts.get(index, ()))
                lines[-1].append(_Part("entry", text, index))
            at = end
        return lines

    def cut(self, comments: Comments) -> Cut:
        first, last = self._lines[0], self._lines[-1]
        opening, closing = _edge(first), _edge(last[::-1])[::-1]
        if len(self._lines) == 1:
            parts = self._one_line()
            parts = [*opening, *parts[len(_edge(parts)) :]]
        else:
            hangs_open, hangs_closed = bool(_held(first)), bool(_held(last))
            if hangs_open:
                first[: len(opening)] = [self._indent]
            if hangs_closed:
                last[len(last) - len(closing) :] = [*self._comment_past_closer(comments), _END]
            lines = self._many_lines()
            if hangs_open and _held(lines[0]):
                lines[0][: len(_edge(lines[0]))] = opening
            elif hangs_open:
                lines.insert(0, [_END])
            if hangs_closed and _held(lines[-1]) and not _of_kind(lines[-1], "comment"):
                lines[-1][-1:] = _of_kind(closing, "space")
            elif hangs_closed:
                lines.append([self._indent])
            parts = [part for line in lines for part in line]
        ends_in_comma = "," in self._layout.bare[self._entries[-1].end : self._end]
        return Cut(self._start, self._end, _with_commas(parts, ends_in_comma))

    def _comment_past_closer(self, comments: Comments) -> _Line:
        """It belongs to the last entry, so it comes inside if that is no longer the last."""
        comment, order = self._layout.comment_after(self._end), self._order
        held = [index for index in _indices(self._lines[-1]) if index in order.staying]
        if not comment or comment in comments.lifted or (held and not order.after[held[-1]]):
            return []
        comments.lifted.add(comment)
        return [_Part("comment", "  " + self._layout.text[comment.start : comment.end])]

    def _one_line(self) -> _Line:
        self._set_aside_moved()
        top = [part for entry in self._order.after[TOP] for part in (self._cell(entry), _SPACE)]
        if not self._order.staying:
            return top[:-1]
        line = self._kept(self._lines[0], is_alone=True)
        return [*top, *line[len(_edge(line)) :]]

    def _many_lines(self) -> list[_Line]:
        self._set_aside_moved()
        order, lines = self._order, []
        top = self._top(next(at for at, line in enumerate(self._lines) if _held(line)))
        for at, line in enumerate(self._lines):
            held = _indices(line)
            staying = [index for index in held if index in order.staying]
            following = order.after[staying[-1]] if staying else []
            lines += [it for entry in order.after[TOP] * (at == top) for it in self._own(entry)]
            if staying or (line and not held):
                lines.append(self._kept(line) if staying else line)
            lines += [it for entry in following for it in self._own(entry)]
        return lines

    def _top(self, at: int) -> int:
        """The first of the comment lines straight above that line."""
        while at > 1 and any(part.kind == "comment" for part in self._lines[at - 1][:1]):
            at -= 1
        return at

    def _set_aside_moved(self) -> None:
        """Where a whole line leaves, its comment and those above go with its last moved entry."""
        for at, line in enumerate(self._lines):
            moved = [part for part in line if part.entry in self._order.moved]
            is_leaving = self._order.staying.isdisjoint(_indices(line))
            for part in moved:
                above, comment = [], []
                if is_leaving and part is moved[-1]:
                    comment, top = _of_kind(line, "comment"), self._top(at)
                    above = self._lines[top:at]
                    self._lines[top:at] = [[] for _ in above]
                assert part.entry is not None
                self._moved[part.entry] = [*above, [self._indent, part, *comment, _END]]

    def _own(self, entry: Entry) -> list[_Line]:
        """The lines of a new or moved entry."""
        if isinstance(entry, int):
            return self._moved[entry]
        return [[self._indent, _Part("entry", entry), _END]]

    def _cell(self, entry: Entry) -> _Part:
        return _of_kind(self._own(entry)[-1], "entry")[0]

    def _kept(self, line: _Line, is_alone: bool = False) -> _Line:
        """With the entries that stay, and those that come between them."""
        staying = [index for index in _indices(line) if index in self._order.staying]
        lead = _edge(line)
        kept, between, joining = list(lead), [], []
        for part in line[len(lead) :]:
            if part.kind != "entry":
                between.append(part)
            elif part.entry is not None and part.entry in staying:
                kept += [*(between if part.entry != staying[0] else ()), part]
                between = []
                if is_alone or part.entry != staying[-1]:
                    for entry in self._order.after[part.entry]:
                        kept += [_SPACE, self._cell(entry)]
                        joining += [it for own in self._own(entry) for it in own]
            else:
                between = []
        extra = [it for part in _of_kind(joining, "comment") for it in (_SPACE, part)]
        return [*kept, *between[:-1], *extra, *between[-1:]]


def _of_kind(line: _Line, kind: str) -> _Line:
    return [part for part in line if part.kind == kind]


def _held(line: _Line) -> _Line:
    return _of_kind(line, "entry")


def _indices(line: _Line) -> list[int]:
    return [part.entry for part in line if part.entry is not None]


def _edge(line: _Line) -> _Line:
    """What comes before its first entry."""
    return line[: next((at for at, part in enumerate(line) if part.kind == "entry"), 0)]


def _with_commas(parts: _Line, ends_in_comma: bool) -> Draft:
    """One between each two entries, where it stood if there was one."""
    texts: list[Draft | str] = []
    to_come, owed = len(_held(parts)), 0  # `owed` is the place after an entry that has none yet
    for part in parts:
        if part.kind == "entry":
            texts[owed:owed] = [","] * bool(owed)
            # A comma or a closer straight after a colon would be read as a part of the key.
            is_blank = joined([part.text]).text.endswith(":")
            texts += [part.text, " " * is_blank]
            to_come, owed = to_come - 1, len(texts)
        elif part.kind != "comma":
            texts.append(part.text)
        elif owed and (to_come or ends_in_comma):
            texts.append(part.text)
            owed = 0
    texts[owed:owed] = [","] * bool(owed and ends_in_comma)
    return joined(texts)

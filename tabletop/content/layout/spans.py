"""Where each value and comment of a YAML text begins and ends."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal, NamedTuple

import yaml

from tabletop.content.tidying import Parser

_COLON = re.compile(r"\s*:")
_COMMENT = re.compile("#.*")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s|#.*)*)*")
_ONLY_CLOSERS = re.compile(r"[ ,\]}]*\n")


class Extent(NamedTuple):
    start: int  # an index into the text
    end: int


@dataclass(eq=False)
class Span:
    shape: Literal["scalar", "alias", "list", "section"]
    start: int  # an index into the text, at its anchor if it has one
    end: int
    anchor: str | None = None  # the one that it sets, or that an alias names
    text: str = ""
    style: str = ""  # a scalar's quote, `|` or `>`
    is_flow: bool = False  # in brackets or braces
    children: list["Span"] = field(default_factory=list)  # of a section: key, value, key, value
    target: "Span | None" = None  # what an alias stands for

    @property
    def is_block(self) -> bool:
        return bool(self.children) and not self.is_flow

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Layout:
    """The text must end in a line break. Raises `yaml.YAMLError` if it does not parse."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._events: Iterator[Any] = yaml.parse(text, Parser)
        self._anchors: dict[str, Span] = {}
        self._words: list[Extent] = []  # of the scalars, in which a # starts no comment
        starts = (it for it in self._events if isinstance(it, yaml.DocumentStartEvent))
        roots = [self._span(next(self._events)) for _ in starts]
        self.root = next((it for it in roots if it.shape != "scalar" or it.text), None)
        edges = [0, *(index for words in self._words for index in words), len(text)]
        self._comments = [
            Extent(*found.span())
            for start, end in zip(edges[::2], edges[1::2], strict=True)
            for found in _COMMENT.finditer(text, start, end)
        ]
        bare = list(text)
        for start, end in self._comments:
            bare[start:end] = " " * (end - start)
        self.bare = "".join(bare)  # with spaces in place of the comments
        for span in self.root.walk() if self.root else ():
            self._settle_end(span)

    def _index(self, mark: Any) -> int:
        return min(int(self._line_starts[mark.line] + mark.column), len(self.text))

    def _span(self, event: Any) -> Span:
        start, end = self._index(event.start_mark), self._index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            name = str(event.anchor)
            return Span("alias", start, end, name, target=self._anchors.get(name))
        if isinstance(event, yaml.ScalarEvent):
            # A block takes in the blank lines below.
            end = start + len(self.text[start:end].rstrip())
            span = Span("scalar", start, end, event.anchor, event.value, event.style or "")
            first = self.body(span)
            first = self.line_end(first) + 1 if span.style in ("|", ">") else first
            self._words += [Extent(first, end)] if first < end else []
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            span = Span("list" if is_list else "section", start, end, event.anchor)
            span.is_flow = bool(event.flow_style)
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                span.children.append(self._span(inner))
            span.end = self._index(inner.end_mark)
        if event.anchor:
            self._anchors[event.anchor] = span
        return span

    def _settle_end(self, span: Span) -> int:
        """The parser ends a blank value, and whatever has no closer, at the next thing it meets."""
        for key, value in span.pairs if span.shape == "section" else ():
            if value.start == value.end:
                value.start = value.end = self.after_colon(key)
        if span.children and not self.has_brackets(span):
            span.end = self._settle_end(span.children[-1])
        return span.end

    def body(self, span: Span) -> int:
        """Where it begins, after any anchor and tag."""
        found = _ANCHOR_AND_TAG.match(self.text, span.start, span.end)
        return found.end() if found else span.start

    def has_brackets(self, span: Span) -> bool:
        """One pair needs none in a list, as in `[do: hop]`."""
        return span.is_flow and self.text[self.body(span)] in "[{"

    def after_colon(self, key: Span) -> int:
        found = _COLON.match(self.bare, key.end)
        return found.end() if found else key.end

    def entries(self, span: Span) -> list[Extent]:
        """Each item from its dash on, or each key with its value."""
        if span.shape == "section":
            return [Extent(self._signed(key, "?"), value.end) for key, value in span.pairs]
        return [Extent(self._signed(item, "-"), item.end) for item in span.children]

    def _signed(self, span: Span, sign: str) -> int:
        index = span.start - 1
        while index >= 0 and self.bare[index] in " \n":
            index -= 1
        is_sign = index >= 0 and self.bare[index] == sign and not self.is_in_words(index)
        is_other_line = sign == "?" and index < self.line_start(span.start)
        return index if is_sign and not is_other_line else span.start

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        return self.text.index("\n", index)

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def begins_line(self, index: int) -> bool:
        return not self.text[self.line_start(index) : index].strip()

    def is_in_words(self, index: int) -> bool:
        at = bisect_left(self._words, (index + 1,))
        return at > 0 and index < self._words[at - 1].end

    def comments(self, start: int, end: int) -> list[Extent]:
        """Those that begin between the two."""
        first, last = (bisect_left(self._comments, (index,)) for index in (start, end))
        return self._comments[first:last]

    def comment_after(self, index: int) -> Extent | None:
        """On the same line, with no other value between."""
        if not _ONLY_CLOSERS.match(self.bare, index):
            return None
        return next(iter(self.comments(index, self.line_end(index))), None)

    def comments_of(self, entry: Extent) -> list[Extent]:
        """Those straight above it, inside it and after it."""
        last = self.comment_after(entry.end)
        return self.comments(self.top(entry), entry.end) + ([last] if last else [])

    def comments_around_entries(self, span: Span, start: int) -> list[Extent]:
        """From `start` to its end, those on no line of an entry."""
        entries = self.entries(span)
        tops = [start, *(self.line_end(entry.end) for entry in entries)]
        ends = [*(entry.start for entry in entries), span.end]
        return [it for gap in zip(tops, ends, strict=True) for it in self.comments(*gap)]

    def top(self, entry: Extent, limit: int = 0) -> int:
        """The start of its line, or of the comment lines straight above it."""
        top = self.line_start(entry.start)
        if self.text[top : entry.start].strip(" ,"):
            return entry.start
        while top > limit and self._comment_column(above := self.line_start(top - 1)) >= 0:
            top = above
        return top

    def bottom(self, entry: Extent) -> int:
        """Past its last line, and past the comment lines that are indented under it."""
        bottom, column = self.line_end(entry.end) + 1, self.column(entry.start)
        while bottom < len(self.text) and self._comment_column(bottom) > column:
            bottom = self.line_end(bottom) + 1
        return bottom

    def _comment_column(self, line_start: int) -> int:
        """-1 unless the line holds a comment and nothing else."""
        found = self.comments(line_start, self.line_end(line_start))
        return found[0].start - line_start if found and self.begins_line(found[0].start) else -1

"""Where each value of a YAML text begins and ends, so that one can be changed and no other."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from tabletop.content.tidying import Parser


@dataclass(eq=False)
class Span:
    shape: Literal["scalar", "alias", "list", "section"]
    start: int  # an index into the text
    end: int
    anchor: str | None = None  # the one that it sets, or that an alias names
    text: str = ""
    style: str = ""  # a scalar's quote, `|` or `>`
    is_flow: bool = False  # in brackets or braces
    children: list["Span"] = field(default_factory=list)  # of a section: key, value, key, value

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


def spans_of(text: str) -> Span | None:
    """The text must parse. None if it holds no value."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    events: Iterator[Any] = yaml.parse(text, Parser)

    def index(mark: Any) -> int:
        return min(int(starts[mark.line] + mark.column), len(text))

    def span(event: Any) -> Span:
        start, end = index(event.start_mark), index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(text[start:end].rstrip())  # a block takes in the blank lines below
            return Span("scalar", start, end, event.anchor, event.value, event.style or "")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        whole = Span("list" if is_list else "section", start, end, event.anchor)
        whole.is_flow = bool(event.flow_style)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            whole.children.append(span(inner))
        whole.end = index(inner.end_mark) if whole.is_flow else whole.children[-1].end
        return whole

    roots = [span(next(events)) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    return next((root for root in roots if root.shape != "scalar" or root.text), None)

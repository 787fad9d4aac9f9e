"""YAML as a tree of untyped text, in which every value knows its place.

The tree is built from the parser's events, so the limits hold before anything grows, and YAML 1.1
never guesses that `No` is a switch or `3:1` a number.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from tabletop.content.faults import Place, refusal
from tabletop.content.source import Source
from tabletop.content.tidying import Parser

MAX_DEPTH = 30
MAX_VALUES = 200_000  # in one file, with every alias written out
TOO_DEEP = f"values are nested past the limit of {MAX_DEPTH} levels"


@dataclass(frozen=True)
class Scalar:
    place: Place
    text: str
    style: str = ""  # a quote, `|` or `>`; nothing for a bare value
    after: str = ""  # what follows it on its last line
    lines: int = 1

    @property
    def is_blank(self) -> bool:
        return not self.style and not self.text


@dataclass(frozen=True)
class Items:
    place: Place
    items: list["Node"]


@dataclass(frozen=True)
class Pairs:
    place: Place
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | Items | Pairs


def compose(source: Source) -> Node | None:
    """None for a file with nothing in it. Raises `yaml.MarkedYAMLError` on bad syntax."""
    return _Composer(source).document()


class _Composer:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._events: Iterator[Any] = yaml.parse("\n".join(source.lines), Parser)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if isinstance(node, Scalar) and node.is_blank:
                    continue
                if root is not None:
                    raise refusal(self._place(event), "--- starts a second document; delete it")
                root = node
        return root

    def _place(self, event: Any) -> Place:
        return self._source.place(event.start_mark.line, event.start_mark.column)

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if depth > MAX_DEPTH:
            raise refusal(place, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if event.tag not in (None, "tag:yaml.org,2002:str", "tag:yaml.org,2002:int"):
            raise refusal(place, "! starts a tag, which content cannot use; put text in quotes")
        before = self._values
        self._count(1 + len(getattr(event, "value", "")) // 50, place)  # long text counts as many
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(place, self._children(depth))
        else:
            children = self._children(depth)
            node = Pairs(place, list(zip(children[::2], children[1::2], strict=True)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        end = event.end_mark
        after = self._source.place(end.line, 0).text[end.column : end.column + 200]
        lines = end.line - event.start_mark.line + 1
        if event.anchor and not event.value and not event.style:
            raise refusal(place, "& starts an anchor, so put the value in quotes")
        return Scalar(place, event.value, event.style or "", after, lines)

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self._anchors:
            raise refusal(
                place, f"*{name} needs a whole value marked &{name} above it; put text in quotes"
            )
        node, size = self._anchors[name]
        self._count(size, place)
        return node

    def _count(self, more: int, place: Place) -> None:
        self._values += more
        if self._values > MAX_VALUES:
            raise refusal(
                place, f"the file is over the limit of {MAX_VALUES:,} values, aliases included"
            )

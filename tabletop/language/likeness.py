"""Whether two contents are one game to play, whatever they call things and however they look."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from tabletop.core.messages import Term
from tabletop.language.files import Content
from tabletop.language.hosting.effects import Word
from tabletop.language.reading.script import read_script
from tabletop.language.tree import Action, Block, Kinds, Script, Step, Variable
from tabletop.model.board import Board
from tabletop.model.inventory import Counter, Family, Scale, ThingKind

_ONLY_WORDS = ("text", "refusal", "entry", "game")


def plays_alike(one: Content, other: Content) -> bool:
    """If so, a state of either is a state of the other, and goes on in the same way."""
    return are_alike(read_script(one)[0], read_script(other)[0])


def are_alike(one: Script | None, other: Script | None) -> bool:
    """Of a host, it compares only what the language reads."""
    return None not in (one, other) and _Outline().of(one) == _Outline().of(other)


class _Outline:
    """A script as plain values that can be compared. A part that it has met is only a number."""

    def __init__(self) -> None:
        self._met: dict[int, int] = {}

    def of(self, part: Any) -> Any:
        if isinstance(part, Term):
            return None
        if isinstance(part, Word):
            return part.effect.do
        if isinstance(part, Kinds):
            return part.numbers, part.form
        if isinstance(part, Board):
            return part.shape, part.diagonals, part.cells, part.links
        if isinstance(part, tuple | list):
            return [self.of(each) for each in part]
        if isinstance(part, Mapping):
            return [(self.of(key), self.of(each)) for key, each in part.items()]
        if not dataclasses.is_dataclass(part):
            return part
        if isinstance(part, Variable | Family | Counter | Scale):
            if id(part) in self._met:
                return self._met[id(part)]
            self._met[id(part)] = len(self._met)
        return type(part), [self.of(each) for each in _substance(part)]


def _substance(part: Any) -> list[Any]:
    values = {it.name: getattr(part, it.name) for it in dataclasses.fields(part)}
    if isinstance(part, Action):
        values["flow"] = part.entry.ends_turn, part.entry.must, part.entry.only_if_stuck
    elif isinstance(part, ThingKind) and part.form != "card":
        values["owned"] = part.entry.owned
    elif isinstance(part, Block):
        del values["name"]  # of its card or space
    elif isinstance(part, Step) and part.do == "choose":
        del values["value"]  # its labels
    return [value for name, value in values.items() if name not in _ONLY_WORDS]

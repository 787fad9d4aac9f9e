"""A sentence as a value: a template, holes and terms. It is worded only when it is shown."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from tabletop.core.plurals import both_numbers
from tabletop.core.terms import terms_in_use
from tabletop.core.wording import say


@dataclass(frozen=True, slots=True)
class Term:
    """A noun of a game. `{piece:many}` in a template takes its plural."""

    one: str
    many: str
    # Of a game with rules in Python: one of its words, or a card's name, which a theme may change.
    themed: Literal["", "word", "title"] = field(default="", compare=False)

    @classmethod
    def of(cls, name: str, plural: str | None = None, singular: str | None = None) -> "Term":
        """From a name as a designer has typed it, which may be a plural itself."""
        if plural or singular:
            return cls(singular or name, plural or name)
        start, space, last = name.rpartition(" ")
        one, many = both_numbers(last)
        return cls(start + space + one, start + space + many)

    def __format__(self, form: str) -> str:
        terms, is_many = terms_in_use(), form == "many"
        if self.themed == "word" and self.one.lower() in terms.forms:
            return terms.word(self.one, is_many)
        if self.themed == "title" and (title := terms.title(self.one)) != self.one:
            return Term.of(title).many if is_many else title
        word = self.many if is_many else self.one
        return terms.within(word) if self.themed == "word" and " " in word else word


@dataclass(frozen=True, slots=True)
class Message:
    """Its template is one of `say`. A hole holds a number, text, a term, a message or a tuple."""

    template: str
    holes: tuple[tuple[str, object], ...] = ()

    def worded(self, terms: Mapping[Term, Term] | None = None) -> str:
        """`terms` has the words that stand in for some of the game's own."""
        return say(self.template, **{name: _worded(it, terms or {}) for name, it in self.holes})

    def parts(self) -> Iterator["Message"]:
        """Itself, and each message inside it."""
        yield self
        for _, hole in self.holes:
            for it in hole if isinstance(hole, tuple) else (hole,):
                yield from it.parts() if isinstance(it, Message) else ()

    def opens_with(self, part: "Message") -> bool:
        if self == part:
            return True
        first = re.match(r"\{(\w+)", self.template)
        hole = dict(self.holes)[first[1]] if first else None
        hole = hole[0] if isinstance(hole, tuple) and hole else hole
        return isinstance(hole, Message) and hole.opens_with(part)

    def __str__(self) -> str:
        return self.worded()

    def __bool__(self) -> bool:
        return bool(self.template)


NOTHING = Message("")


@dataclass(frozen=True, slots=True)
class Entry:
    """A paragraph of a rules page."""

    text: Message
    lead: Message = NOTHING  # in bold, before it
    is_bullet: bool = False


@dataclass(frozen=True, slots=True)
class Chapter:
    title: Message
    entries: tuple[Entry, ...]


def verbatim(text: str) -> Message:
    """A designer's own words, which are never read as a template."""
    return message("{text}", text=text) if text else NOTHING


def message(template: str, /, **holes: object) -> Message:
    return Message(template, tuple(holes.items()))


def _worded(hole: object, terms: Mapping[Term, Term]) -> object:
    if isinstance(hole, Message):
        return hole.worded(terms)
    if isinstance(hole, tuple):
        return [format(_worded(each, terms)) for each in hole]
    return terms.get(hole, hole) if isinstance(hole, Term) else hole

"""A game's themable words as holes in its sentences, and the words that fill them.

A hole is written as the game's own word would be: `{@spy}`, `{@spies}`, `{@Spy}`, `{@a spy}`,
`{@spies’}`. With no theme it gives just that. Where the spelling does not show the number,
`{@life:many}` is the plural, and `{@life:lost}` agrees with the hole `lost`. `{@START!c}` opens a
sentence with a word whose own capital says nothing. In rules.md, `{@a mine!a}` is the article
alone, for where only the word is bold.

Like a language, the terms are in use for a stretch of work, and are not handed to each function.
So a sentence is kept as a template, and never worded on import or in a cache that outlives a game.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

Speaker = TypeVar("Speaker")

_HOLE = re.compile(r"\{@([^{}:!]+)(?:!([ac]))?(?::(\w+))?\}")
_SPELLING = re.compile(r"(?:([Aa]n?) )?(.+?)(’?)")
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?i:(?!uni[^nm]|u[bkrst][aeiou]|eu|ewe|onc?e\b)[aeiouàáâäèéêëìíîïòóôöùúûü]|hour|heir|hon[eo])"
    r"|[FHLMNRSX](?![a-zA-Z]*[a-z])|8"
)


class OwnForms(NamedTuple):
    """What a theme has for one spelling of the game's."""

    spelling: str  # as the game declares it: "spy", "spies", "ATK"
    word: str  # in the same number
    plural: str


@dataclass(frozen=True)
class Terms:
    forms: Mapping[str, OwnForms] = field(default_factory=dict)  # by spelling, in small letters
    shipped: Mapping[str, str] = field(default_factory=dict)  # by a shipped text, its template

    def __bool__(self) -> bool:
        return bool(self.forms)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _IN_USE.set(self)
        try:
            yield
        finally:
            _IN_USE.reset(token)

    def fill(self, template: str, holes: Mapping[str, object] | None = None) -> str:
        """Other braces are left as they are."""
        if "{@" not in template:
            return template
        return _HOLE.sub(lambda it: self._filled(it, holes or {}), template)

    def _filled(self, hole: re.Match[str], holes: Mapping[str, object]) -> str:
        word = self.word(hole[1], is_many(hole[3], holes))
        if hole[2] == "a":
            return word.partition(" ")[0]
        return _capital(word) if hole[2] else word

    def word(self, written: str, many: bool = False) -> str:
        parts = _SPELLING.fullmatch(written) if self.forms else None
        if not parts or not (own := self.forms.get(parts[2].lower())):
            return written
        article, old, owns = parts.groups()
        new = own.plural if many else own.word
        if article:
            article = article[0] + "n" * bool(_SOUNDS_LIKE_A_VOWEL.match(new))
        if old.isupper() and not own.spelling.isupper():
            new = new.upper()
        elif old[0].isupper() and not (len(old) > 1 and own.spelling[:2].isupper()):
            new = _capital(new)
        if owns:
            new += owns if new[-1] in "sS" else f"{owns}s"
        return f"{article} {new}" if article else new

    def within(self, name: str) -> str:
        """A name of the game's that may hold its words, such as `mine stack`."""
        whole = self.word(name)
        return whole if whole != name else " ".join(map(self.word, name.split(" ")))

    def title(self, name: str) -> str:
        """A card's name, or other text of the YAML. It follows the theme while it is as shipped."""
        return self.fill(self.shipped[name]) if name in self.shipped else name

    @cached_property
    def longer_words(self) -> tuple[str, ...]:
        """In small letters, those that may not fit where the game's own do."""
        owns = self.forms.values()
        words = ((own, it) for own in owns for it in (own.word, own.plural))
        return tuple(it.lower() for own, it in words if len(it) > len(own.spelling))

    def bind(self, speaker: Speaker, methods: Iterable[str]) -> Speaker:
        """These methods of it use these terms from now on, whoever calls them."""
        for name in methods if self else ():
            setattr(speaker, name, self.in_use()(getattr(speaker, name)))
        return speaker


NO_TERMS = Terms()
_IN_USE = ContextVar("terms", default=NO_TERMS)


def terms_in_use() -> Terms:
    return _IN_USE.get()


def with_terms(text: str) -> str:
    """For the game's text that is no template of `say`, since it may hold other braces."""
    return _IN_USE.get().fill(text)


def term(word: str, many: bool = False) -> str:
    """For a word that is data, such as a stat's name. One that is no term stays as it is."""
    return _IN_USE.get().word(word, many)


def title_of(name: str) -> str:
    return _IN_USE.get().title(name)


def is_many(number: str | None, holes: Mapping[str, object]) -> bool:
    return bool(number) and (number == "many" or holes[number or ""] not in (1, -1))


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]

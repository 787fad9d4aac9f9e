"""The names of cards and spaces in the phrases of a game whose rules are all in its YAML."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct, structs

from tabletop.content.values import card_lists, replaced
from tabletop.content.varied import as_published
from tabletop.core.declared import fields_of, holds_phrases
from tabletop.core.errors import TabletopError
from tabletop.core.messages import Term
from tabletop.core.wording import say
from tabletop.language.files import Content
from tabletop.language.likeness import plays_alike
from tabletop.language.reading.declarations import card_names
from tabletop.language.reading.script import read_script
from tabletop.language.tokens import key_of

_WOULD_CHANGE = (
    "{old} cannot be called {new}: the rules’ phrases would then mean something else. "
    "Choose another name, or change the name and the phrases in the files."
)


def with_mentions_renamed(old: Content, new: Content, cards: Mapping[str, str | None]) -> Content:
    """`cards` has the new name of each renamed entry. Raises if the game would change by it."""
    renamed, entries, names = old, [], dict[str, str]()
    for deck, listed in card_lists(old).items():
        for index, card in enumerate(listed):
            if name := cards.get(card.name):
                after = structs.replace(card, name=name)
                renamed = replaced(renamed, ("cards", "decks", deck, index), after)
                entries.append((card.name, name))
                names |= dict(zip(card_names(card), card_names(after), strict=True))
    for mark, space in old.board.spaces.items():
        if (name := new.board.spaces.get(mark, space).name) != space.name:
            renamed = replaced(renamed, ("board", "spaces", mark, "name"), name)
            entries.append((space.name, name))
            names[space.name] = name
    if not entries:
        return new
    reword, before = _rewording(old, names), as_published(old)
    if read_script(before)[0] is None:  # its faults are on show, and there is no game to keep
        return _reworded(new, reword)  # type: ignore[no-any-return]
    for change in (str, reword):
        if plays_alike(before, as_published(_reworded(renamed, change))):
            return _reworded(new, change)  # type: ignore[no-any-return]
    was, now = zip(*entries[:3], strict=True)
    raise TabletopError(say(_WOULD_CHANGE, old=list(was), new=list(now)))


def mentioned(content: Content) -> set[str]:
    """The entries of cards that some phrase may name."""
    phrases: list[str] = []
    _reworded(content, lambda text: phrases.append(text) or text)  # type: ignore[func-returns-value]
    words = " | ".join(f" {' '.join(key_of(it))} " for it in phrases)
    return {
        card.name
        for cards in card_lists(content).values()
        for card in cards
        for name in card_names(card)
        if any(f" {' '.join(key_of(it))} " in words for it in _forms(name))
    }


def _forms(name: str) -> tuple[str, str]:
    return name, Term.of(name).many


def _rewording(content: Content, names: Mapping[str, str]) -> Callable[[str], str]:
    """As phrases are read, the longest name goes first: Guard is not in Royal Guard."""
    new = {key_of(form): None for name in _names_in(content) for form in _forms(name)} | {
        key_of(was): now
        for old, name in names.items()
        for was, now in reversed(list(zip(_forms(old), _forms(name), strict=True)))
    }
    words = {word for key, now in new.items() if now for word in key}
    keys = sorted((key for key in new if words.intersection(key)), key=len, reverse=True)
    spellings = ('[\\s,_"“”-]*'.join(map(_spelling, key)) for key in keys)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(spellings)})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda it: new.get(key_of(it[0])) or it[0], text)


def _spelling(word: str) -> str:
    return "['’]s?" if word == "'" else re.escape(word)


def _names_in(content: Content) -> Iterator[str]:
    game = content.game
    for deck, cards in card_lists(content).items():
        yield deck
        yield from (name for card in cards for name in (*card_names(card), *card.tags))
    yield from (space.name for space in content.board.spaces.values())
    yield from (*game.places, *game.pieces, *game.dice, *game.counters, *game.marks)
    yield from (*game.rules, *game.words, *game.loops, *game.tables)


def _reworded(value: Any, change: Callable[[str], str], is_phrase: bool = False) -> Any:
    if isinstance(value, Struct):
        return structs.replace(
            value,
            **{
                it.name: _reworded(getattr(value, it.name), change, holds_phrases(it.type))
                for it in fields_of(type(value))
            },
        )
    if isinstance(value, dict):
        return type(value)({key: _reworded(it, change, is_phrase) for key, it in value.items()})
    if isinstance(value, tuple):
        return tuple(_reworded(it, change, is_phrase) for it in value)
    return change(value) if is_phrase and isinstance(value, str) else value

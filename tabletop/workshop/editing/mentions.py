"""The names of cards, spaces and counters in phrases."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from msgspec import Struct, structs

from tabletop.content.values import card_lists, list_trail, replaced
from tabletop.content.varied import as_published
from tabletop.core.declared import declared, fields_of, holds_phrases
from tabletop.core.errors import TabletopError
from tabletop.core.messages import Term
from tabletop.core.wording import say
from tabletop.language.hosting.files import NAMING
from tabletop.language.likeness import are_alike
from tabletop.language.tokens import key_of
from tabletop.language.tree import Script
from tabletop.workshop.editing.entries import names_made_by, spaces_of

_WOULD_CHANGE = (
    "{old} cannot be called {new}: the rules’ phrases would then mean something else. "
    "Choose another name, or change the name and the phrases in the files."
)


def with_mentions_renamed(
    old: Any,
    new: Any,
    cards: Mapping[str, str | None],
    script_of: Callable[[Any], Script | None],
    own_words: Collection[str] = (),
) -> Any:
    """`cards` has the new name of each renamed entry. Raises if the game would change by it."""
    renamed, entries, names = old, [], dict[str, str]()
    for deck, listed in card_lists(old).items():
        for index, card in enumerate(listed):
            if name := cards.get(card.name):
                after = structs.replace(card, name=name)
                renamed = replaced(renamed, (*list_trail(old, deck), index), after)
                entries.append((card.name, name))
                names |= dict(zip(names_made_by(card), names_made_by(after), strict=True))
    for mark, space in spaces_of(old).items():
        if (name := spaces_of(new).get(mark, space).name) != space.name:
            renamed = replaced(renamed, ("board", "spaces", mark, "name"), name)
            entries.append((space.name, name))
            names[space.name] = name
    if not entries:
        return new
    reword, before = rewording(old, names, own_words), script_of(as_published(old))
    if before is None:  # its faults are on show, and there is no game to keep
        return reworded(new, reword)
    for change in (str, reword):
        if are_alike(before, script_of(as_published(reworded(renamed, change)))):
            return reworded(new, change)
    was, now = zip(*entries[:3], strict=True)
    raise TabletopError(say(_WOULD_CHANGE, old=list(was), new=list(now)))


def mentioned(content: Any) -> set[str]:
    """The entries of cards that some phrase may name."""
    phrases: list[str] = []
    reworded(content, lambda text: phrases.append(text) or text)  # type: ignore[func-returns-value]
    words = " | ".join(f" {' '.join(key_of(it))} " for it in phrases)
    return {
        card.name
        for cards in card_lists(content).values()
        for card in cards
        for name in names_made_by(card)
        if any(f" {' '.join(key_of(it))} " in words for it in _forms(name))
    }


def _forms(name: str) -> tuple[str, ...]:
    return name, Term.of(name).many, Term.of(name).one


def rewording(
    content: Any, names: Mapping[str, str], own_words: Collection[str] = ()
) -> Callable[[str], str]:
    """As phrases are read, the longest name goes first: Guard is not in Royal Guard.

    A host's `own_words` stay, where one is the whole of a value.
    """
    new = {key_of(form): None for name in _names_in(content) for form in _forms(name)} | {
        key_of(was): now
        for old, name in names.items()
        for was, now in reversed(list(zip(_forms(old), _forms(name), strict=True)))
    }
    words = {word for key, now in new.items() if now for word in key}
    keys = sorted((key for key in new if words.intersection(key)), key=len, reverse=True)
    spellings = ('[\\s,_"“”-]*'.join(map(_spelling, key)) for key in keys)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(spellings)})(?!\w)", re.IGNORECASE)

    def reword(text: str) -> str:
        if text in own_words:
            return text
        return pattern.sub(lambda it: new.get(key_of(it[0])) or it[0], text)

    return reword


def _spelling(word: str) -> str:
    return "['’]s?" if word == "'" else re.escape(word)


def _names_in(content: Any) -> Iterator[str]:
    game = content.game
    for deck, cards in card_lists(content).items():
        yield deck
        yield from (name for card in cards for name in (*names_made_by(card), *card.tags))
    yield from (space.name for space in spaces_of(content).values())
    yield from (name for key in NAMING for name in getattr(game, key))
    yield from game.rules if isinstance(game.rules, dict) else ()


def reworded(value: Any, change: Callable[[str], str], is_phrase: bool = False) -> Any:
    if isinstance(value, Struct):
        changes = {}
        for it in fields_of(type(value)):
            before = getattr(value, it.name)
            if (after := reworded(before, change, holds_phrases(it.type))) != before:
                is_lowered = isinstance(after, str) and declared(it.type).role == "term"
                changes[it.name] = after.lower() if is_lowered else after  # as the loader reads it
        return structs.replace(value, **changes)
    if isinstance(value, dict):
        return type(value)({key: reworded(it, change, is_phrase) for key, it in value.items()})
    if isinstance(value, tuple):
        return tuple(reworded(it, change, is_phrase) for it in value)
    return change(value) if is_phrase and isinstance(value, str) else value

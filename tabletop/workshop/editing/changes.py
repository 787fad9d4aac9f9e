"""How one content differs from another, with changed effects in the words of their card."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import structs

from tabletop.content.compare import paired
from tabletop.content.differences import differences
from tabletop.content.faults import Trail
from tabletop.content.values import card_lists, list_trail, replaced, value_at
from tabletop.content.varied import as_published, varied_in
from tabletop.core.effects.checks import check_effects
from tabletop.core.effects.sentences import text_of
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.game import AnyGame
from tabletop.core.terms import title_of
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.core.wording import say
from tabletop.workshop.editing.entries import in_longhand, spaces_of


def changes_in_words(game: AnyGame, old: Any, new: Any) -> list[str]:
    vocabulary, sentences = game.vocabulary(as_published(new)), []
    for holder, trail, after in list(_counterparts(old, new)) if vocabulary else ():
        before = value_at(old, trail)
        if getattr(before, "effects", ()) == getattr(after, "effects", ()):
            continue
        effects = in_longhand(after).effects
        if not vocabulary or holder not in vocabulary.holders:
            continue
        if any(check_effects(vocabulary, effects, holder, ())):
            continue
        if effects == in_longhand(before).effects and any(varied_in((before, after))):
            continue  # only a rule set's number differs, which no sentence shows
        if effects != in_longhand(before).effects:
            template = "{name} now reads: “{text}”" if effects else "{name} has no effects now."
            text = text_of(vocabulary, effects, holder)
            sentences.append(say(template, name=title_of(after.name), text=text))
        told = {key: getattr(after, key) for key in ("effects", *getattr(after, "shorthand", ()))}
        old = replaced(old, trail, structs.replace(before, **told))
    return [*sentences, *differences(old, new)]


def theme_changes(old: Theme | None, new: Theme | None) -> list[str]:
    before, after = (each.file if each else ThemeFile() for each in (old, new))
    sentences = []
    if before.tagline != after.tagline:
        sentences.append("The tagline has changed.")
    if before.introduction != after.introduction:
        sentences.append("The introduction to the rules has changed.")
    parts: list[tuple[str, Mapping[str, object], Mapping[str, object]]] = [
        ("Changed {n:word|words}: {keys}.", before.words, after.words),
        ("Changed {n:colour|colours}: {keys}.", before.colours, after.colours),
        ("Changed {n:picture|pictures}: {keys}.", before.pictures, after.pictures),
    ]
    for template, was, now in parts:
        if keys := [key for key in {**was, **now} if was.get(key) != now.get(key)]:
            sentences.append(say(template, n=len(keys), keys=keys))
    return sentences


def _counterparts(old: Any, new: Any) -> Iterator[tuple[str, Trail, Any]]:
    """The way to each card and space of `old` that is still there, and what it has become."""
    for key, cards in card_lists(new).items():
        before = card_lists(old).get(key, ())
        for index, there in paired(before, cards).items() if before != cards else ():
            yield key, (*list_trail(old, key), index), cards[there]
    for mark, space in spaces_of(new).items():
        if mark in old.board.spaces:
            yield SPACE, ("board", "spaces", mark), space

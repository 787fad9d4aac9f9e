"""Keeping what names a card or a space sound, when that is renamed or deleted."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from tabletop.content.compare import paired
from tabletop.content.values import card_lists, replaced, value_at
from tabletop.content.varied import as_published
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import ALWAYS, Effect
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.game import AnyGame
from tabletop.language.files import Content
from tabletop.workshop.editing.mentions import with_mentions_renamed

_LONGEST_TERM = 40
Names = Mapping[str, str | None]  # from each old name to the new one, or None if it is gone


def kept_sound(game: AnyGame, old: Any, new: Any, fates: Names) -> Any:
    """`new`, with mentions of a renamed thing renamed, and those of a deleted one left out."""
    if isinstance(new, Content):
        return with_mentions_renamed(old, new, fates)
    names = {**fates, **_space_names(old, new)}
    vocabulary = game.vocabulary(as_published(new)) if names else None
    if vocabulary is None:
        return new
    words = {word_for(name): to and word_for(to) for name, to in names.items()}
    holders: list[tuple[str, tuple[Any, ...], Any]] = [
        (key, ("cards", key, index), card)
        for key, entries in card_lists(new).items()
        for index, card in enumerate(entries)
    ]
    holders += [(SPACE, ("board", "spaces", mark), it) for mark, it in _spaces(new).items()]
    for holder, trail, entry in holders:
        effects = getattr(entry, "effects", ())
        mended = (_mended(vocabulary, effect, holder, words) for effect in effects)
        if (kept := tuple(filter(None, mended))) != effects:
            new = replaced(new, (*trail, "effects"), kept)
    return new


def word_for(name: str) -> str:
    return name.lower()[:_LONGEST_TERM].strip()


def _spaces(content: Any) -> Mapping[str, Any]:
    return getattr(getattr(content, "board", None), "spaces", {})


def card_fates(old: Any, new: Any) -> Names:
    """A guess at what became of the cards whose names are gone."""
    names: dict[str, str | None] = {}
    lists = card_lists(new)
    staying = {card.name for cards in lists.values() for card in cards}
    for key, cards in card_lists(old).items():
        gone = [index for index, card in enumerate(cards) if card.name not in staying]
        pairs = paired(cards, lists.get(key, ())) if gone else {}
        names |= {
            cards[at].name: lists[key][pairs[at]].name if at in pairs else None for at in gone
        }
    return names


def _space_names(old: Any, new: Any) -> Names:
    spaces = _spaces(new)
    staying = {space.name for space in spaces.values()}
    return {
        space.name: spaces[mark].name if mark in spaces else None
        for mark, space in _spaces(old).items()
        if space.name not in staying
    }


def _mended(vocabulary: Vocabulary, effect: Effect, holder: str, words: Names) -> Effect | None:
    """Only a word that has become a fault changes: `trap: mine` outlives the card Mine."""
    before = effect
    for keys, _ in faults_of(vocabulary, as_published(effect), holder):
        word = value_at(effect, keys)
        if isinstance(word, str) and word in words:
            if words[word] is None and keys[-1] != "lacks":
                return None  # it could never act again
            effect = replaced(effect, keys, words[word])
    if effect != before and structs.replace(effect.when, whose=ALWAYS.whose) == ALWAYS:
        return structs.replace(effect, when=ALWAYS)
    return effect

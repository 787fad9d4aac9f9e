"""Keeping what names a card or a space sound, when that is renamed or deleted."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import structs

from tabletop.content.compare import paired
from tabletop.content.values import card_lists, is_added, replaced, value_at, with_parts
from tabletop.content.varied import as_published
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import ALWAYS, Condition, Effect
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.game import AnyGame
from tabletop.language.files import Content
from tabletop.language.hosting.reading import Reading, script_with_entries
from tabletop.language.hosting.words import HostWords
from tabletop.language.reading.script import read_script
from tabletop.language.tree import Script
from tabletop.workshop.editing.entries import spaces_of
from tabletop.workshop.editing.mentions import with_mentions_renamed

_LONGEST_TERM = 40
Names = Mapping[str, str | None]  # from each old name to the new one, or None if it is gone


def kept_sound(game: AnyGame, old: Any, new: Any, fates: Names) -> Any:
    """`new`, with mentions of a renamed thing renamed, and those of a deleted one left out."""
    if isinstance(new, Content):
        return with_mentions_renamed(old, new, fates, lambda it: read_script(it)[0])
    names = {**fates, **_space_names(old, new)}
    vocabulary = game.vocabulary(as_published(old)) if names else None
    if isinstance(vocabulary, HostWords) and not vocabulary.is_all_plain:
        renamings = {name: to for name, to in names.items() if to}

        def script_of(content: Any) -> Script | None:
            content = _with_words_mended(game, content, renamings)
            words = game.vocabulary(content)
            assert isinstance(words, HostWords)
            is_sound = all(it.warning for it in game.check(content))
            return script_with_entries(Reading(words)) if is_sound else None

        new = with_mentions_renamed(old, new, fates, script_of, own_words_of(vocabulary))
    return _with_words_mended(game, new, names) if vocabulary else new


def own_words_of(vocabulary: Vocabulary) -> set[str]:
    choices = (word for words in vocabulary.choices.values() for word in words)
    aliases = (word for it in vocabulary.measures.values() for word in it.aliases)
    return {*vocabulary.targets, *vocabulary.measures, *aliases, *choices}


def _with_words_mended(game: AnyGame, new: Any, names: Names) -> Any:
    """Where the game's own words name a card or a space, as in `holds`."""
    vocabulary = game.vocabulary(as_published(new))
    assert vocabulary is not None
    words = {word_for(name): to and word_for(to) for name, to in names.items()}
    holders: list[tuple[str, tuple[Any, ...], Any]] = [
        (key, ("cards", key, index), card)
        for key, entries in card_lists(new).items()
        for index, card in enumerate(entries)
        if not is_added(new, key)
    ]
    holders += [(SPACE, ("board", "spaces", mark), it) for mark, it in spaces_of(new).items()]
    for holder, trail, entry in holders:
        effects = getattr(entry, "effects", ())
        mended = (_mended(vocabulary, effect, holder, words) for effect in effects)
        if (kept := tuple(filter(None, mended))) != effects:
            new = replaced(new, (*trail, "effects"), kept)
    known = {*vocabulary.holdings, *vocabulary.places}
    gone = {word: to for word, to in words.items() if to and word not in known}
    return with_conditions_renamed(new, gone, ("holds", "lacks", "place"))


def with_conditions_renamed(value: Any, words: Mapping[str, str], keys: Collection[str]) -> Any:
    """At any depth, in the conditions whose keys hold a word and not a phrase."""
    if isinstance(value, Condition):
        old = {key: word for key in keys if (word := getattr(value, key)) in words}
        return structs.replace(value, **{key: words[word] for key, word in old.items()})
    return with_parts(value, lambda it: with_conditions_renamed(it, words, keys))


def word_for(name: str) -> str:
    return name.lower()[:_LONGEST_TERM].strip()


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
    spaces = spaces_of(new)
    staying = {space.name for space in spaces.values()}
    return {
        space.name: spaces[mark].name if mark in spaces else None
        for mark, space in spaces_of(old).items()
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

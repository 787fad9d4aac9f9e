"""What of an edit can reach a game that is under way."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct, structs

from tabletop.content.compare import is_named, paired, with_new_looks
from tabletop.core.declared import fields_of, holds_phrases
from tabletop.core.game import AnyGame
from tabletop.language.files import Card, Content, Space
from tabletop.language.likeness import plays_alike

# Keys of a game in the language that no rule reads.
_LOOKS = (
    *("title", "about", "credits", "house_rules", "look", "text", "refusal", "labels"),
    *("art", "icon", "colour", "flavour", "shown"),
)


def restyled(game: AnyGame, playing: Any, edited: Any) -> Any:
    """The content in play, with all the new names and looks that leave its rules as they are."""
    if not isinstance(playing, Content):
        content = with_new_looks(playing, edited)
        # An effect of this game may still go by a card's old name.
        return content if all(it.warning for it in game.check(content)) else playing
    only_looks = _dressed(playing, edited, ())
    # A renamed card comes with the phrases that name it.
    for taken in (("name", "phrase"), ("name",)):
        content = _dressed(playing, edited, taken)
        if content != only_looks and plays_alike(playing, content):
            return content
    return only_looks if all(it.warning for it in game.check(only_looks)) else playing


def _dressed(old: Any, new: Any, taken: Collection[str], is_phrase: bool = False) -> Any:
    if old == new or type(old) is not type(new):
        return old
    if isinstance(old, Struct):
        changes = {}
        for it in fields_of(type(old)):
            before, after = getattr(old, it.name), getattr(new, it.name)
            is_name = it.name == "name" and isinstance(old, Card | Space)
            if it.name in _LOOKS or (is_name and "name" in taken):
                changes[it.name] = after
            else:
                changes[it.name] = _dressed(before, after, taken, holds_phrases(it.type))
        return structs.replace(old, **changes)
    if isinstance(old, dict):
        return {key: _dressed(it, new.get(key), taken, is_phrase) for key, it in old.items()}
    if isinstance(old, tuple):
        pairs = dict(enumerate(range(len(new)))) if len(old) == len(new) else {}
        pairs = paired(old, new) if is_named(old) and is_named(new) else pairs
        return tuple(
            _dressed(it, new[pairs[at]], taken, is_phrase) if at in pairs else it
            for at, it in enumerate(old)
        )
    return new if is_phrase and isinstance(old, str) and "phrase" in taken else old

"""The game's own words in a content, however deep they stand among shared steps."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from tabletop.core.effects.vocabulary import STEPS
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.state import BONUS
from tabletop.language.hosting.files import BLOCKS
from tabletop.language.hosting.vocabulary import HostVocabulary


def words_in(
    words: HostVocabulary, effects: Iterable[RealOneEffect], holder: str
) -> Iterator[RealOneEffect]:
    """Completed. Where a phrase gives an amount, it is 1 here."""
    for step in _steps(effects):
        if words.is_word(step):
            yield words.completed(words.own_part(step), holder)


def words_added(words: HostVocabulary) -> Iterator[RealOneEffect]:
    """Those in game.yaml, and in the designer's own decks."""
    game, decks = words.content.game, words.content.cards.decks.values()
    entries = (*game.pieces.values(), *game.end, *(card for deck in decks for card in deck))
    lists = (*(getattr(game, it) for it in BLOCKS), *game.routines.values())
    for effects in (*lists, *(entry.effects for entry in entries)):
        for step in _steps(effects):
            if words.is_word(step):
                yield words.completed(structs.replace(words.own_part(step), trigger=None), BONUS)


def has_counted_move(words: HostVocabulary) -> bool:
    """Whether a die or a count says how far any move goes."""
    written = [effect for _, entry, _ in words.entries() for effect in entry.effects]
    return any(it.do == "move" and (it.per or isinstance(it.amount, str)) for it in _steps(written))


def _steps(effects: Iterable[RealOneEffect]) -> Iterator[RealOneEffect]:
    for step in effects:
        if step.do != STEPS:
            yield step
        for inner in (step.effects, step.otherwise, *step.options):
            yield from _steps(inner)

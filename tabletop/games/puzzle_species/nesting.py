"""The game's own words, however deep they stand among shared steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from tabletop.core.effects.checks import faults_of
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.vocabulary import PuzzleVocabulary
from tabletop.language.tree import Path

_HOLDER = "base"  # effects read alike in every deck


class Found(NamedTuple):
    written: Effect
    word: Effect | None  # completed, and without its phrases. None for a shared step
    path: Path
    is_inside: bool = False  # another step
    has_creature: bool = True  # that `me` can mean


def on_card(words: PuzzleVocabulary, effects: Sequence[Effect], path: Path) -> Iterator[Found]:
    """`path` leads to the list. Its effects have no faults."""
    for index, written in enumerate(effects):
        effect = words.completed(written, _HOLDER)
        found = Found(written, words.word_in(effect, _HOLDER), (*path, index))
        yield found
        yield from _inside(words, found, effect.trigger or "")


def off_cards(words: PuzzleVocabulary) -> Iterator[Found]:
    """In the designer's own steps, cards, pieces and routines. A creature may call a routine."""
    for effects, path in words.added_steps():
        yield from _each(words, effects, path, "play", path[1] == "routines")


def _inside(words: PuzzleVocabulary, outer: Found, trigger: str) -> Iterator[Found]:
    written, path = outer.written, outer.path
    has_creature = outer.has_creature and written.do != "each_player"
    yield from _each(words, written.effects, (*path, "effects"), trigger, has_creature)
    yield from _each(words, written.otherwise, (*path, "otherwise"), trigger, outer.has_creature)
    for index, option in enumerate(written.options):
        yield from _each(words, option, (*path, "options", index), trigger, has_creature)


def _each(
    words: PuzzleVocabulary, effects: Sequence[Effect], path: Path, trigger: str, has_creature: bool
) -> Iterator[Found]:
    for index, written in enumerate(effects):
        timed = structs.replace(written, trigger=trigger)
        is_sound = not faults_of(words, timed, _HOLDER)  # the language tells of its faults
        word = words.word_in(words.completed(timed, _HOLDER), _HOLDER) if is_sound else None
        found = Found(written, word, (*path, index), True, has_creature)
        yield found
        yield from _inside(words, found, trigger)

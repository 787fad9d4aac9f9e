"""The game's own words in a content, however deep they stand among shared steps."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.state import BONUS
from tabletop.language.hosting.vocabulary import HostVocabulary


def words_in(
    words: HostVocabulary, effects: Iterable[RealOneEffect], holder: str
) -> Iterator[RealOneEffect]:
    """Completed."""
    return (words.completed(it, holder) for it in _own_parts(words, effects))


def words_added(words: HostVocabulary) -> Iterator[RealOneEffect]:
    """Those in game.yaml, and in the designer's own decks."""
    own = (it for steps, _ in words.added_steps() for it in _own_parts(words, steps))
    return (words.completed(structs.replace(it, trigger=None), BONUS) for it in own)


def _own_parts(words: HostVocabulary, effects: Iterable[RealOneEffect]) -> Iterator[RealOneEffect]:
    """Where a die or a count gives an amount, it is 2 here, since it can be more than 1."""
    for step in (it for effect in effects for it in (effect, *effect.steps_inside())):
        if words.is_word(step):
            is_counted, own = step.per or isinstance(step.amount, str), words.own_part(step)
            yield structs.replace(own, amount=2) if is_counted else own

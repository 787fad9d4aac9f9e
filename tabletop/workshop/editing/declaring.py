"""The designer's own counters, marks and dice, in a game with rules in Python."""

from typing import Any

from msgspec import Struct, structs

from tabletop.content.values import replaced, with_parts
from tabletop.content.varied import as_published
from tabletop.core.errors import TabletopError
from tabletop.core.game import AnyGame
from tabletop.core.wording import folded, say
from tabletop.language.files import CounterEntry, DieEntry, MarkEntry
from tabletop.language.hosting.files import NAMING, HostEffect
from tabletop.workshop.editing.mentions import reworded, rewording
from tabletop.workshop.editing.references import own_words_of, with_conditions_renamed

_BLANKS: dict[str, Struct] = {
    "counters": CounterEntry(start=0, at_least=0),
    "marks": MarkEntry(),
    "dice": DieEntry(),
}
_LONGEST = 40


def word_of(typed: str) -> str:
    """Raises the reason why phrases could not use it."""
    word = folded(typed.strip())
    if not (0 < len(word) <= _LONGEST and word.replace(" ", "").isalpha()):
        raise TabletopError(say("Type a word or two, of up to {most} letters.", most=_LONGEST))
    return word


def with_declared(game: AnyGame, content: Any, section: str, name: str) -> Any:
    _check_free(content, name)
    return _no_worse(game, content, replaced(content, ("game", section, name), _BLANKS[section]))


def with_renamed(game: AnyGame, content: Any, section: str, old: str, new: str) -> Any:
    """Every phrase and step that names it follows."""
    if new == old:
        return content
    _check_free(content, new)
    vocabulary = game.vocabulary(as_published(content))
    assert vocabulary is not None
    table = {
        new if name == old else name: it for name, it in getattr(content.game, section).items()
    }
    changed = reworded(
        replaced(content, ("game", section), table),
        rewording(content, {old: new}, own_words_of(vocabulary)),
    )
    changed = with_conditions_renamed(changed, {old: new}, ("stat", "holds", "lacks"))
    return _no_worse(
        game, content, _with_mark(changed, old, new) if section == "marks" else changed
    )


def _with_mark(value: Any, old: str, new: str) -> Any:
    if isinstance(value, HostEffect) and value.do in ("mark", "unmark") and value.name == old:
        value = structs.replace(value, name=new)
    return with_parts(value, lambda it: _with_mark(it, old, new))


def _check_free(content: Any, name: str) -> None:
    if any(name in getattr(content.game, key) for key in NAMING) or name in content.cards.decks:
        raise TabletopError(say("{name!c} is there already.", name=name))


def _no_worse(game: AnyGame, old: Any, new: Any) -> Any:
    """A name that the game or its phrases have already would be a fault."""
    before, after = (
        [p for p in game.check(as_published(it)) if not p.warning] for it in (old, new)
    )
    known = {it.path for it in before}
    if len(after) > len(before):
        fault = next((it for it in after if it.path not in known), after[-1])
        raise TabletopError(say("That name cannot be used: {why}.", why=fault.message))
    return new

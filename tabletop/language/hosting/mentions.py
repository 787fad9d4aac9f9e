"""What written phrases speak of, for where the content has yet to be read or checked."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from tabletop.core.messages import Term
from tabletop.core.wording import folded

_OF_A_ROLL = ("die", "dice", "roll")
_NO_PHRASES = frozenset({"do", "trigger", "name", "text", "labels", "refusal"})


def phrases_in(written: Any) -> Iterator[str]:
    """Of effects and conditions, however deep."""
    if isinstance(written, str):
        yield written
    elif isinstance(written, Struct):
        yield from phrases_in(
            [v for k, v in structs.asdict(written).items() if k not in _NO_PHRASES]
        )
    elif isinstance(written, tuple | list):
        for it in written:
            yield from phrases_in(it)


def speaks_of(phrases: Iterable[str], names: Iterable[str]) -> bool:
    """Of any of the names, in the singular or the plural."""
    text = " | ".join(map(_words, phrases))
    forms = {form for it in names for form in (it, Term.of(it).one, Term.of(it).many)}
    return any(_words(it) in text for it in forms)


def giver_of(effect: Any, earlier: Sequence[Any], dice: Iterable[str]) -> Any:
    """The last of the earlier effects whose roll, or whose name for something, it reads."""
    phrases = list(phrases_in(effect))
    reads_a_roll = speaks_of(phrases, (*_OF_A_ROLL, *dice)) and not _rolls(effect)
    for it in reversed(earlier):
        is_naming = it.name and it.do not in ("mark", "unmark")
        if (reads_a_roll and _rolls(it)) or (is_naming and speaks_of(phrases, [it.name])):
            return it
    return None


def _rolls(effect: Any) -> bool:
    return any(it.do == "roll" for it in (effect, *effect.steps_inside()))


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W_]+", folded(text))))

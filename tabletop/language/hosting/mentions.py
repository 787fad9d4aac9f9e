"""What written phrases speak of, for where the content has yet to be read or checked."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, structs

from tabletop.core.messages import Term
from tabletop.core.wording import folded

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


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W_]+", folded(text))))

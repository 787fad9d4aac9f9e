"""Sentences from whole templates, and advice on misspelt words."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter

from tabletop.core.terms import is_many, term, terms_in_use

_Part = tuple[str, str | None, str | None, str | None]
# As it is spoken: an 8 and an hour, but a unicorn.
_BEGINS_WITH_A_VOWEL = re.compile(
    r"(?!uni[cfotv]|use|eu|one\b|u\b)[aeiou]|8|1[18]\b|hour|honou?r|heir|[fhlmnrsx]\b", re.I
)


def say(template: str, /, **holes: object) -> str:
    """Fills the named holes of a template. What is put into a hole is never read as a template.

    `{n:# card|# cards}` picks the singular or the plural, with `#` for the number. A third form,
    put first, is for zero. `{names}` lists a list with "and", and `{names:or}` with "or".
    `{word!a}` adds "a" or "an", and `{word!c}` a capital. Numbers take a real minus sign.
    `{@spy}` is a word that a theme may change: see `terms`.
    """
    pieces = []
    for text, name, form, change in _parsed(template):
        pieces.append(text)
        if name is not None:
            if name.startswith("@"):
                filled = term(name[1:], is_many(form, holes))
            else:
                filled = _filled(holes[name], form or "", holes)
            pieces.append(_CHANGES[change](filled) if change else filled)
    return "".join(pieces)


@cache  # bounded, since templates are written in the source
def _parsed(template: str) -> tuple[_Part, ...]:
    return tuple(Formatter().parse(template))


def _filled(value: object, form: str, holes: Mapping[str, object]) -> str:
    if "|" in form:
        assert isinstance(value, int | float)
        *none, one, many = form.split("|")
        chosen = none[0] if none and value == 0 else one if abs(value) == 1 else many
        return terms_in_use().fill(chosen.replace("#", _filled(value, ",", holes)), holes)
    if isinstance(value, list | tuple):
        return listed(map(str, value), form or "and")
    if isinstance(value, int | float):
        return format(value, form).replace("-", "−")
    return format(value, form)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"an {noun}" if _BEGINS_WITH_A_VOWEL.match(noun) else f"a {noun}"


_CHANGES = {"a": with_article, "c": capitalised}


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """For a label, or for a noun that is itself data. A sentence uses `say`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def folded(word: str) -> str:
    """Equal for spellings that differ only in the letters' case or width, and in punctuation."""
    plain = unicodedata.normalize("NFKC", word).casefold().rstrip(".")
    return " ".join(plain.replace("_", " ").replace("-", " ").split()) or word


def nearest(word: str, known: Iterable[str]) -> str | None:
    spellings = {folded(each): each for each in known}
    typed = folded(word)[:100]
    for close in difflib.get_close_matches(typed, spellings, cutoff=0.7):
        # Slips rarely touch the first letter: "amount" is another word, and no slip for "count".
        if close[:1] == typed[:1] or difflib.SequenceMatcher(None, close, typed).ratio() >= 0.75:
            return spellings[close]
    return None


def advice_on(word: str, known: Iterable[str]) -> str:
    """What to write in place of a word that is not among the known ones."""
    choices = list(known)
    guess = nearest(word, choices)
    return f"did you mean {guess}?" if guess else f"choose {listed(choices, 'or')}"


def is_you(name: str) -> bool:
    """A player of this name, as in a lesson, is spoken to and not of."""
    return name.casefold() == "you"


def whose(name: str) -> str:
    return "Your" if is_you(name) else say("{name}’s", name=name)

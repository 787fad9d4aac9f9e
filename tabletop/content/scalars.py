"""One typed word or number, as people write them."""

import re
import unicodedata
from typing import Any

from msgspec import inspect

from tabletop.content.faults import shortened
from tabletop.content.tidying import UNSEEN
from tabletop.core.declared import bounds
from tabletop.core.wording import folded, listed, nearest

MAX_NUMBER = 10**18
MAX_TEXT = 2000

_SWITCH = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
_WHOLE = re.compile(r"([+-]?)(\d+)(?:\.0*)?")
_DECIMAL = re.compile(r"[+-]?(\d{1,18}(\.\d*)?|\.\d+)")
_QUOTED = re.compile("[“”„]([^“”]*)[“”]|[‘’‚]([^‘]*)[‘’]")


class BadValueError(Exception):
    """Its text says what is needed instead."""


def unquoted(text: str) -> str:
    """Without the curly quotes that a word processor puts for straight ones."""
    curly = _QUOTED.fullmatch(text)
    return (curly[1] or curly[2] or "") if curly else text


def convert(text: str, kind: inspect.Type, role: str = "") -> Any:
    text = unicodedata.normalize("NFC", UNSEEN.sub("", text))
    if isinstance(kind, inspect.BoolType):
        return _switch(text.strip())
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        return _number(text.strip(), kind)
    if isinstance(kind, inspect.LiteralType):
        return _word(text.strip(), kind)
    if isinstance(kind, inspect.StrType):
        return _colour(text.strip()) if role == "colour" else _text(text, kind, role)
    raise _needs(wanted(kind), text)


def wanted(kind: inspect.Type) -> str:
    """What belongs here, to go before "is needed"."""
    match kind:
        case inspect.BoolType():
            return "yes or no"
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            low, high = bounds(kind)
            if low is not None and high is not None:
                return f"{noun} from {low:,} to {high:,}"
            return noun if low is None else f"{noun} of {low:,} or more"
        case inspect.LiteralType():
            return listed(map(str, kind.values), "or")
        case inspect.StrType():
            return "text"
        case inspect.StructType():
            return f"a section with keys such as {listed(f.encode_name for f in kind.fields[:3])}"
        case inspect.DictType():
            return "a section of key: value lines"
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)} values in [ ]"
    return "a list, with a dash before each entry,"


def _needs(what: str, text: str) -> BadValueError:
    return BadValueError(f"{what} is needed" + (f", not {shortened(text)}" if text else ""))


def _switch(text: str) -> bool:
    word = folded(text) if text[:1].isalpha() else text
    if word not in _SWITCH:
        raise _needs("yes or no", text)
    return _SWITCH[word]


def _number(text: str, kind: inspect.IntType | inspect.FloatType) -> float:
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    is_whole = isinstance(kind, inspect.IntType)
    low, high = bounds(kind)
    number: float | None = None
    if is_whole and (whole := _WHOLE.fullmatch(plain)):
        number = int(whole[1] + (whole[2].lstrip("0")[:30] or "0"))
    elif not is_whole and _DECIMAL.fullmatch(plain):
        number = float(plain)
    if number is None or number < (-MAX_NUMBER if low is None else low):
        noun, _, span = wanted(kind).partition("number")
        raise BadValueError(f"{_needs(noun + 'number', text)}{span and '; choose one' + span}")
    if number > (limit := MAX_NUMBER if high is None else high):
        raise BadValueError(f"{shortened(text)} is over the limit of {limit:,}")
    return number


def _word(text: str, kind: inspect.LiteralType) -> Any:
    words = {str(value): value for value in kind.values}
    if text in words:
        return words[text]
    for word, value in words.items():
        if folded(word) == folded(text):
            return value
    if guess := nearest(text, words):
        raise BadValueError(f"{shortened(text)}: did you mean {guess}?")
    raise _needs(wanted(kind), text)


def _colour(text: str) -> str:
    digits = re.fullmatch("#([0-9a-f]{3})|#?([0-9a-f]{6})", text.lower())
    if not digits:
        raise _needs('a colour such as "#ff8800"', text)
    return "#" + (digits[2] or "".join(digit * 2 for digit in digits[1]))


def _text(text: str, kind: inspect.StrType, role: str) -> str:
    # An escape in double quotes can bring in characters that the file itself may not hold.
    text = re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "", text)
    if role in ("name", "term"):
        text = " ".join(
            (unicodedata.normalize("NFKC", text).lower() if role == "term" else text).split()
        )
        if all(unicodedata.category(letter)[0] in "CZM" for letter in text):
            raise BadValueError("the name is empty; type one")
    text = text.rstrip("\n")
    if len(text) > (limit := kind.max_length or MAX_TEXT):
        raise BadValueError(f"the text has {len(text):,} letters, over the limit of {limit:,}")
    if len(text) < (kind.min_length or 0):
        raise _needs(f"text of {kind.min_length} or more letters", text)
    if kind.pattern and not re.search(kind.pattern, text):
        raise _needs(f"text of the form {kind.pattern}", text)
    return text

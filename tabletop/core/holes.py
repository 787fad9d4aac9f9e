"""Rule values in written text: `{life}`, and `{life?text|other text}`."""

import re
from collections.abc import Mapping

_TERM = r"\{@[^{}]*\}"  # left for `terms`
_VALUE = re.compile(rf"\{{(\w+)(?:\?((?:[^{{}}|]|{_TERM})*)(?:\|((?:[^{{}}]|{_TERM})*))?)?\}}")
_DEEPEST = 20  # choices in choices


def filled_in(text: str, values: Mapping[str, int]) -> str:
    """Raises KeyError for a name that is not among the values."""
    return _filled(text, values, True)


def with_values(text: str, values: Mapping[str, int]) -> str:
    """For a designer's text, in which any other braces are just text."""
    return _filled(text, values, False)


def _filled(text: str, values: Mapping[str, int], is_strict: bool) -> str:
    def value_of(match: re.Match[str]) -> str:
        name, if_on, if_off = match.groups()
        if name not in values and not is_strict:
            return match[0]
        value = values[name]
        if if_on is not None:
            return (if_on if value else if_off) or ""
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    for _ in range(_DEEPEST):  # innermost braces first, so that a choice may hold values
        before, text = text, _VALUE.sub(value_of, text)
        if text == before:
            break
    return text

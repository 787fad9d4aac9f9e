"""Values as YAML text, in the style of the shipped files."""

import json
import re
from typing import Any

import yaml
from msgspec import Struct

from tabletop.core.declared import declared, fields_of, holds_phrases
from tabletop.core.effects.grammar import Condition

_LINE = 100
_PLAIN = re.compile(r"[^\W\d_][\w .'’!()/+×-]*(?<! )")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff]")


class Rows(tuple[str, ...]):
    """A board, which is written as a block."""


class Alone(tuple[Any, ...]):
    """A list of one phrase, which is written without its brackets."""


def default_of(field: Any) -> Any:
    return field.default_factory() if callable(field.default_factory) else field.default


def field_value(field: Any, value: Any) -> Any:
    if isinstance(value, tuple) and len(value) == 1 and holds_phrases(field.type):
        return Alone(value)
    is_one_phrase = isinstance(value, Condition) and value == Condition(that=value.that)
    if is_one_phrase and value.that and holds_phrases(field.type):
        return value.that
    return Rows(value) if declared(field.type).role == "rows" else value


def is_rest(field: Any) -> bool:
    """Its keys stand among those of its section."""
    return declared(field.type).role == "rest"


def keyed(section: Struct | dict[str, Any]) -> dict[str, Any]:
    """By the keys as written, without those that hold their default."""
    if isinstance(section, dict):
        return section
    found = {}
    for field in fields_of(type(section)):
        value = getattr(section, field.name)
        if is_rest(field):
            found.update(value)
        elif field.required or value != default_of(field):
            found[field.encode_name] = field_value(field, value)
    return found


def inline(value: Any) -> str:
    if isinstance(value, Alone):
        return inline(value[0])
    if isinstance(value, Struct | dict):
        pairs = (f"{inline(key)}: {inline(inner)}" for key, inner in keyed(value).items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    # Other programs would read a bare `No` or `null` as something else than text.
    if _PLAIN.fullmatch(value) and yaml.safe_load(value) == value:
        return value
    return quoted(value)


def quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: escaped(found[0]), json.dumps(text, ensure_ascii=False))


def escaped(letter: str) -> str:
    """For use between double quotes."""
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def after_colon(value: Any, indent: int, as_block: bool = False) -> str:
    """What follows the colon of a key that stands at `indent` in a block."""
    below = "\n" + " " * (indent + 2)
    if isinstance(value, Alone):
        return after_colon(value[0], indent, as_block)
    if isinstance(value, Rows):
        # A row that begins with a space would pass for indentation.
        sign = " |2" if value and value[0].startswith(" ") else " |"
        return sign + "".join(below + row for row in value)
    if isinstance(value, tuple) and any(isinstance(item, Struct | tuple) for item in value):
        return "".join(below + list_item(item, indent + 2, as_block) for item in value)
    if isinstance(value, Struct | dict) and keyed(value):
        is_nested = any(isinstance(inner, Struct) for inner in keyed(value).values())
        # A table at the top gets a line for each entry, so that later changes touch one line each.
        is_table = indent == 0 and (is_nested or isinstance(value, dict))
        if as_block or is_table or indent + len(inline(value)) > _LINE - 20:
            return below + _block(value, indent + 2)
    return " " + inline(value)


def list_item(value: Any, indent: int, as_block: bool = False) -> str:
    """From its dash on. The dash stands at `indent`."""
    is_long = indent + len(inline(value)) + 2 > _LINE
    if isinstance(value, Struct | dict) and keyed(value) and (as_block or is_long):
        return "- " + _block(value, indent + 2)
    return "- " + inline(value)


def _block(section: Struct | dict[str, Any], indent: int) -> str:
    lines = (f"{inline(key)}:{after_colon(it, indent)}" for key, it in keyed(section).items())
    return ("\n" + " " * indent).join(lines)


def whole_file(section: Struct) -> str:
    return _block(section, 0) + "\n"

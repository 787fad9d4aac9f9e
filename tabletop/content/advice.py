"""What to tell a designer about a key or a value that does not belong where it is."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import inspect

from tabletop.content.faults import shortened
from tabletop.content.nodes import Items, Node
from tabletop.content.scalars import wanted
from tabletop.core.declared import Declared, declared
from tabletop.core.schema import RULE_SETS
from tabletop.core.wording import folded, listed, nearest

_LONG_TEXT = 200  # a field that takes this many letters holds prose, and not a word
_SEARCH_DEPTH = 2

_TABLE_LINE = "recommended at 3 seats"
ONE_VALUE_A_LINE = f"one value is needed; give each table a line of its own, such as {_TABLE_LINE}:"


def unknown_key(
    key: str, sections: Sequence[inspect.StructType], given: Collection[str]
) -> tuple[str, inspect.Field | None]:
    """The advice, and the field that the key is surely a slip for.

    `sections` go from the file down to the one that holds the key. `given` are its folded keys.
    """
    *outer, section = sections
    word = shortened(key)
    if homes := _homes(folded(key), section):
        return f"{word} belongs inside {listed(homes, 'or')}; move it there", None
    fields = {each.encode_name: each for each in _offered(section)}
    if guess := nearest(key, fields):
        return f"{word}: did you mean {guess}?", None if folded(guess) in given else fields[guess]
    known = listed(fields, "or")
    if outer and _has_key(outer[-1], folded(key)):
        return f"{word} belongs one level further out; here, use {known}", None
    return f"{word}: no such key here; use {known}", None


def unknown_rule_set(key: str) -> str:
    if guess := nearest(key, RULE_SETS) if " " not in key else None:
        return f"{shortened(key)}: did you mean {guess}?"
    return (
        f"{shortened(key)} is no rule set; write one value alone, or use published, recommended, "
        f"{_TABLE_LINE}, or recommended with and an expansion's name"
    )


def wrong_shape(node: Node, wants: Declared, section: inspect.StructType | None) -> str:
    """For a list or a section where one value belongs."""
    kind = wants.options[0]
    is_list = isinstance(node, Items)
    problem = f"{wanted(kind)} is needed, not {'a list' if is_list else 'a section'}"
    has_several = isinstance(node, Items) and len(node.items) > 1
    if isinstance(kind, inspect.StrType) and node.place.text[node.place.column - 1] in "[{":
        is_prose = wants.role == "name" or (kind.max_length or 0) >= _LONG_TEXT
        if is_prose or (not has_several and wants.role != "term"):
            return f"{problem}; put it in quotes"
    if not has_several:
        return f"{problem}; write the value alone, after the colon"
    if isinstance(kind, inspect.StrType):
        problem = "one word is needed, not a list"
    if section and isinstance(kind, inspect.LiteralType) and _has_key(section, "effects"):
        return f"{problem}; choose one, or give each step a line under effects:"
    if section and _has_key(section, "do"):
        return f"{problem}; choose one, or write one effect for each"
    return f"{problem}; choose one"


def _offered(section: inspect.StructType) -> list[inspect.Field]:
    return [each for each in section.fields if declared(each.type).role not in ("stored", "rest")]


def _has_key(section: inspect.StructType, word: str) -> bool:
    return any(folded(each.encode_name) == word for each in _offered(section))


def _homes(word: str, section: inspect.StructType) -> list[str]:
    """The nearest keys below this section that take the word. Effects come before all others."""
    level = [("", section)]
    for _ in range(_SEARCH_DEPTH):
        level = [
            (f"{path}{each.encode_name}: ", inner)
            for path, outer in level
            for each in _offered(outer)
            for inner in _sections_in(each.type)
        ]
        if homes := [path.strip() for path, inner in level if _has_key(inner, word)]:
            return [home for home in homes if home.startswith("effects:")] or homes
    return []


def _sections_in(kind: inspect.Type) -> Iterator[inspect.StructType]:
    for option in declared(kind).options:
        if isinstance(option, inspect.StructType):
            yield option
        elif isinstance(option, inspect.VarTupleType | inspect.ListType):
            yield from _sections_in(option.item_type)

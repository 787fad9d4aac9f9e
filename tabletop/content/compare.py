"""Setting two contents of one game side by side."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from tabletop.content.faults import Trail
from tabletop.core.declared import declared, fields_of


def with_new_looks(old: Any, new: Any) -> Any:
    """The old content with the new names, art and flavour, so that a game under way goes on."""
    if isinstance(old, Struct) and type(old) is type(new):
        changes = {}
        for each in fields_of(type(old)):
            before, after = getattr(old, each.name), getattr(new, each.name)
            changes[each.name] = after if _is_look(each.type) else with_new_looks(before, after)
        return structs.replace(old, **changes)
    if is_named(old) and is_named(new):
        pairs = paired(old, new)
        return tuple(
            with_new_looks(entry, new[pairs[index]]) if index in pairs else entry
            for index, entry in enumerate(old)
        )
    if isinstance(old, dict) and isinstance(new, dict) and all(map(is_named, old.values())):
        return {deck: with_new_looks(cards, new.get(deck)) for deck, cards in old.items()}
    return old


def names_in(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, str]]:
    """The name of each card, and of whatever else has one, with the way to it."""
    if isinstance(value, Struct):
        for key, inner in structs.asdict(value).items():
            yield from names_in(inner, (*trail, key))
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from names_in(inner, (*trail, index))
    elif isinstance(value, dict) and trail[-1:] == ("decks",):
        for key, inner in value.items():
            yield from names_in(inner, (*trail, key))
    elif trail[-1:] == ("name",) and value:
        yield trail, value


def paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each named entry of `old` that is still there, its index in `new`.

    An entry is known by its name. Failing that it was renamed, and is known by all the rest, or by
    most of the rest if it has kept its place.
    """
    pairs: dict[int, int] = {}
    for key in (repr, lambda entry: entry.name, without_looks):
        waiting: dict[str, list[int]] = {}
        for index in sorted(set(range(len(new))) - set(pairs.values())):
            waiting.setdefault(key(new[index]), []).append(index)
        for index, entry in enumerate(old):
            if index not in pairs and (same := waiting.get(key(entry))):
                pairs[index] = same.pop(0)
    taken = set(pairs.values())
    for index, entry in enumerate(old):
        there = pairs.get(index - 1, index - 1) + 1
        is_free = index not in pairs and there < len(new) and there not in taken
        if is_free and _differences(entry, new[there]) <= 1:
            pairs[index] = there
            taken.add(there)
    return pairs


def is_named(entries: Any) -> bool:
    """By the key as written: a step's `name` is its `as`."""
    return isinstance(entries, tuple) and all(
        "name" in getattr(entry, "__struct_encode_fields__", ()) for entry in entries
    )


def _is_look(kind: Any) -> bool:
    return declared(kind).role in ("name", "art", "flavour")


def _substance(entry: Struct) -> list[Any]:
    return [getattr(entry, each.name) for each in fields_of(type(entry)) if not _is_look(each.type)]


def without_looks(entry: Struct) -> str:
    return repr(_substance(entry))


def _differences(old: Struct, new: Struct) -> int:
    return sum(a != b for a, b in zip(_substance(old), _substance(new), strict=True))

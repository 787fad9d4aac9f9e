"""Internal. Setting two contents of one game side by side."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from tabletop.core.content.declared import declared, fields_of
from tabletop.core.content.walk import with_text


def with_new_looks(old: Any, new: Any) -> Any:
    """The old content with only names and art taken from the new, so a game under way goes on."""
    renamed: dict[str, str] = {}
    dressed = _dressed(old, new, renamed)
    return with_text(dressed, "reference", lambda text, _: renamed.get(text, text))


def paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each named entry of `old` that is still there, its index in `new`.

    An entry is known by its name. Failing that it was renamed, and is known by all the rest, or by
    most of the rest if it has kept its place.
    """
    pairs: dict[int, int] = {}
    for key in (repr, lambda entry: entry.name, _without_looks):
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
    return isinstance(entries, tuple) and all(hasattr(entry, "name") for entry in entries)


def _is_look(kind: Any) -> bool:
    return declared(kind).role in ("name", "art")


def _substance(entry: Struct) -> list[Any]:
    return [getattr(entry, each.name) for each in fields_of(type(entry)) if not _is_look(each.type)]


def _without_looks(entry: Struct) -> str:
    return repr(_substance(entry))


def _differences(old: Struct, new: Struct) -> int:
    return sum(a != b for a, b in zip(_substance(old), _substance(new), strict=True))


def _dressed(old: Any, new: Any, renamed: dict[str, str]) -> Any:
    if isinstance(old, Struct) and type(old) is type(new):
        changes = {}
        for each in fields_of(type(old)):
            before, after = getattr(old, each.name), getattr(new, each.name)
            changes[each.name] = after if _is_look(each.type) else _dressed(before, after, renamed)
            if each.name == "name":
                renamed[before] = changes["name"]
        return structs.replace(old, **changes)
    if is_named(old) and is_named(new):
        pairs = paired(old, new)
        return tuple(
            _dressed(entry, new[pairs[index]], renamed) if index in pairs else entry
            for index, entry in enumerate(old)
        )
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _dressed(value, new.get(key), renamed) for key, value in old.items()}
    return old

"""Which entry of a changed list was which, and which line a shorthand key becomes."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct, structs

from tabletop.content.compare import is_named, paired
from tabletop.content.faults import Trail
from tabletop.content.spelling import default_of, keyed


def origins(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each entry of `new` that was there before, its index in `old`."""
    are_named = is_named(old) and is_named(new)
    pairs = paired(old, new) if are_named else _equal_ones(old, new)
    before = [pairs.get(index, -1) for index in range(len(old))]
    found = {there: index for index, there in pairs.items()}
    for _, i, i_end, j, j_end in SequenceMatcher(
        None, before, range(len(new)), False
    ).get_opcodes():
        gone = [index for index in range(i, i_end) if index not in pairs]
        come = [there for there in range(j, j_end) if there not in found]
        if len(gone) == len(come):  # each stands in the place of the other
            found.update(zip(come, gone, strict=True))
        elif not are_named:
            found.update(_most_alike(old, new, gone, come))
    return found


def _equal_ones(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    before, after = list(map(repr, old)), list(map(repr, new))
    runs = SequenceMatcher(None, before, after, False).get_matching_blocks()
    pairs = {i + step: j + step for i, j, count in runs for step in range(count)}
    free = sorted(set(range(len(new))) - set(pairs.values()))
    for index, entry in enumerate(before):
        if index not in pairs and (same := [there for there in free if after[there] == entry]):
            pairs[index] = same[0]
            free.remove(same[0])
    return pairs


def _most_alike(
    old: Sequence[Any], new: Sequence[Any], gone: list[int], come: list[int]
) -> dict[int, int]:
    def likeness(pair: tuple[int, int]) -> int:
        one, other = new[pair[0]], old[pair[1]]
        if not isinstance(one, Struct):
            return 0
        return sum(item in keyed(other).items() for item in keyed(one).items())

    found: dict[int, int] = {}
    for there, index in sorted(((j, i) for j in come for i in gone), key=likeness, reverse=True):
        if there not in found and index not in found.values():
            found[there] = index
    return found


def written_out_at(card: Any, field: Any) -> Trail:
    """The effect, or the key of one, that changes when this shorthand key does."""
    value = getattr(card, field.name)
    other = default_of(field)
    if isinstance(value, int):
        other = not value if isinstance(value, bool) else 2 * value or 1
    effects = card.longhand().effects
    others = structs.replace(card, **{field.name: other}).longhand().effects
    for index, effect in enumerate(effects):
        if len(others) != len(effects) and effect not in others:
            return "effects", index
        if len(others) == len(effects) and effect != others[index]:
            keys = [key for key, it in keyed(effect).items() if keyed(others[index]).get(key) != it]
            return "effects", index, *keys[:1]
    return ("effects",)

"""A column for each key that a game's cards can have."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct, inspect

from tabletop.content.faults import Trail
from tabletop.content.values import card_lists, entry_type
from tabletop.core.declared import declared, fields_of
from tabletop.core.effects.grammar import MAX_EFFECTS

EFFECTS = "effects"


class Column(NamedTuple):
    """`keys` lead from a card to the value, as in ("stats", "health") or ("effects", 0)."""

    keys: tuple[str | int, ...]
    is_number: bool = False

    @property
    def header(self) -> str:
        if self.keys[0] == EFFECTS and self.keys[1:]:
            return f"effect {int(self.keys[1]) + 1}"
        return ".".join(map(str, self.keys))

    def find_in(self, card: Any) -> tuple[Trail, Any]:
        """The way to the value by the names of fields, and the value: None if the card lacks it."""
        trail: Trail = ()
        value = card
        for step in self.keys:
            if isinstance(value, Struct):
                names = {it.encode_name: it.name for it in fields_of(type(value))}
                step = names.get(str(step), step)
                value = getattr(value, str(step), None)
            elif isinstance(value, tuple):
                value = value[int(step)] if int(step) < len(value) else None
            else:
                value = None if value is None else value.get(step)
            trail = (*trail, step)
        return trail, value


NAME, COUNT = Column(("name",)), Column(("count",), True)
LIST = Column(("list",))  # says which list of cards.yaml a card is in
RULE_SETS = Column(("rule sets",))  # holds the card's values that differ by rule set


def entry_types(content: Any) -> dict[str, Any]:
    types = {field.name: entry_type(field) for field in fields_of(type(content.cards))}
    return {key: types[key] for key in card_lists(content)}


def columns_of(content: Any, effects: int = MAX_EFFECTS) -> list[Column]:
    """`name` and `count` come first, and the long columns of effects last."""
    found = [
        column
        for kind in entry_types(content).values()
        for column in _columns(fields_of(kind), (), content, effects)
    ]
    return sorted(dict.fromkeys(found), key=lambda it: (it.keys[0] == EFFECTS, it.keys == ("art",)))


def _columns(
    fields: tuple[inspect.Field, ...], above: tuple[str, ...], content: Any, effects: int
) -> Iterator[Column]:
    for field in fields:
        keys, kind = (*above, field.encode_name), declared(field.type).options[0]
        if field.name == EFFECTS:
            yield from (Column((EFFECTS, index)) for index in range(effects))
        elif isinstance(kind, inspect.StructType):
            yield from _columns(kind.fields, keys, content, effects)
        elif isinstance(kind, inspect.DictType):  # its keys are declared under the same name
            yield from (Column((*keys, it), True) for it in getattr(content.cards, field.name))
        else:
            yield Column(keys, isinstance(kind, inspect.IntType))

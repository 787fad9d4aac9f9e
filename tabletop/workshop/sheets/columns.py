"""A column for each key that a game's cards can have."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct, inspect

from tabletop.content.faults import Trail
from tabletop.content.spelling import is_rest
from tabletop.content.values import card_lists, card_type, is_added
from tabletop.core.declared import declared, fields_of
from tabletop.core.effects.grammar import MAX_EFFECTS
from tabletop.language.files import Card, Content

EFFECTS, COST, EACH = "effects", "cost", "each"
SHARED = ("tags", "text", "when", COST)  # keys that the cards of every game have
_KEYS_OF_A_CARD = [it.encode_name for it in fields_of(Card) if not is_rest(it)]


class Column(NamedTuple):
    """`keys` lead from a card to the value, as in ("stats", "health") or ("effects", 0)."""

    keys: tuple[str | int, ...]
    is_number: bool = False  # or else a word, in a game in the language
    is_list: bool = False  # with commas between its entries

    @property
    def header(self) -> str:
        if self.keys[0] == EFFECTS and self.keys[1:]:
            return f"effect {int(self.keys[1]) + 1}"
        if self.keys in (LIST.keys, RULE_SETS.keys) and self.is_number:  # a property of that name
            return f"own {self.keys[0]}"
        return ".".join(map(str, self.keys))

    def find_in(self, card: Any) -> tuple[Trail, Any]:
        """The way to the value by the names of fields, and the value: None if the card lacks it."""
        trail: Trail = ()
        value = card
        for step in self.keys:
            if isinstance(value, Card) and step not in _KEYS_OF_A_CARD:
                trail, value = (*trail, "properties"), value.properties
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


def own_column(header: str) -> Column:
    return Column((header,), is_number=True)


def columns_of(content: Any, effects: int = MAX_EFFECTS) -> list[Column]:
    """`name` and `count` come first, and the long columns of effects last."""
    if isinstance(content, Content):
        return _in_the_language(content) + [Column((EFFECTS,))] * bool(effects)
    found = [
        column
        for key in card_lists(content)
        if not is_added(content, key)
        for column in _columns(fields_of(card_type(content, key)), (), content, effects)
    ]
    if any(is_added(content, key) for key in card_lists(content)):
        known = {it.keys for it in found}
        found += [it for it in _in_the_language(content) if it.keys not in known]
    return sorted(dict.fromkeys(found), key=lambda it: (it.keys[0] == EFFECTS, it.keys == ("art",)))


def _in_the_language(content: Any) -> list[Column]:
    cards = [it for cards in card_lists(content).values() for it in cards if isinstance(it, Card)]
    own = [own_column(name) for card in cards for name in card.properties]
    own += [Column((EACH, name), is_list=True) for card in cards for name in card.each]
    others = [
        Column(
            (it.encode_name,),
            is_list=isinstance(declared(it.type).options[0], inspect.VarTupleType),
        )
        for it in fields_of(Card)
        if it.name not in ("name", "count", EACH, EFFECTS) and not is_rest(it)
    ]
    return [NAME, COUNT, *dict.fromkeys(own), *others]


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
            is_list = field.name in SHARED and isinstance(kind, inspect.VarTupleType)
            yield Column(keys, isinstance(kind, inspect.IntType), is_list)

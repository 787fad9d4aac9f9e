"""The inputs for a card, a space or a step of a game in the language.

Each input stands for one key as it is written, so that editing it can touch no other.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from msgspec import inspect

from tabletop.content.faults import Trail
from tabletop.content.spelling import default_of, is_rest
from tabletop.content.values import card_lists, replaced, value_at
from tabletop.content.varied import Varied
from tabletop.core.declared import declared, fields_of, holds_phrases, type_of
from tabletop.core.errors import TabletopError
from tabletop.core.schema import Term
from tabletop.core.wording import folded, say
from tabletop.language.files import Card, Content, Number
from tabletop.language.verbs import COMMON_KEYS, SYNONYMS, VERBS, Verb
from tabletop.workshop.editing.forms import Input, Kind, input_of, spoken

PROPERTIES, EACH = "properties", "each"
STEP_LISTS = ("cost", "effects", "otherwise", "options")
CHOSEN = ("icon", "trigger")  # from a list of words

_OWN_TYPES = {
    PROPERTIES: type_of(Number | Term | None),
    EACH: type_of(tuple[Number | Term, ...]),
}
_ABOUT_OWN = {
    PROPERTIES: "A number or a word. Leave it empty, and this one has none.",
    EACH: "Values with commas between them. There is one card for each mix.",
}
_LABELS = {"when": "Only if", "text": "Your own words", "what": "What", "stat": "Counter"}


def key_input(section: Any, field: inspect.Field, trail: Trail) -> Input:
    value, wants = getattr(section, field.name), declared(field.type)
    label = _LABELS.get(field.encode_name) or spoken(field.encode_name)
    entry = input_of((*trail, field.name), label, field.type, value)
    kind: Kind = entry.kind
    if isinstance(value, Varied) or any(isinstance(it, inspect.DictType) for it in wants.options):
        kind = "yaml"
    elif isinstance(wants.options[0], inspect.VarTupleType):
        kind = "phrases" if holds_phrases(field.type) else "words"
    elif field.name not in CHOSEN and (wants.options[1:] or wants.role in ("term", "phrase")):
        kind = "phrase"
    return replace(entry, kind=kind)


def plain_inputs(section: Any, trail: Trail = (), keys: Collection[str] = ()) -> list[Input]:
    """For these keys, or for all that are neither steps nor the designer's own."""
    return [
        key_input(section, field, trail)
        for field in fields_of(type(section))
        if (field.name in keys if keys else field.name not in (*STEP_LISTS, EACH))
        and not is_rest(field)
    ]


def own_inputs(content: Content, entry: Any, table: str, asked: Collection[str]) -> list[Input]:
    """Its properties, or its `each`. Those that others have are offered too, as are `asked`."""
    cards = (it for cards in card_lists(content).values() for it in cards if isinstance(it, Card))
    others: Any = cards if isinstance(entry, Card) else content.board.spaces.values()
    names = [name for other in others for name in other.properties if table == PROPERTIES]
    values: Mapping[str, Any] = getattr(entry, table)
    usual: Kind = "phrase" if table == PROPERTIES else "words"
    kinds: dict[str, Kind] = {name: "yaml" for name, it in values.items() if isinstance(it, Varied)}
    return [
        Input(
            (table, name),
            spoken(name),
            _ABOUT_OWN[table],
            kinds.get(name, usual),
            values.get(name),
            _OWN_TYPES[table],
        )
        for name in dict.fromkeys([*names, *values, *asked])
    ]


def property_name(entry: Any, typed: str) -> str:
    """Raises the reason why no property can have it."""
    name = folded(typed.strip())
    if not name.strip() or len(name) > 40:
        raise TabletopError("Type a word of up to 40 letters.")
    if name in (folded(it.encode_name) for it in fields_of(type(entry)) if not is_rest(it)):
        raise TabletopError(
            say("{name!c} means something already. Choose another word.", name=name)
        )
    return name


def with_own(content: Content, trail: Trail, value: Any) -> Any:
    """`trail` ends in the name of a property. With no value, the property goes."""
    if value not in (None, ()):
        return replaced(content, trail, value)
    table = value_at(content, trail[:-1])
    return replaced(content, trail[:-1], {k: it for k, it in table.items() if k != trail[-1]})


def verb_of(step: Any) -> Verb:
    word = folded(step.do).replace(" ", "_")
    return VERBS.get(SYNONYMS.get(word, word), Verb("one of the game’s routines"))


def step_fields(step: Any, asked: Collection[str]) -> Iterator[tuple[inspect.Field, bool]]:
    """Each key that the step has or can have, and whether the form shows it."""
    verb, fields = verb_of(step), fields_of(type(step))[1:]
    written = {it.encode_name for it in fields if getattr(step, it.name) != default_of(it)}
    needs = [keys.split("|") for keys in verb.needs]
    usual = {keys[0] for keys in needs if written.isdisjoint(keys)}
    usual |= {"amount"} & set(verb.takes) if "value" not in written else set()
    takes = {*COMMON_KEYS, *verb.takes, *(key for keys in needs for key in keys)}
    for field in fields:
        key = field.encode_name
        is_shown = key in written or key in usual or field.name in asked
        if is_shown or key in takes or (key == "to" and verb.befalls):
            yield field, is_shown


def with_steps(content: Content, trail: Trail, old: tuple[Any, ...], new: tuple[Any, ...]) -> Any:
    """`old` is what the designer saw. Steps that someone else has changed meanwhile stay."""
    try:
        is_as_seen = value_at(content, trail) == old
    except LookupError:
        is_as_seen = False
    if not is_as_seen:
        message = "These steps have just been changed in another program. Look, and try again."
        raise TabletopError(message)
    return replaced(content, trail, new)

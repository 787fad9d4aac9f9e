"""What may stand at each blank of an effect. The editor offers it, and tests draw from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import inspect, structs

from tabletop.core.declared import bounds, declared, fields_of
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import ALWAYS, COMMON_KEYS, Condition, Effect
from tabletop.core.effects.vocabulary import Vocabulary

_BOUNDS_OFFERED = range(11)


@dataclass(frozen=True)
class Blank:
    key: str  # a field of the effect
    about: str
    value: Any  # as it acts: a default is filled in
    choices: Sequence[Any]  # each leaves a sound effect. None leaves the key out


def new_effect(vocabulary: Vocabulary, holder: str, action: str) -> Effect | None:
    """The plainest sound effect with this action, if the holder can have one."""
    declaration = vocabulary.actions[action]
    for target in (None, *declaration.targets):
        for trigger in (None, *vocabulary.triggers_for(declaration, holder)):
            effect = vocabulary.effect_type(
                do=action, to=target, trigger=trigger, **declaration.needs
            )
            if not faults_of(vocabulary, effect, holder):
                return effect
    return None


def changed(
    vocabulary: Vocabulary, effect: Effect, holder: str, key: str, value: Any
) -> Effect | None:
    """With one blank set. Other keys go if they no longer fit. None if nothing sound is left."""
    if key == "do":
        fresh = new_effect(vocabulary, holder, value)
        for field in effect.__struct_fields__:
            if fresh and field != "do" and getattr(effect, field) is not None:
                kept = structs.replace(fresh, **{field: getattr(effect, field)})
                fresh = fresh if faults_of(vocabulary, kept, holder) else kept
        return fresh
    result = structs.replace(effect, **{key: value})
    # A fault that names another key is mended by leaving that key out.
    blamed = {str(keys[0]) for keys, _ in faults_of(vocabulary, result, holder) if keys}
    if others := blamed - {key, "do"}:
        blank = vocabulary.effect_type(do=effect.do)
        result = structs.replace(result, **{other: getattr(blank, other) for other in others})
    return None if faults_of(vocabulary, result, holder) else result


def blanks(
    vocabulary: Vocabulary, effect: Effect, holder: str, skipped: Sequence[str] = ()
) -> list[Blank]:
    """Of a sound effect, in the order declared. `when` takes the longest, if it is not skipped."""
    action, completed = vocabulary.actions[effect.do], vocabulary.completed(effect, holder)
    found = []
    for field in fields_of(vocabulary.effect_type):
        key, about = field.name, declared(field.type)
        if key in skipped or (key not in COMMON_KEYS and not action.takes(key)):
            continue
        values = values_for(vocabulary, effect, key)
        choices = [each for each in values if changed(vocabulary, effect, holder, key, each)]
        written = getattr(effect, key)
        value = getattr(completed, key) if written is None else written
        if choices:
            found.append(Blank(key, about.description, value, choices))
    return found


def values_for(vocabulary: Vocabulary, effect: Effect, key: str) -> list[Any]:
    """All that a blank might hold. `changed` tells which of them fit."""
    action = vocabulary.actions[effect.do]
    if key not in COMMON_KEYS and not action.takes(key):
        return []
    known: dict[str, Sequence[Any]] = {
        "do": list(vocabulary.actions),
        "to": action.targets,
        "trigger": list(vocabulary.triggers),
        "when": list(conditions(vocabulary)) if key == "when" else (),
        "amount": range(action.amounts[0], action.amounts[1] + 1),
        **vocabulary.choices,
        "per": list(vocabulary.measures),
    }
    is_optional = key == "per" or (key in action.keys and action.keys[key] is None)
    values: list[Any] = [None] if is_optional else []
    if key in known:
        return [*values, *known[key]]
    field = next(each for each in fields_of(vocabulary.effect_type) if each.name == key)
    for kind in declared(field.type).options:
        if isinstance(kind, inspect.LiteralType):
            values += kind.values
        elif isinstance(kind, inspect.BoolType):
            values += [False, True]
        elif isinstance(kind, inspect.IntType):
            low, high = bounds(kind)
            values += range(low, high + 1)
    return values


def conditions(vocabulary: Vocabulary) -> Iterator[Condition]:
    """Each condition of one part, about the target."""
    yield ALWAYS
    for stat in vocabulary.measures:
        yield from (Condition(stat=stat, under=bound) for bound in _BOUNDS_OFFERED if bound)
        yield from (Condition(stat=stat, over=bound) for bound in _BOUNDS_OFFERED)
    yield from (Condition(colour=colour) for colour in vocabulary.colours)
    yield from (Condition(place=place) for place in vocabulary.places)
    for thing in vocabulary.holdings:
        yield from (Condition(holds=thing), Condition(lacks=thing))

"""The rule values under `rules:` in game.yaml, as `--set` and house rules change them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from msgspec import inspect, structs

from tabletop.content.declared import bounds, declared, fields_of
from tabletop.content.faults import folded, nearest, shortened
from tabletop.content.scalars import BadValueError, convert
from tabletop.core.errors import UsageError
from tabletop.core.game import AnyGame, Edition
from tabletop.core.wording import listed


@dataclass(frozen=True)
class RuleField:
    name: str
    title: str
    description: str
    is_switch: bool
    low: int
    high: int


def rule_fields(game: AnyGame) -> list[RuleField]:
    found = []
    for each in _declared_rules(game):
        about = declared(each.type)
        kind = about.options[0]
        low, high = bounds(kind) if isinstance(kind, inspect.IntType) else (0, 1)
        is_switch = isinstance(kind, inspect.BoolType)
        found.append(RuleField(each.name, about.title, about.description, is_switch, low, high))
    return found


def with_values(edition: Edition, values: Mapping[str, str]) -> Edition:
    """Takes each value as text, the way it would be typed in game.yaml."""
    if not values:
        return edition
    changes = dict(_typed(edition.game, name, text) for name, text in values.items())
    header = edition.content.game
    header = structs.replace(header, rules=structs.replace(header.rules, **changes))
    content = structs.replace(edition.content, game=header)
    if problems := [each.message for each in edition.game.check(content) if not each.warning]:
        asked = listed(f"{name}={text}" for name, text in values.items())
        raise UsageError("\n".join(f"with {asked}: {problem}" for problem in problems))
    return replace(edition, content=content)


def _declared_rules(game: AnyGame) -> tuple[inspect.Field, ...]:
    fields = fields_of(game.content_type)
    for name in ("game", "rules"):
        section = declared(next(each.type for each in fields if each.name == name)).options[0]
        assert isinstance(section, inspect.StructType)
        fields = section.fields
    return fields


def _typed(game: AnyGame, name: str, text: str) -> tuple[str, Any]:
    fields = {each.encode_name: each for each in _declared_rules(game)}
    field = next((each for key, each in fields.items() if folded(key) == folded(name)), None)
    if field is None:
        guess = nearest(name, fields)
        advice = f"did you mean {guess}?" if guess else f"choose {listed(fields, 'or')}"
        raise UsageError(f"{shortened(name)}: no such rule value; {advice}")
    try:
        return field.name, convert(text, declared(field.type).options[0])
    except BadValueError as error:
        raise UsageError(f"{field.encode_name}: {error}") from None

"""Internal. Visiting the text in loaded content by its role: names, references and art."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, inspect, structs

from tabletop.core.content.declared import declared, fields_of
from tabletop.core.content.faults import Trail

Change = Callable[[str, Trail], str]


def with_text(content: Any, role: str, change: Change) -> Any:
    """A copy in which each text of this role has been through `change`."""

    def visit(value: Any, kind: inspect.Type | None, trail: Trail) -> Any:
        if isinstance(value, Struct):
            changed = {
                each.name: visit(getattr(value, each.name), each.type, (*trail, each.name))
                for each in fields_of(type(value))
            }
            return structs.replace(value, **changed)
        if kind is None or not isinstance(value, str | tuple | dict):
            return value
        wants = declared(kind)
        if isinstance(value, str):
            return change(value, trail) if wants.role == role else value
        if isinstance(value, tuple):
            item = _part(wants.options, "item_type")
            return tuple(visit(each, item, (*trail, number)) for number, each in enumerate(value))
        keys, values = _part(wants.options, "key_type"), _part(wants.options, "value_type")
        return {
            visit(key, keys, (*trail, key)): visit(each, values, (*trail, key))
            for key, each in value.items()
        }

    return visit(content, None, ())


def texts(content: Any, role: str) -> dict[Trail, str]:
    found: dict[Trail, str] = {}
    with_text(content, role, lambda text, trail: found.setdefault(trail, text))
    return found


def _part(options: tuple[inspect.Type, ...], name: str) -> inspect.Type | None:
    return next((getattr(option, name) for option in options if hasattr(option, name)), None)

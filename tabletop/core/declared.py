"""What a content struct declares about its fields."""

import functools
from typing import Any, NamedTuple, get_origin

from msgspec import inspect

from tabletop.core.terms import with_terms


class Declared(NamedTuple):
    """A type without its wrappers. `options` has several only for a union."""

    options: tuple[inspect.Type, ...]
    optional: bool = False
    role: str = ""  # the `is` of its Meta: name, term, colour, art or rows
    title: str = ""
    description: str = ""


@functools.cache
def type_of(annotation: Any) -> inspect.Type:
    return inspect.type_info(annotation)


def declared(kind: inspect.Type) -> Declared:
    if isinstance(kind, inspect.Metadata):
        inner, schema = declared(kind.type), kind.extra_json_schema or {}
        return inner._replace(
            role=(kind.extra or {}).get("is", inner.role),
            title=with_terms(schema.get("title", "")) or inner.title,
            description=with_terms(schema.get("description", "")) or inner.description,
        )
    if isinstance(kind, inspect.UnionType):
        parts = [declared(each) for each in kind.types if not isinstance(each, inspect.NoneType)]
        options = tuple(option for part in parts for option in part.options)
        return parts[0]._replace(options=options, optional=len(parts) < len(kind.types))
    return Declared((kind,))


def fields_of(struct: Any) -> tuple[inspect.Field, ...]:
    kind = type_of(struct)
    assert isinstance(kind, inspect.StructType)
    return kind.fields


def class_of(kind: inspect.StructType) -> type:
    """Of a generic struct too, whose `cls` has its parameters."""
    found: type = get_origin(kind.cls) or kind.cls
    return found


def rest_field(kind: inspect.StructType) -> inspect.Field | None:
    """The table that gathers the keys which the designer names. It is no key itself."""
    return next((each for each in kind.fields if declared(each.type).role == "rest"), None)


def holds_phrases(kind: inspect.Type) -> bool:
    """Whether its text, or that of its entries, is a phrase of the language."""
    if isinstance(kind, inspect.Metadata):
        extra = kind.extra or {}
        return "phrase" in (extra.get("is"), extra.get("or")) or holds_phrases(kind.type)
    if isinstance(kind, inspect.UnionType):
        return any(map(holds_phrases, kind.types))
    inner = getattr(kind, "item_type", None) or getattr(kind, "value_type", None)
    return inner is not None and holds_phrases(inner)


def bounds(kind: inspect.IntType | inspect.FloatType) -> tuple[Any, Any]:
    """The least and the most, or None."""
    step = 1 if isinstance(kind, inspect.IntType) else 1e-9
    return (
        kind.ge if kind.gt is None else kind.gt + step,
        kind.le if kind.lt is None else kind.lt - step,
    )

"""Values that take the place of faulty ones, so that the rest of the content can be checked."""

from typing import Any, Final

from msgspec import inspect

from tabletop.core.declared import bounds, declared

UNREAD: Final[Any] = object()  # stands for a value that a fault keeps us from knowing


def for_field(faulty: inspect.Field) -> Any:
    if faulty.required:
        return for_type(faulty.type)
    return faulty.default_factory() if callable(faulty.default_factory) else faulty.default


def for_type(kind: inspect.Type) -> Any:
    """`UNREAD` for a list or a table: too much else would depend on what it holds."""
    wants = declared(kind)
    option = wants.options[0]
    match option:
        case inspect.LiteralType():
            return option.values[0]
        case inspect.BoolType():
            return False
        case inspect.IntType() | inspect.FloatType():
            low, high = bounds(option)
            return next((end for end in (low, high) if end is not None), 1)
        case inspect.StrType():
            return "#000000" if wants.role == "colour" else "?"
        case inspect.StructType():
            values = {each.name: for_field(each) for each in option.fields}
            if not any(value is UNREAD for value in values.values()):
                return option.cls(**values)
    return UNREAD

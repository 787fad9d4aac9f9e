"""Rewrites what is made from the games' content structs: python -m tests.content.regenerate

That is each shipped JSON Schema, and the tables of keys in docs/designing.md.
"""

import re
from pathlib import Path

from msgspec import inspect

from tabletop import paths
from tabletop.content.declared import bounds, declared, fields_of
from tabletop.content.json_schema import schema_files
from tabletop.core.files import write_whole
from tabletop.core.schema import CardEntry, Header
from tabletop.games.registry import CATALOGUE

GUIDE = Path(__file__).parents[2] / "docs" / "designing.md"
_TABLES = re.compile(
    r"(<!-- keys of ([\w-]+), generated -->\n).*?(<!-- end of keys -->)", re.DOTALL
)


def generated():
    files = {
        paths.SHIPPED_CONTENT / listing.id / name: data.decode()
        for listing in CATALOGUE.values()
        for name, data in schema_files(listing.load()).items()
    }
    guide = _TABLES.sub(lambda old: old[1] + _tables(old[2]) + old[3], GUIDE.read_text("utf-8"))
    return files | {GUIDE: guide}


def _tables(game_id):
    text = ""
    for file in fields_of(CATALOGUE[game_id].load().content_type):
        text += f"\n| Key in `{file.name}.yaml` | Takes | If left out | Meaning |\n"
        text += "|---|---|---|---|\n"
        text += "".join(f"| {' | '.join(row)} |\n" for row in _rows(file.type, "", {}))
    return text + "\n"


def _rows(struct, prefix, seen):
    shared = next((base for base in (Header, CardEntry) if issubclass(struct.cls, base)), None)
    for field in struct.fields:
        if shared and field.name in shared.__struct_fields__:
            continue
        key, about = prefix + field.encode_name, declared(field.type)
        inner = _innermost(about.options[0])
        is_section = isinstance(inner, inspect.StructType)
        like = f", like `{seen[inner.cls]}`" if is_section and inner.cls in seen else ""
        yield f"`{key}`", _takes(about) + like, _default(field), about.description
        if is_section and not like:
            seen[inner.cls] = key
            yield from _rows(inner, f"{key}.", seen)


def _innermost(kind):
    inner = getattr(kind, "item_type", None) or getattr(kind, "value_type", None)
    return _innermost(declared(inner).options[0]) if inner else kind


def _takes(about):
    match kind := about.options[0]:
        case inspect.BoolType():
            return "yes or no"
        case inspect.IntType():
            return "{} to {}".format(*bounds(kind))
        case inspect.LiteralType():
            return ", ".join(f"`{word}`" for word in kind.values)
        case inspect.DictType():
            return f"names, each with {_takes(declared(kind.value_type))}"
        case inspect.VarTupleType():
            most = f" of up to {kind.max_length}" if kind.max_length else ""
            return "rows" if about.role == "rows" else f"a list{most}"
        case inspect.StructType():
            return "keys"
    return "a colour" if about.role == "colour" else "a name"


def _default(field):
    if field.required:
        return "(needed)"
    if isinstance(field.default, bool):
        return "yes" if field.default else "no"
    return str(field.default) if isinstance(field.default, int | str) else ""


if __name__ == "__main__":
    for path, text in generated().items():
        write_whole(path, text.encode())

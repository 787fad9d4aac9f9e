"""JSON Schemas for editors, from the structs that the loader reads by."""

import json
from typing import Any

import msgspec

from tabletop.content.declared import declared, fields_of
from tabletop.core.game import AnyGame


def schema_files(game: AnyGame) -> dict[str, bytes]:
    """By the name that each has inside the game's folder."""
    return {
        f"schemas/{file.name}.schema.json": _encoded(file.type, f"{game.listing.title} {file.name}")
        for file in msgspec.structs.fields(game.content_type)
    }


def _encoded(struct: Any, title: str) -> bytes:
    (top,), parts = msgspec.json.schema_components([struct], ref_template="#/definitions/{name}")
    for part in parts.values():
        part["additionalProperties"] = False
        part.pop("description", None)  # a struct's docstring is for programmers
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **parts.pop(top["$ref"].rpartition("/")[2]),
        "title": title,
        "definitions": parts,
    }
    for field in fields_of(struct):
        if declared(field.type).role == "rows":
            schema["properties"][field.encode_name]["type"] = ["string", "array"]
    return (json.dumps(schema, indent=1, ensure_ascii=False) + "\n").encode()

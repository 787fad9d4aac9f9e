"""JSON Schemas for editors, from the structs that the loader reads by."""

import json
from functools import cache
from typing import Any

import msgspec

from tabletop.content.loading import load_edition
from tabletop.core.declared import declared, fields_of, rest_field, type_of
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.game import AnyGame
from tabletop.core.schema import Recommended, SeatRules
from tabletop.core.terms import with_terms
from tabletop.core.theme.file import ThemeFile
from tabletop.language import files
from tabletop.language.verbs import VERBS


def schema_line(name: str) -> bytes:
    """At the top of a file, it shows an editor the way to the file's schema."""
    return f"# yaml-language-server: $schema=schemas/{name}.schema.json\n".encode()


def schema_files(game: AnyGame) -> dict[str, bytes]:
    """By the name that each has inside the game's folder."""
    if game.listing.is_folder:
        return {
            f"schemas/{file.name}.schema.json": _of_the_language(file.type, file.name)
            for file in msgspec.structs.fields(game.content_type)
        }
    vocabulary = game.vocabulary(load_edition(game).content)
    return {"schemas/theme.schema.json": _theme_schema(game)} | {
        f"schemas/{file.name}.schema.json": _encoded(
            file.type, f"{game.listing.title} {file.name}", vocabulary
        )
        for file in msgspec.structs.fields(game.content_type)
    }


@cache
def _of_the_language(struct: Any, name: str) -> bytes:
    schema = json.loads(_encoded(struct, f"{name}.yaml of a game", None))
    parts = {struct.__name__: schema, **schema["definitions"]}
    for title, part in parts.items():
        if rest := rest_field(type_of(getattr(files, title))):  # type: ignore[arg-type]
            part["additionalProperties"] = part["properties"].pop(rest.name)["additionalProperties"]
    if step := parts.get(files.Effect.__name__):
        meanings = [verb.about for verb in VERBS.values()]
        step["properties"]["do"]["anyOf"] = [
            {"enum": list(VERBS), "enumDescriptions": meanings},
            {"type": "string"},  # a routine
        ]
    return _dumped(_as_forgiving(schema))


def _as_forgiving(schema: Any) -> Any:
    """As the loader is: one entry needs no list, and text may look like a number or a switch."""
    if isinstance(schema, list):
        return list(map(_as_forgiving, schema))
    if not isinstance(schema, dict):
        return schema
    schema = {key: _as_forgiving(value) for key, value in schema.items()}
    kinds = schema.get("type")
    if kinds == "array" and "items" in schema:
        about = {key: schema.pop(key) for key in ("description", "default") if key in schema}
        return {**about, "anyOf": [schema, schema["items"]]}
    if kinds == "string":
        schema["type"] = ["string", "integer", "boolean"]
    if kinds == ["boolean", "object"]:  # editors read yes and no as text
        about = {key: schema.pop(key) for key in ("description", "default") if key in schema}
        return {**about, "anyOf": [schema, {"enum": ["yes", "no"]}]}
    return schema


def _theme_schema(game: AnyGame) -> bytes:
    schema = json.loads(_encoded(ThemeFile, f"{game.listing.title} theme", None))
    for section, known in game.themable.keys().items():
        table = schema["properties"][section]
        value = table.pop("additionalProperties")
        if section == "words":  # the plural may be left out
            value = {**value, "type": ["string", "array"]}
        table.pop("propertyNames", None)
        table["properties"] = {key: {**value, "description": about} for key, about in known.items()}
        table["additionalProperties"] = False
    return _dumped(schema)


def _dumped(schema: dict[str, Any]) -> bytes:
    return with_terms(json.dumps(schema, indent=1, ensure_ascii=False) + "\n").encode()


def _encoded(struct: Any, title: str, vocabulary: Vocabulary | None) -> bytes:
    (top,), parts = msgspec.json.schema_components([struct], ref_template="#/definitions/{name}")
    for stored in (Recommended, SeatRules):
        parts.pop(stored.__name__, None)
    for part in parts.values():
        part["properties"].pop("recommended", None)
        for key, value in part["properties"].items():
            if key != "format":
                _let_vary(value, is_text=key == "about_rules")
        part["additionalProperties"] = False
        part.pop("description", None)  # a struct's docstring is for programmers
    if vocabulary and (effect := parts.get(vocabulary.effect_type.__name__)):
        _list_words(effect["properties"], vocabulary)
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **parts.pop(top["$ref"].rpartition("/")[2]),
        "title": title,
        "definitions": parts,
    }
    for field in fields_of(struct):
        if declared(field.type).role == "rows":
            schema["properties"][field.encode_name]["type"] = ["string", "array"]
    return _dumped(schema)


def _let_vary(schema: dict[str, Any], is_text: bool = False) -> None:
    """A number or a switch may be a section, with a line for each rule set."""
    for inner in (*schema.get("anyOf", ()), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            _let_vary(inner)
    if is_text or schema.get("type") in ("integer", "boolean"):
        schema["type"] = [schema["type"], "object"]
        schema["propertyNames"] = {"pattern": "^(published$|recommended)"}


def _list_words(keys: dict[str, Any], vocabulary: Vocabulary) -> None:
    about = {each.name: declared(each.type).description for each in fields_of(Effect)}
    for key, words in (
        ("do", vocabulary.actions),
        ("to", vocabulary.targets),
        ("trigger", vocabulary.triggers),
    ):
        meanings = [each.about for each in words.values()]
        keys[key] = {"description": about[key], "enum": list(words), "enumDescriptions": meanings}

"""JSON Schemas for editors, from the structs that the loader reads by."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from tabletop.content.loading import load_edition
from tabletop.core.declared import class_of, declared, fields_of, rest_field, type_of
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
        f"schemas/{file.name}.schema.json": _of_a_game(
            file.type, f"{game.listing.title} {file.name}", vocabulary
        )
        for file in msgspec.structs.fields(game.content_type)
    }


def _of_a_game(struct: Any, title: str, vocabulary: Vocabulary | None) -> bytes:
    schema = _schema_of(struct, title)
    if vocabulary and (effect := schema["definitions"].get(vocabulary.effect_type.__name__)):
        _list_words(effect["properties"], vocabulary)
    return _dumped(_as_forgiving(schema))


@cache
def _of_the_language(struct: Any, name: str) -> bytes:
    schema = _schema_of(struct, f"{name}.yaml of a game")
    if step := schema["definitions"].get(files.Effect.__name__):
        step["properties"]["do"] |= _any_word({word: it.about for word, it in VERBS.items()})
    return _dumped(_as_forgiving(schema))


def _any_word(*known: dict[str, str]) -> dict[str, Any]:
    """An editor offers the words that are known, and takes a routine's name or a phrase too."""
    lists = [{"enum": list(it), "enumDescriptions": list(it.values())} for it in known if it]
    return {"anyOf": [*lists, {"type": "string"}]}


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
    schema = _schema_of(ThemeFile, f"{game.listing.title} theme")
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
    return with_terms(_compact(schema) + "\n").encode()


def _compact(schema: dict[str, Any], indent: str = "", holds_keys: bool = False) -> str:
    """With one line for each key of the YAML."""
    lines = [
        f"{indent} {json.dumps(key)}: "
        + (
            _compact(value, indent + " ", key == "properties")
            if isinstance(value, dict) and value and not holds_keys
            else json.dumps(value, ensure_ascii=False)
        )
        for key, value in schema.items()
    ]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _schema_of(struct: Any, title: str) -> dict[str, Any]:
    (top,), parts = msgspec.json.schema_components([struct], ref_template="#/definitions/{name}")
    rests = dict(_rest_keys(type_of(struct), set()))
    for stored in (Recommended, SeatRules):
        parts.pop(stored.__name__, None)
    for part in parts.values():
        part["properties"].pop("recommended", None)
        for key, value in part["properties"].items():
            if key != "format":
                _let_vary(value, is_text=key == "about_rules")
        part["additionalProperties"] = False
        part.pop("description", None)  # a struct's docstring is for programmers
        if rest := rests.get(part["title"].partition("[")[0]):
            part["additionalProperties"] = part["properties"].pop(rest)["additionalProperties"]
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **parts.pop(top["$ref"].rpartition("/")[2]),
        "title": title,
        "definitions": parts,
    }
    for field in fields_of(struct):
        if declared(field.type).role == "rows":
            schema["properties"][field.encode_name]["type"] = ["string", "array"]
    return schema


def _rest_keys(kind: inspect.Type, met: set[Any]) -> Iterator[tuple[str, str]]:
    """The name of each struct that takes the designer's own keys, and of its field for them."""
    for option in declared(kind).options:
        if inner := getattr(option, "item_type", None) or getattr(option, "value_type", None):
            yield from _rest_keys(inner, met)
        elif isinstance(option, inspect.StructType) and option.cls not in met:
            met.add(option.cls)
            if rest := rest_field(option):
                yield class_of(option).__name__, rest.name
            for field in option.fields:
                yield from _rest_keys(field.type, met)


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
        own = {word: it.about for word, it in words.items()}
        shared = {word: it.about for word, it in VERBS.items() if key == "do" and word not in own}
        keys[key] = {"description": about[key], **_any_word(own, shared)}

"""Rewrites what is made from the games' declarations: python -m tests.content.regenerate [GAME]

That is each shipped JSON Schema, the tables in docs/reference/, and docs/cookbook/.
"""

import re
import sys
from pathlib import Path

from msgspec import inspect

from tabletop import paths
from tabletop.content.json_schema import schema_files
from tabletop.content.loading import load_edition
from tabletop.content.values import card_lists
from tabletop.core.declared import bounds, class_of, declared, fields_of
from tabletop.core.effects.grammar import Effect
from tabletop.core.files import write_whole
from tabletop.core.schema import CardEntry, Header, SpaceEntry
from tabletop.core.wording import listed
from tabletop.games.registry import CATALOGUE, FRONT
from tabletop.language.hosting.files import HostCard, HostCards, HostEffect, HostFile, HostSpace
from tabletop.workshop.cookbook import ideas_for

DOCS = Path(__file__).parents[2] / "docs"
_TABLES = re.compile(r"(<!-- (keys|words) of [\w-]+, generated -->\n).*?(<!-- end of)", re.DOTALL)
_SHARED = (
    "Cards, spaces and `game.yaml` also take the "
    "[keys that every game has](../designing.md#shared-words), and effects take every step and "
    "phrase of [the language](../language.md).\n\n"
)


def generated(games=FRONT):
    files = {}
    for game in games:
        for name, data in schema_files(CATALOGUE[game].load()).items():
            files[paths.SHIPPED_CONTENT / game / name] = data.decode()
        page = DOCS / "reference" / f"{game}.md"
        tables = {"keys": _tables(game), "words": _words(game)}
        files[page] = _TABLES.sub(
            lambda old, tables=tables: old[1] + tables[old[2]] + old[3], page.read_text("utf-8")
        )
        files[DOCS / "cookbook" / f"{game}.md"] = _cookbook(game)
    return files


def _cookbook(game):
    text = (
        f"# {CATALOGUE[game].title}: cookbook\n\n"
        f"<!-- Generated from content/{game}/cookbook.yaml -->\n\n"
        "In the app, add any of these to a version from an idea. By hand, paste its cards at the "
        "end of the\nlist with that key, and add its other keys to the file named. Rows replace "
        f"the board's rows. The\n[reference](../reference/{game}.md) has every key.\n"
    )
    for idea in ideas_for(game):
        text += f"\n## {idea.title}\n\n{idea.about}\n"
        for name, lines in idea.files.items():
            text += f"\n```yaml\n# {name}.yaml\n{lines}\n```\n"
        for tag, names in idea.tags.items():
            text += f"\nAdd `tags: [{tag}]` to {listed(names)}.\n"
    return text


def _table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) if rows else ""


def _code(words):
    return ", ".join(f"`{word}`" for word in words)


def _words(game_id):
    edition = load_edition(CATALOGUE[game_id].load())
    words = edition.game.vocabulary(edition.content)
    if words is None:
        return ""
    holders = words.holders.values()
    actions = [
        [
            _code([action.name]),
            action.about,
            _code(action.targets),
            _code(words.keys_of(action)),
            _code(it.name for it in holders if words.triggers_for(action, it.name)),
        ]
        for action in words.actions.values()
    ]
    targets = [
        [_code([target.name]), target.about, _code(target.triggers) or "any"]
        for target in words.targets.values()
    ]
    triggers = [
        [_code([name]), trigger.about, _code(it.name for it in holders if name in it.triggers)]
        for name, trigger in words.triggers.items()
    ]
    cards = {it.name.lower() for its in card_lists(edition.content).values() for it in its}
    held = _code(name for name in words.holdings if name not in cards)
    if cards & set(words.holdings):
        held = ", ".join(filter(None, [held, "a card's name"]))
    conditions = [
        ["`stat`, and `per`", _code(words.measures)],
        ["`colour`", _code(words.colours)],
        ["`place`", _code(words.places)],
        ["`holds`, `lacks`", held],
    ]
    return (
        _table(["`do`", "Does", "`to`, the default first", "Its keys", "Works on"], actions)
        + _table(["`to`", "Is", "With the trigger"], targets)
        + _table(["`trigger`", "Acts when", "Works on"], triggers)
        + _table(["In `when`", "Takes"], [row for row in conditions if row[1]])
        + "\n"
    )


def _tables(game_id):
    text = ""
    for file in fields_of(CATALOGUE[game_id].load().content_type):
        text += f"\n| Key in `{file.name}.yaml` | Takes | If left out | Meaning |\n"
        text += "|---|---|---|---|\n"
        text += "".join(f"| {' | '.join(row)} |\n" for row in _rows(file.type, "", {}))
    return text + "\n" + _SHARED


def _rows(struct, prefix, seen):
    for field in struct.fields:
        if _is_shared(class_of(struct), field):
            continue
        key, about = prefix + field.encode_name, declared(field.type)
        inner = _innermost(about.options[0])
        is_section = isinstance(inner, inspect.StructType)
        like = f", like `{seen[inner.cls]}`" if is_section and inner.cls in seen else ""
        yield f"`{key}`", _takes(about) + like, _default(field), about.description
        if is_section and not like:
            seen[inner.cls] = key
            yield from _rows(inner, f"{key}.", seen)


def _is_shared(struct, field):
    """A key that a game declares anew is its own, and a card's effects lead to their own keys."""
    if field.name == "effects":
        return issubclass(struct, Effect)
    for base in (Header, CardEntry, Effect):
        if issubclass(struct, base) and field.name in base.__struct_fields__:
            return True
    if issubclass(struct, HostEffect) and field.name in ("otherwise", "options"):
        return True
    about = declared(field.type).description
    return any(
        (it.name, declared(it.type).description) == (field.name, about)
        for base in (HostFile, HostCards, HostCard, HostSpace, HostEffect)
        if issubclass(struct, base)
        for it in fields_of(base)
        if base is not HostSpace or it.name not in SpaceEntry.__struct_fields__
    )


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
    for path, text in generated(sys.argv[1:] or FRONT).items():
        write_whole(path, text.encode())

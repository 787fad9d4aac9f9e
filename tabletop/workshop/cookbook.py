"""Ideas for cards and spaces, from `content/<game>/cookbook.yaml`, to paste into a version."""

from pathlib import Path
from typing import Any

from msgspec import Struct, inspect, structs

from tabletop import paths
from tabletop.content.faults import ContentError
from tabletop.content.loading import load_file
from tabletop.content.nodes import Node, Pairs, Scalar
from tabletop.content.reader import Reader
from tabletop.content.source import read_source
from tabletop.content.syntax import parse
from tabletop.core.declared import declared, fields_of
from tabletop.core.schema import CardEntry, Name, Section
from tabletop.core.terms import NO_TERMS, Terms


class Idea(Section, frozen=True, kw_only=True):
    """`cards`, `board` and `game` are each a few lines of that file."""

    title: Name
    about: str
    cards: str = ""
    board: str = ""
    game: str = ""

    @property
    def files(self) -> dict[str, str]:
        return {name: text for name in ("game", "board", "cards") if (text := getattr(self, name))}


class Cookbook(Section, frozen=True, kw_only=True):
    ideas: tuple[Idea, ...]


def ideas_for(
    game: str, content_folder: Path = paths.SHIPPED_CONTENT, terms: Terms = NO_TERMS
) -> tuple[Idea, ...]:
    file = content_folder / game / "cookbook.yaml"
    book: Cookbook = load_file(file, Cookbook) if file.exists() else Cookbook(ideas=())
    return tuple(
        structs.replace(it, title=terms.fill(it.title), about=terms.fill(it.about))
        for it in book.ideas
    )


def with_idea(content: Any, idea: Idea) -> Any:
    """Cards join their list, or replace one of their name. Sections merge. The rest is replaced."""
    files = {}
    for name, text in idea.files.items():
        root, source, _ = parse(read_source(Path(f"{idea.title}: {name}.yaml"), text.encode()))
        reader = Reader(source, may_vary=True)
        assert root is not None
        files[name] = _merged(reader, getattr(content, name), root)
        if faults := [fault for fault in reader.faults if not fault.warning]:
            raise ContentError(faults)
    return structs.replace(content, **files)


def _merged(reader: Reader, section: Struct, node: Node) -> Any:
    assert isinstance(node, Pairs)
    fields = {each.encode_name: each for each in fields_of(type(section))}
    changes = {}
    for key, inner in node.pairs:
        assert isinstance(key, Scalar)
        field = fields[key.text]
        old = getattr(section, field.name)
        if isinstance(old, Struct):
            changes[field.name] = _merged(reader, old, inner)
            continue
        new = reader.read(inner, field.type, (field.name,))
        if isinstance(new, dict):
            new = (old or {}) | new
        elif isinstance(declared(field.type).options[0], inspect.VarTupleType) and _are_cards(new):
            new = tuple({card.name: card for card in (*old, *new)}.values())
        changes[field.name] = new
    return structs.replace(section, **changes)


def _are_cards(value: Any) -> bool:
    return isinstance(value, tuple) and all(isinstance(each, CardEntry) for each in value)

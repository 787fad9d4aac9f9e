"""Ideas for cards, spaces and rules, from `content/<game>/cookbook.yaml`, to add to a version."""

from pathlib import Path
from typing import Any

from msgspec import Struct, field, structs

from tabletop import paths
from tabletop.content.faults import ContentError
from tabletop.content.loading import load_file
from tabletop.content.nodes import Node, Pairs, Scalar
from tabletop.content.reader import Reader
from tabletop.content.source import read_source
from tabletop.content.syntax import parse
from tabletop.content.values import card_lists, list_trail, replaced
from tabletop.content.varied import Varied
from tabletop.core.declared import fields_of
from tabletop.core.schema import CardEntry, Name, Section, Term
from tabletop.core.terms import NO_TERMS, Terms
from tabletop.language.hosting.files import BLOCKS

_GROWING = (*BLOCKS, "end")  # lists to which an idea adds


class Idea(Section, frozen=True, kw_only=True):
    """`cards`, `board` and `game` are each a few lines of that file."""

    title: Name
    about: str
    cards: str = ""
    board: str = ""
    game: str = ""
    tags: dict[Term, tuple[Name, ...]] = field(default_factory=dict)  # the cards that gain each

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
    """Cards join their list, or replace one of their name. Sections merge, and steps and endings
    follow those that are there. The rest is replaced."""
    files = {}
    for name, text in idea.files.items():
        root, source, _ = parse(read_source(Path(f"{idea.title}: {name}.yaml"), text.encode()))
        reader = Reader(source, may_vary=True)
        assert root is not None
        files[name] = _merged(reader, getattr(content, name), root)
    return _tagged(structs.replace(content, **files), idea)


def _merged(reader: Reader, section: Struct, node: Node) -> Any:
    assert isinstance(node, Pairs)
    fields = {each.encode_name: each for each in fields_of(type(section))}
    changes = {}
    for key, inner in node.pairs:
        assert isinstance(key, Scalar)
        known = fields[key.text]
        old = getattr(section, known.name)
        if isinstance(old, Struct):
            changes[known.name] = _merged(reader, old, inner)
            continue
        new = reader.read(inner, known.type, (known.name,))
        if faults := [fault for fault in reader.faults if not fault.warning]:
            raise ContentError(faults)
        changes[known.name] = _joined(known.name, old, new)
    return structs.replace(section, **changes)


def _joined(key: str, old: Any, new: Any) -> Any:
    if key in _GROWING:
        is_there = any(old[at : at + len(new)] == new for at in range(len(old)))
        return old if is_there else (*old, *new)
    if isinstance(new, dict) and not isinstance(new, Varied):
        old = old or {}
        return old | {name: _joined("", old.get(name, ()), it) for name, it in new.items()}
    if isinstance(new, tuple) and all(isinstance(each, CardEntry) for each in new):
        return tuple({card.name: card for card in (*old, *new)}.values())
    return new


def _tagged(content: Any, idea: Idea) -> Any:
    """A card that the designer has removed is passed over."""
    for key, cards in card_lists(content).items():
        for index, card in enumerate(cards):
            tags = [tag for tag, names in idea.tags.items() if card.name in names]
            if tags:
                trail = (*list_trail(content, key), index, "tags")
                content = replaced(content, trail, tuple(dict.fromkeys([*card.tags, *tags])))
    return content

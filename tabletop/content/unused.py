"""Files in a version's folder that have no part in the game."""

import filecmp
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from msgspec import Struct

from tabletop.content.faults import Fault, Place
from tabletop.content.folders import ART_SUFFIXES, MAX_FILES, YAML_SUFFIXES
from tabletop.core.declared import declared, fields_of
from tabletop.core.game import Edition
from tabletop.core.shapes import Image
from tabletop.core.wording import listed

_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
# For editors, for `play --position`, and for people.
_HAS_OTHER_USES = re.compile(
    r"schemas/\w+\.schema\.json|.*\.position\.ya?ml(\.txt)?"
    r"|(readme|licen[cs]e|notes|credits)(\.txt|\.md)?"
)


def visible_files(folder: Path) -> list[str]:
    """Of any kind, from the folder down, with `/`. At most `MAX_FILES`."""

    def names() -> Iterator[str]:
        for parent, folders, files in itertools.islice(os.walk(folder), MAX_FILES):
            folders[:] = sorted(it for it in folders if not it.startswith((".", "__MACOSX")))
            for name in sorted(files):
                if not name.startswith(".") and name.lower() not in _SYSTEM_FILES:
                    yield (Path(parent) / name).relative_to(folder).as_posix()

    return list(itertools.islice(names(), MAX_FILES))


def unused_files(edition: Edition) -> tuple[Fault, ...]:
    """Warnings. They are sound content, so loading does not ask."""
    if not edition.is_editable:
        return ()
    folder, stems = edition.folder, [it.name for it in fields_of(edition.game.content_type)]
    stems.append("theme")
    read = {stem + suffix for stem in stems for suffix in YAML_SUFFIXES}
    named = [
        *_art_in(edition.content),
        *(edition.theme.file.pictures.values() if edition.theme else ()),
    ]
    if edition.game.chapters(edition.content):
        read.add("rules.md")
    if lid := edition.game.listing.lid:
        named += [it.path for it in lid.shapes if isinstance(it, Image)]
    pictures = {os.path.realpath(folder / name).casefold() for name in named}
    kind = "version" if edition.version else "game"
    return tuple(
        Fault(Place(folder / name), f"this {kind} does not use it; {_advice(name, stems)}", True)
        for name in visible_files(folder)
        if name.lower() not in read
        and os.path.realpath(folder / name).casefold() not in pictures
        and not _HAS_OTHER_USES.fullmatch(name.lower())
        and not (edition.version and _is_copy(folder / name, edition.game.listing.content / name))
    )


def _art_in(value: Any) -> Iterator[str]:
    if isinstance(value, Struct):
        for field in fields_of(type(value)):
            inner = getattr(value, field.name)
            yield from [inner] if inner and declared(field.type).role == "art" else _art_in(inner)
    elif isinstance(value, tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _art_in(inner)


def _is_copy(file: Path, shipped: Path) -> bool:
    """A folder that was copied by hand holds the game's own rules and lessons too."""
    try:
        return shipped.is_file() and file.is_file() and filecmp.cmp(file, shipped, shallow=False)
    except OSError:  # one that cannot be read is not used either
        return False


def _advice(name: str, stems: list[str]) -> str:
    path = PurePosixPath(name.lower())
    if path.suffix in ART_SUFFIXES:
        return "name it as a card’s art or under pictures in theme.yaml, or remove it"
    if path.suffix in (".csv", ".xlsx"):
        return "to take its cards, use tabletop sheet with --from"
    if path.name == "rules.md":
        return "put your own words under introduction in theme.yaml"
    files = listed(f"{stem}.yaml" for stem in stems)
    return f"only {files} are read, with the pictures that they name"

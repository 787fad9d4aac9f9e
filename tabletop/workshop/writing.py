"""Writing changed content into a version's YAML. Comments, order and anchors stay."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect, structs

from tabletop.content.documents import read_document
from tabletop.content.faults import ContentError
from tabletop.content.folders import content_file
from tabletop.content.header import check_header
from tabletop.content.source import Source, read_bytes, read_source
from tabletop.content.splicing import spliced
from tabletop.content.values import with_values
from tabletop.core.declared import fields_of, type_of
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole
from tabletop.core.game import AnyGame, Edition

_MOST_PASSES = 5  # each one mends the aliases that the last one changed


class ChangedElsewhereError(TabletopError):
    """The file is no longer what the change was made from. Nothing was written."""

    def __init__(self, file: Path) -> None:
        super().__init__(f"{file.name} has just been changed in another program; try again")


@dataclass(frozen=True)
class Rewrite:
    """None stands for a file that is not there."""

    file: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "Rewrite":
        return Rewrite(self.file, self.after, self.before)


def read_content(game: AnyGame, folder: Path) -> Any:
    """As the files have it, even if it fails the game's checks. Raises if one cannot be read."""
    check_header(folder, game.listing.id)
    files = {
        each.name: _value(content_file(folder, each.name), None, each.type)
        for each in fields_of(game.content_type)
    }
    files["game"] = structs.replace(files["game"], game=game.listing.id)
    return game.content_type(**files)


def write_values(edition: Edition, values: Mapping[str, str]) -> list[Rewrite]:
    """`edition` is as its files have it, and `values` as `with_values` takes them."""
    return write_content(edition.folder, edition.content, with_values(edition, values).content)


def write_content(folder: Path, old: Any, new: Any) -> list[Rewrite]:
    rewrites = planned(folder, old, new)
    carry_out(rewrites)
    return rewrites


def planned(folder: Path, old: Any, new: Any) -> list[Rewrite]:
    """For each file that differs. The new content need not pass the game's checks."""
    return [
        rewrite_of(content_file(folder, name), before, getattr(new, name))
        for name, before in structs.asdict(old).items()
        if before != getattr(new, name)
    ]


def carry_out(rewrites: list[Rewrite]) -> None:
    for rewrite in rewrites:
        if bytes_in(rewrite.file) != rewrite.before:
            raise ChangedElsewhereError(rewrite.file)
    for rewrite in rewrites:
        if rewrite.after is not None:
            write_whole(rewrite.file.resolve(), rewrite.after)
            continue
        try:
            rewrite.file.unlink(missing_ok=True)
        except OSError as error:
            raise TabletopError(f"{rewrite.file}: cannot be removed: {cause(error)}") from error


def bytes_in(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TabletopError(f"{file}: cannot be read: {cause(error)}") from error


def rewrite_of(file: Path, old: Struct, new: Struct) -> Rewrite:
    """The result is read back before it is trusted."""
    before = data = read_bytes(file)
    now = _value_like(file, data, old)
    if now != old:
        raise ChangedElsewhereError(file)
    for _ in range(_MOST_PASSES):
        data = _spliced(read_source(file, data), data, now, new)
        now = _value_like(file, data, new)
        if now == new:
            return Rewrite(file, before, data)
    raise TabletopError(f"{file}: this change cannot be written here; make it in a text editor")


def _value(file: Path, data: bytes | None, kind: inspect.Type) -> Any:
    document = read_document(file, kind, data)
    if not document.is_sound:
        raise ContentError([fault for fault in document.faults if not fault.warning])
    return document.value


def _value_like(file: Path, data: bytes, like: Struct) -> Any:
    # The loader corrects the spelling of the game's name.
    named = {"game": like.game} if hasattr(like, "game") else {}
    return structs.replace(_value(file, data, type_of(type(like))), **named)


def _spliced(source: Source, data: bytes, old: Struct, new: Struct) -> bytes:
    tidy = source.with_tab_width(2).lines
    lines = spliced("\n".join(tidy), old, new).split("\n")
    if not source.tabbed:  # lines that stay keep their curly quotes and odd spaces
        for at, there, count in SequenceMatcher(None, tidy, lines).get_matching_blocks():
            lines[there : there + count] = source.typed[at : at + count]
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return mark + ("\r\n" if b"\r" in data else "\n").join(lines).encode()

"""One YAML file's bytes, changed to hold a new value. Comments, order and anchors stay."""

import codecs
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect, structs

from tabletop.content.documents import read_document
from tabletop.content.faults import ContentError
from tabletop.content.source import Source, read_bytes, read_source
from tabletop.content.splicing import spliced
from tabletop.core.declared import type_of
from tabletop.core.errors import TabletopError
from tabletop.workshop.writing import ChangedElsewhereError, Rewrite

_MOST_PASSES = 5  # each one mends the aliases that the last one changed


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


def value_in(file: Path, data: bytes | None, kind: inspect.Type) -> Any:
    document = read_document(file, kind, data, may_vary=True)
    if not document.is_sound:
        raise ContentError([fault for fault in document.faults if not fault.warning])
    return document.value


def _value_like(file: Path, data: bytes, like: Struct) -> Any:
    # The loader corrects the spelling of the game's name.
    named = {"game": like.game} if hasattr(like, "game") else {}
    return structs.replace(value_in(file, data, type_of(type(like))), **named)


def _spliced(source: Source, data: bytes, old: Struct, new: Struct) -> bytes:
    tidy = source.with_tab_width(2).lines
    lines = spliced("\n".join(tidy), old, new).split("\n")
    if not source.tabbed:  # lines that stay keep their curly quotes and odd spaces
        for at, there, count in SequenceMatcher(None, tidy, lines).get_matching_blocks():
            lines[there : there + count] = source.typed[at : at + count]
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return mark + ("\r\n" if b"\r" in data else "\n").join(lines).encode()

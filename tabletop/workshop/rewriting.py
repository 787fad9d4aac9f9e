"""One YAML file's bytes, changed to hold a new value. Comments, order and anchors stay."""

import contextlib
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, inspect, structs

from tabletop.content.documents import Document, read_document
from tabletop.content.faults import ContentError
from tabletop.content.layout.saving import Saved
from tabletop.content.source import Source, read_bytes, read_source
from tabletop.content.splicing import spliced
from tabletop.core.declared import type_of
from tabletop.core.errors import TabletopError
from tabletop.workshop.writing import ChangedElsewhereError, Rewrite

_MOST_PASSES = 5  # each one mends what merges a value that the last one changed


def rewrite_of(file: Path, old: Struct, new: Struct) -> Rewrite:
    """The result is read back before it is trusted."""
    before = read_bytes(file)
    now, source = _read_like(file, before, old)
    if now != old:
        raise ChangedElsewhereError(file)
    with contextlib.suppress(TabletopError):  # the second try says why, if it fails too
        return Rewrite(file, before, _rewritten(source, before, old, new, keeps_typing=True))
    # What the loader forgives can depend on the lines around it, as the width of a tab does.
    return Rewrite(file, before, _rewritten(source, before, old, new, keeps_typing=False))


def filled(file: Path, data: bytes, new: Struct) -> bytes:
    """The bytes of a file that holds only comments, with `new` below them."""
    source = read_source(file, data).with_tab_width(2)
    return _rewritten(source, data, type(new)(), new, keeps_typing=True)


def value_in(file: Path, data: bytes | None, kind: inspect.Type) -> Any:
    return _sound(file, data, kind).value


def _sound(file: Path, data: bytes | None, kind: inspect.Type) -> Document:
    document = read_document(file, kind, data, may_vary=True)
    if not document.is_sound:
        raise ContentError([fault for fault in document.faults if not fault.warning])
    return document


def _read_like(file: Path, data: bytes, like: Struct) -> tuple[Struct, Source]:
    document = _sound(file, data, type_of(type(like)))
    assert document.source is not None
    # The loader corrects the spelling of the game's name.
    named = {"game": like.game} if hasattr(like, "game") else {}
    return structs.replace(document.value, **named), document.source


def _rewritten(source: Source, data: bytes, old: Struct, new: Struct, keeps_typing: bool) -> bytes:
    for _ in range(_MOST_PASSES):
        saved = Saved(source, data, keeps_typing)
        try:
            data = saved.bytes_of(spliced(saved.text, old, new))
        except yaml.YAMLError:
            break
        old, source = _read_like(source.file, data, new)
        if old == new:
            return data
    raise TabletopError(
        f"{source.file}: this change cannot be written here; make it in a text editor"
    )

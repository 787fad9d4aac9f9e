"""One YAML file, read as one declared type."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import inspect

from tabletop.content.faults import ContentError, Fault, Place, Trail
from tabletop.content.reader import Reader
from tabletop.content.source import Source, read_source
from tabletop.content.stand_ins import UNREAD
from tabletop.content.syntax import parse
from tabletop.core.declared import declared
from tabletop.core.wording import listed

_TAB_WIDTHS = (2, 4, 8)


@dataclass(frozen=True)
class Document:
    value: Any  # `UNREAD` if the faults leave too little to go on
    faults: list[Fault]
    places: dict[Trail, Place] = field(default_factory=dict)
    guessed: list[Trail] = field(default_factory=list)
    source: Source | None = None  # the lines that gave the value

    @property
    def is_sound(self) -> bool:
        return all(fault.warning for fault in self.faults)


def read_document(
    file: Path, kind: inspect.Type, data: bytes | None = None, may_vary: bool = False
) -> Document:
    try:
        source = read_source(file, data)
    except ContentError as error:
        return Document(UNREAD, list(error.faults))
    tabs = source.tab_faults()
    if not tabs:
        return _read(source.with_tab_width(_TAB_WIDTHS[0]), kind, may_vary)
    # Tabs are as wide as the designer's editor shows them. They pass if only one reading works.
    readings = [_read(source.with_tab_width(width), kind, may_vary) for width in _TAB_WIDTHS]
    sound = [reading for reading in readings if reading.is_sound]
    if sound and all(reading.value == sound[0].value for reading in sound):
        return sound[0]
    return Document(UNREAD, tabs)


def _read(source: Source, kind: inspect.Type, may_vary: bool) -> Document:
    try:
        root, source, slips = parse(source)
    except ContentError as error:
        return Document(UNREAD, [*error.faults, *source.warnings])
    if root is None:
        return Document(UNREAD, [Fault(source.place(0, 0), _empty(kind))])
    reader = Reader(source, may_vary, [*slips, *source.warnings])
    try:
        value = reader.read(root, kind, ())
    except ContentError as error:
        return Document(UNREAD, list(error.faults))
    return Document(value, reader.faults, reader.places, reader.guessed, source)


def _empty(kind: inspect.Type) -> str:
    fields = getattr(declared(kind).options[0], "fields", ())
    fields = [each for each in fields if declared(each.type).role != "rest"]
    keys = [each.encode_name for each in [each for each in fields if each.required] or fields]
    return f"the file is empty; it must hold {listed(keys) or 'a list of entries'}"

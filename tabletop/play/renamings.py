"""Where renamed versions have gone, so that their saved games still find their art.

A save names its version's folder as it was then. Renaming adds one line here and rewrites no save,
so it takes the same time however many there are.
"""

import contextlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.workshop.writing import bytes_in


class Renaming(Struct, frozen=True):
    when: Annotated[datetime, Meta(tz=True)]
    old: str
    new: str


def note(old: Path, new: Path) -> None:
    renaming = Renaming(datetime.now(UTC), str(old.resolve()), str(new.resolve()))
    write_whole(_file(), b"\n".join([*_lines(), msgspec.json.encode(renaming), b""]))


def stored() -> list[Renaming]:
    """The oldest first. A damaged line costs some saves their own art, and must not close them."""
    renamings = []
    with contextlib.suppress(TabletopError):
        for line in _lines():
            with contextlib.suppress(msgspec.DecodeError, UnicodeError, RecursionError):
                renamings.append(msgspec.json.decode(line, type=Renaming))
    return renamings


def followed(folder: str, saved: datetime, renamings: list[Renaming]) -> Path:
    """A save that is later than a renaming is of a new version with the old name."""
    for each in renamings:
        if each.old == folder and saved.timestamp() <= each.when.timestamp():
            folder = each.new
    return Path(folder)


def _file() -> Path:
    return paths.saves() / "renamed.jsonl"


def _lines() -> list[bytes]:
    return (bytes_in(_file()) or b"").splitlines()

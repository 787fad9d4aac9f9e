"""Saves at a glance. The home screen needs this at launch, so it imports none of the engine."""

import contextlib
import gzip
import zlib
from pathlib import Path
from typing import NamedTuple

import msgspec

from tabletop import paths

FORMAT = 3
SUFFIX = ".tabletop"
DELETED = "deleted"  # a folder inside that of the saves
MAX_HEADER = 1024 * 1024


class Unfinished(NamedTuple):
    path: Path
    name: str


class _Glance(msgspec.Struct):
    """A few fields of `save_format.Header`."""

    tabletop_save: int
    name: str
    finished: bool


def files(folder: str = "") -> list[Path]:
    """The newest first."""
    dated = []
    with contextlib.suppress(OSError):
        for path in (paths.saves() / folder).glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):  # another window may be deleting it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def latest_unfinished() -> Unfinished | None:
    for path in files():
        try:
            with gzip.GzipFile(path) as file:
                glance = msgspec.json.decode(file.readline(MAX_HEADER), type=_Glance)
        except (OSError, EOFError, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
            continue  # Saved games says what is wrong with it
        if not glance.finished and glance.tabletop_save <= FORMAT:
            return Unfinished(path, glance.name)
    return None

"""Decoded pictures, kept between runs. Anything here can be lost and made again."""

import contextlib
import hashlib
from pathlib import Path
from typing import NamedTuple

import msgspec

from tabletop import __version__, paths
from tabletop.content.pictures.results import Decoded
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole

MAX_CACHE_BYTES = 300_000_000


class Saved(NamedTuple):
    """A file as it was saved once."""

    file: Path
    size: int
    modified: int
    changed: int
    inode: int

    @classmethod
    def of(cls, file: Path) -> "Saved":
        status = file.stat()
        times = status.st_mtime_ns, status.st_ctime_ns
        return cls(file.resolve(), status.st_size, *times, status.st_ino)


def read(saved: Saved) -> Decoded | None:
    try:
        return msgspec.msgpack.decode(_place(saved).read_bytes(), type=Decoded)
    except (OSError, msgspec.DecodeError):
        return None


def write(saved: Saved, decoded: Decoded) -> None:
    """Where the cache cannot be written, pictures are only slower."""
    place = _place(saved)
    with contextlib.suppress(TabletopError, OSError):
        write_whole(place, msgspec.msgpack.encode(decoded))
        _prune(place.parent)


def _place(saved: Saved) -> Path:
    name = hashlib.sha256(ascii((__version__, saved)).encode()).hexdigest()[:32]
    return paths.cache() / "pictures" / f"{name}.picture"


def _prune(folder: Path) -> None:
    entries = [(file.stat(), file) for file in folder.glob("*.picture")]
    room = MAX_CACHE_BYTES
    for status, file in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        room -= status.st_size
        if room < 0:
            file.unlink()

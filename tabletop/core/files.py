"""Writing and moving files so that each is either whole or untouched."""

import contextlib
import errno
import os
import time
from collections.abc import Iterator
from pathlib import Path

from tabletop.core.errors import TabletopError

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # in seconds


def write_whole(path: Path, data: bytes) -> None:
    with staged(path, data) as temporary:
        put_in_place(temporary, path)


@contextlib.contextmanager
def staged(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside `path`, with the data safe on disk. It goes unless put in place."""
    temporary = _temporary_beside(path)
    try:
        with _reported(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        yield temporary
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def put_in_place(temporary: Path, path: Path) -> None:
    with _reported(path):
        replace(temporary, path)


def check_writable(path: Path) -> None:
    """Raises now what `write_whole` would raise after long work. It leaves any file as it is."""
    with _reported(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        path.parent.mkdir(parents=True, exist_ok=True)
        probe = _temporary_beside(path)
        probe.touch()
        probe.unlink()


def _temporary_beside(path: Path) -> Path:
    return path.parent / f".{os.urandom(6).hex()}.tmp"


@contextlib.contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TabletopError(f"{path}: cannot be written: {cause(error)}") from error


def replace(source: Path, target: Path) -> None:
    """Moves a file or a folder, as `Path.replace` does, and tries again for up to a second.

    Windows refuses while another program, such as a virus scanner, has either of them open.
    """
    for pause in _PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()

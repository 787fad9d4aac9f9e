"""Writing a file so that it is either whole or untouched."""

import contextlib
import os
import threading
from pathlib import Path

from tabletop.core.errors import TabletopError


def write_whole(path: Path, data: bytes) -> None:
    temporary = path.parent / f".{os.getpid()}-{threading.get_ident()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise TabletopError(f"{path}: cannot be written: {cause(error)}") from error


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()

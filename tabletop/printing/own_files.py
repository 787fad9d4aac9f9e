"""Writing a set of files into a folder again, without leaving those of the last time behind."""

import contextlib
import hashlib
from pathlib import Path

import msgspec

from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole

_LIST = ".tabletop-export.json"


class OwnFiles:
    """A hidden list holds a digest of each, so a file that someone has added or changed stays."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._digests: dict[str, str] = {}
        try:
            self._earlier = msgspec.json.decode((folder / _LIST).read_bytes(), type=dict[str, str])
        except (OSError, msgspec.DecodeError):  # without the list, no file is known to be ours
            self._earlier = {}

    @property
    def written(self) -> list[Path]:
        return [self._folder / name for name in self._digests]

    def write(self, name: str, data: bytes) -> Path:
        write_whole(self._folder / name, data)
        self._digests[name] = hashlib.sha256(data).hexdigest()
        return self._folder / name

    def finish(self) -> None:
        for name, digest in self._earlier.items():
            if name not in self._digests:
                self._remove(self._folder / name, digest)
        write_whole(self._folder / _LIST, msgspec.json.encode(self._digests))

    def _remove(self, file: Path, digest: str) -> None:
        try:
            is_inside = file.is_file() and file.resolve().is_relative_to(self._folder.resolve())
            if not is_inside or hashlib.sha256(file.read_bytes()).hexdigest() != digest:
                return
            file.unlink()
        except OSError as error:
            raise TabletopError(f"{file}: cannot be removed: {cause(error)}") from error
        if file.parent != self._folder:
            with contextlib.suppress(OSError):  # it goes only if it is empty
                file.parent.rmdir()

"""What the other checkout gave, kept on disk. Several runs may share one store."""

import hashlib
import json
import os
import uuid
from pathlib import Path
from typing import Any

from benchmarks.against_release.side import Side

_SOURCES = ("tabletop/**/*.py", "content/**/*.yaml", "tests/conformance/generator.py")
_OWN_SOURCES = ("playing", "showing", "saving", "requests", "interface")


def fingerprint(value: Any) -> str:
    return hashlib.sha1(repr(value).encode()).hexdigest()[:10]


def _own(name: str) -> bytes:
    return Path(__file__).with_name(f"{name}.py").read_bytes()


class Store:
    """A change of the other checkout, or of this package, leads to other files."""

    def __init__(self, folder: Path, other: Path) -> None:
        files = sorted(file for pattern in _SOURCES for file in other.glob(pattern))
        self.folder = folder / fingerprint([_own("forms"), *map(Path.read_bytes, files)])
        self.folder.mkdir(parents=True, exist_ok=True)
        self._method = fingerprint([*map(_own, _OWN_SOURCES)])

    def key(self, *facts: Any) -> str:
        return fingerprint([self._method, *facts])

    def read(self, name: str) -> Any:
        file = self.folder / f"{name}.json"
        return json.loads(file.read_bytes()) if file.exists() else {}

    def write(self, name: str, value: Any) -> None:
        unfinished = self.folder / f".{uuid.uuid4().hex}"
        unfinished.write_text(json.dumps(value))
        unfinished.replace(self.folder / f"{name}.json")

    def forms(self, other: Side, game: str) -> dict[str, Any]:
        if not (written := self.read(game)):
            root = self.folder / f"{game}-{os.getpid()}"
            written = {**other.ask("forms", str(root), game), "root": root.name}
            self.write(game, written)
        return {**written, "root": str(self.folder / written["root"])}

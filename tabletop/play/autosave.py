"""Saving after every decision, on a thread so that no frame waits for the disk."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.play import saves
from tabletop.play.match import Match
from tabletop.play.save_format import Encoder, Header, header_of
from tabletop.play.step import Step


class Autosave:
    def __init__(self, match: Match, opened: tuple[Path, Header] | None = None) -> None:
        self._match = match
        self._encoder = Encoder()
        self._thread: threading.Thread | None = None
        self.fault = ""  # why the last save failed
        self.name = match.edition.title
        self.path = saves.new_path(match.edition.game.listing.id)
        if opened:
            path, header = opened
            if not header.kept and path.resolve().parent == paths.saves().resolve():
                self.path, self.name = path, header.name
        self._ours = _signature(self.path)

    def save(self) -> None:
        # Waiting for the save before keeps the file at most one decision behind.
        self.wait()
        match = self._match
        snapshot = header_of(match, self.name), match.edition.content, tuple(match.steps)
        self._thread = threading.Thread(target=self._write, args=snapshot)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def finish(self) -> None:
        """If the last save failed, the disk has one more chance."""
        self.wait()
        if self.fault:
            self.save()
            self.wait()

    def _write(self, header: Header, content: Any, steps: Sequence[Step]) -> None:
        if _signature(self.path) != self._ours:
            # Another window has played on from the same save, and keeps it.
            self.path, self._ours = saves.new_path(header.game), None
        try:
            write_whole(self.path, self._encoder.encode(header, content, steps))
        except TabletopError as error:
            self.fault = str(error).removeprefix(f"{self.path}: ")
        except Exception as error:  # on this thread nobody else would hear of it
            self.fault, self._encoder = f"cannot be made: {error!r}", Encoder()
        else:
            self.fault, self._ours = "", _signature(self.path)


def _signature(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size

"""Noticing that a designer has saved, by asking the disk a few times a second."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tabletop.content.folders import version_files

POLL_SECONDS = 0.15
SETTLE_SECONDS = 0.25
# An editor that saves by rename, or in place, first leaves the file missing or empty.
SETTLE_SECONDS_WHEN_BARE = 0.6


class _Stamp(NamedTuple):
    size: int
    modified: int
    inode: int


class FolderWatcher:
    """Make it before the first load, so that no save falls between the two."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._folder = folder
        self._clock = clock
        self._reported = self._seen = self._look()
        self._looked_at = self._seen_since = clock()

    def changed(self) -> bool:
        """True once for each save, when the files have come to rest. Cheap to ask every frame."""
        now = self._clock()
        if now - self._looked_at < POLL_SECONDS:
            return False
        self._looked_at = now
        stamps = self._look()
        if stamps != self._seen:
            self._seen, self._seen_since = stamps, now
        if stamps == self._reported or now - self._seen_since < self._settle_seconds():
            return False
        self._reported = stamps
        return True

    def _settle_seconds(self) -> float:
        is_bare = any(
            name not in self._seen or (before.size and not self._seen[name].size)
            for name, before in self._reported.items()
        )
        return SETTLE_SECONDS_WHEN_BARE if is_bare else SETTLE_SECONDS

    def _look(self) -> dict[str, _Stamp]:
        stamps = {}
        for name in version_files(self._folder):
            with contextlib.suppress(OSError):
                status = (self._folder / name).stat()
                stamps[name] = _Stamp(status.st_size, status.st_mtime_ns, status.st_ino)
        return stamps

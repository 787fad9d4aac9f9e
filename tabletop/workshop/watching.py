"""Noticing that a designer has saved, by asking the disk a few times a second."""

import contextlib
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from tabletop import paths
from tabletop.content.folders import folders_in, version_files
from tabletop.content.loading import Reading, read_edition
from tabletop.content.pictures.waiting import PendingPictures, without_waiting
from tabletop.core.game import AnyGame
from tabletop.workshop.library import Version

POLL_SECONDS = 0.15
SETTLE_SECONDS = 0.25
# An editor that saves by rename, or in place, first leaves the file missing or empty.
SETTLE_SECONDS_WHEN_BARE = 0.6
_MOST_OTHERS = 12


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

    def _names(self) -> list[str]:
        return version_files(self._folder)

    def _look(self) -> dict[str, _Stamp]:
        stamps = {}
        for name in self._names():
            with contextlib.suppress(OSError):
                status = (self._folder / name).stat()
                stamps[name] = _Stamp(status.st_size, status.st_mtime_ns, status.st_ino)
        return stamps


class ShelfWatcher(FolderWatcher):
    """Notices versions that come and go, at the same cost however many there are."""

    def __init__(
        self, game_id: str, listed: Iterable[Version], clock: Callable[[], float] = time.monotonic
    ) -> None:
        top = paths.user_content()
        known = {version.folder for version in listed}
        # A folder that is no version yet may be one that is still being copied in.
        others = [
            each for each in (*folders_in(top / game_id), *folders_in(top)) if each not in known
        ]
        self._folders = [
            ".",
            game_id,
            *(str(each.relative_to(top)) for each in others[:_MOST_OTHERS]),
        ]
        super().__init__(top, clock)

    def _names(self) -> list[str]:
        return self._folders


class News(NamedTuple):
    reading: Reading
    is_save: bool  # if not, only the verdicts on its pictures are new


class VersionWatcher:
    """Reads a version whenever it is saved, and never waits for its pictures."""

    def __init__(self, game: AnyGame, folder: Path) -> None:
        self._game, self._folder = game, folder
        self._files = FolderWatcher(folder)
        self._pending = PendingPictures()
        self._is_save = False

    def read(self) -> Reading:
        """A picture that is still being decoded passes for now."""
        with without_waiting() as self._pending:
            return read_edition(self._game, self._folder)

    def news(self) -> News | None:
        """A save is told once its pictures are decoded. Cheap to ask every frame."""
        if self._files.changed():
            self._is_save = True
        elif not (self._pending and self._pending.all_arrived()):
            return None
        reading = self.read()
        if self._pending:
            return None
        news, self._is_save = News(reading, self._is_save), False
        return news

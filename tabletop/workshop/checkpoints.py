"""Named copies of a version. They lie hidden in its folder, so they follow it and are not sent."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tabletop.content.folders import YAML_SUFFIXES, folders_in
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, replace, write_whole
from tabletop.core.wording import say
from tabletop.workshop import library
from tabletop.workshop.history import History
from tabletop.workshop.writing import Rewrite

_SHELF = ".checkpoints"


@dataclass(frozen=True)
class Checkpoint(library.Version):
    made: float  # seconds since the epoch


def checkpoints(folder: Path) -> list[Checkpoint]:
    """The newest first."""
    found = [Checkpoint(it.name, it, it.stat().st_mtime) for it in folders_in(folder / _SHELF)]
    return sorted(found, key=lambda each: (-each.made, each.name))


def keep(folder: Path, typed: str) -> None:
    """Whole, or not at all."""
    name = library.tidy_name(typed)
    if name.casefold() in [each.name.casefold() for each in checkpoints(folder)]:
        raise TabletopError(say("There is already a checkpoint called {name}.", name=name))
    unfinished = folder / _SHELF / f".{uuid.uuid4().hex}"
    try:
        for file, data in library.read_files(folder).items():
            write_whole(unfinished / file, data)
        replace(unfinished, unfinished.with_name(name))
    except OSError as error:
        raise TabletopError(f"{folder}: cannot be written: {cause(error)}") from error
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


@contextmanager
def kept_before(folder: Path, what: str) -> Iterator[Checkpoint]:
    """A checkpoint of the version as it is now, which goes again if a failure leaves it so."""
    now, others = library.read_files(folder), checkpoints(folder)
    if same := next((it for it in others if library.read_files(it.folder) == now), None):
        yield same
        return
    name = library.unused_name(f"Before {what or 'a change'}", [each.name for each in others])
    keep(folder, name)
    kept = next(each for each in checkpoints(folder) if each not in others)
    try:
        yield kept
    except BaseException:
        if library.read_files(folder) == now:
            delete(kept)
        raise


def go_back(folder: Path, checkpoint: Checkpoint, history: History) -> None:
    """What is given up stays as a checkpoint too."""
    now = library.read_files(folder)
    try:
        if rewrites := _way_back(folder, now, library.read_files(checkpoint.folder)):
            with kept_before(folder, "going back"):
                history.do(rewrites)
    except TabletopError as error:
        outcome = "Nothing was changed."
        if library.read_files(folder) != now:
            outcome = "Only some files went back. A checkpoint keeps the version as it was."
        raise TabletopError(f"{error}\n\n{outcome}") from error


def _way_back(folder: Path, now: dict[str, bytes], then: dict[str, bytes]) -> list[Rewrite]:
    """Pictures and notes that were added since then stay."""
    newer = [name for name in now if name.lower().endswith(YAML_SUFFIXES) and "/" not in name]
    return [
        Rewrite(folder / name, now.get(name), then.get(name))
        for name in dict.fromkeys([*then, *newer])
        if now.get(name) != then.get(name)
    ]


def delete(checkpoint: Checkpoint) -> None:
    try:
        shutil.rmtree(checkpoint.folder)
    except OSError as error:
        raise TabletopError(f"{checkpoint.folder}: cannot be removed: {cause(error)}") from error

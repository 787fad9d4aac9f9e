"""The folder of saved games."""

import contextlib
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from msgspec import structs

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, replace, write_whole
from tabletop.core.listing import Catalogue
from tabletop.play import save_format
from tabletop.play.match import Match
from tabletop.play.save_files import DELETED, SUFFIX
from tabletop.play.save_files import files as files


@dataclass(frozen=True)
class Entry:
    path: Path
    header: save_format.Header | None
    fault: str = ""


def entry(path: Path) -> Entry:
    try:
        return Entry(path, save_format.read_header(path))
    except TabletopError as error:
        return damaged(path, error)


def damaged(path: Path, error: TabletopError) -> Entry:
    return Entry(path, None, str(error).removeprefix(f"{path}: "))


def new_path(game: str) -> Path:
    return paths.saves() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}{SUFFIX}"


def write(path: Path, match: Match, name: str) -> None:
    """A named save: playing on from it leaves it as it is."""
    write_whole(path, save_format.encode(match, name, kept=True))


def rename(path: Path, name: str, catalogue: Catalogue) -> None:
    header, match = save_format.read(path, catalogue)
    amended = structs.replace(
        header,
        tabletop_save=save_format.FORMAT,
        winners=match.outcome.winners if match.outcome else None,
        name=name,
    )
    before = path.stat()
    write_whole(path, save_format.Encoder().encode(amended, match.edition.content, match.steps))
    with contextlib.suppress(OSError):  # this should not move it up the list
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    _move(path, _deleted(path))


def restore(path: Path) -> None:
    _move(_deleted(path), path)


def _deleted(path: Path) -> Path:
    return path.parent / DELETED / path.name


def _move(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(exist_ok=True)
        replace(source, target)
    except OSError as error:
        raise TabletopError(f"{source}: cannot be moved: {cause(error)}") from error

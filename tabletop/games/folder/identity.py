"""The id of a designer's own game, by which its versions, saves and records are kept.

A copy holds all the same words, so the files cannot give one. Among the user's games, a hidden
note in the folder keeps it through a renaming. Any other folder is known by where it is.
"""

import contextlib
import hashlib
import os
import re
from pathlib import Path

import msgspec

from tabletop import paths
from tabletop.content.folders import folders_in
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.listing import is_own_id

_NOTE = ".tabletop-game"


class _Note(msgspec.Struct, frozen=True):
    """A copy's note still describes the original."""

    id: str
    folder: str  # a digest of the name that it had, which outlasts a move to another disk
    inode: str = ""  # which outlasts a renaming


def own_id(folder: Path) -> str:
    place = Path(os.path.realpath(folder))
    # A game whose note cannot be read or begun goes by its place for now, and nothing is written.
    with contextlib.suppress(OSError, TabletopError):
        place = _as_spelt_on_disk(place)
        if place.is_dir() and place.parent.samefile(paths.own_games()):
            return _noted_id(place)
    return _id(place.name, _digest(str(place)))


def _as_spelt_on_disk(folder: Path) -> Path:
    """Most disks answer to a name in any case."""
    entries = folders_in(folder.parent)
    if folder in entries:
        return folder
    return next((it for it in entries if not it.is_symlink() and it.samefile(folder)), folder)


def _noted_id(folder: Path) -> str:
    note = _note_in(folder)
    if note and note == _note_for(folder, note.id):
        return note.id
    if note and not _is_a_copy(folder, note):
        with contextlib.suppress(TabletopError):  # the old note still gives the id
            _write_note(folder, note.id)
        return note.id
    game_id = _id(folder.name, os.urandom(4).hex())
    _write_note(folder, game_id)
    return game_id


def _is_a_copy(folder: Path, note: _Note) -> bool:
    """Whether another folder has a better claim to its id."""
    claim = _claim(folder, note)
    for other in folders_in(folder.parent):
        try:
            theirs = _note_in(other)
        except OSError:
            if any(claim):
                continue
            raise  # that one may be the original
        if theirs and theirs.id == note.id and _claim(other, theirs) > claim:
            return True
    return False


def _claim(folder: Path, note: _Note) -> tuple[bool, bool]:
    now = _note_for(folder, note.id)
    return bool(note.inode) and note.inode == now.inode, note.folder == now.folder


def _note_for(folder: Path, game_id: str) -> _Note:
    return _Note(game_id, _digest(folder.name), str(folder.stat().st_ino or ""))


def _write_note(folder: Path, game_id: str) -> None:
    write_whole(folder / _NOTE, msgspec.json.encode(_note_for(folder, game_id)))


def _note_in(folder: Path) -> _Note | None:
    """None if it is missing or spoilt. Raises OSError if it cannot be read."""
    try:
        note = msgspec.json.decode((folder / _NOTE).read_bytes(), type=_Note)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
        return None
    return note if is_own_id(note.id) else None


def _id(name: str, mark: str) -> str:
    return "-".join(["own", *re.findall("[a-z0-9]+", name.lower()[:24]), mark])


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:8]

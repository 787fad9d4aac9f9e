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
    id: str
    folder: str  # a digest of the name that it had. A copy's note still names the original


def own_id(folder: Path) -> str:
    place = Path(os.path.realpath(folder))
    if place.parent == Path(os.path.realpath(paths.own_games())) and place.is_dir():
        with contextlib.suppress(TabletopError):  # one that cannot be written goes by its place
            return _noted_id(place)
    return _id(place.name, _digest(str(place)))


def _noted_id(folder: Path) -> str:
    note = _note_in(folder)
    if note and note.folder == _digest(folder.name):
        return note.id
    is_renamed = note is not None and not _is_held(note.id, folder.parent)
    game_id = note.id if note and is_renamed else _id(folder.name, os.urandom(4).hex())
    write_whole(folder / _NOTE, msgspec.json.encode(_Note(game_id, _digest(folder.name))))
    return game_id


def _is_held(game_id: str, shelf: Path) -> bool:
    return any(_note_in(it) == _Note(game_id, _digest(it.name)) for it in folders_in(shelf))


def _note_in(folder: Path) -> _Note | None:
    try:
        note = msgspec.json.decode((folder / _NOTE).read_bytes(), type=_Note)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return None
    return note if is_own_id(note.id) else None


def _id(name: str, mark: str) -> str:
    return "-".join(["own", *re.findall("[a-z0-9]+", name.lower()[:24]), mark])


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:8]

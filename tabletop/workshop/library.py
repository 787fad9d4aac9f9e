"""A designer's own versions of the games: folders in the user's data.

A version's name is its folder's name, so the file manager and the app always agree.
"""

import contextlib
import itertools
import re
import shutil
import unicodedata
import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec import inspect

from tabletop import paths
from tabletop.content.documents import read_document
from tabletop.content.folders import (
    MAX_FILES,
    content_file,
    folders_in,
    holds_content,
    version_files,
)
from tabletop.content.header import game_named_in
from tabletop.content.json_schema import schema_files, schema_line
from tabletop.content.unused import visible_files
from tabletop.content.variants import variant_folders
from tabletop.core.declared import fields_of
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, replace
from tabletop.core.game import AnyGame

Files = Mapping[str, bytes]  # by name, from the version's folder down

ORIGINAL = "Original"
MAX_NAME = 40

# Of the shipped content. These are read from there, whatever version is played.
_NOT_COPIED = ("rules.md", "tutorials.yaml", "cookbook.yaml", "puzzles.yaml", "variants/")
# What any of the systems refuses in a file's name, since versions travel between them.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)( *\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Version:
    name: str
    folder: Path


def versions(game_id: str) -> list[Version]:
    """By name, and sound or not. It loads no game."""
    # A folder put straight into `content/` counts too, for the game that it names.
    loose = [each for each in folders_in(paths.user_content()) if game_named_in(each) == game_id]
    shelved = filter(holds_content, folders_in(_shelf(game_id)))
    found = [Version(folder.name, folder) for folder in (*shelved, *loose)]
    return sorted(found, key=lambda version: version.name.casefold())


def variants(game: AnyGame) -> list[Version]:
    """The shipped ones, under their titles."""
    header = next(each.type for each in fields_of(game.content_type) if each.name == "game")
    return [
        Version(_title(folder, header), folder)
        for folder in variant_folders(game.listing.id).values()
    ]


def _title(folder: Path, header: inspect.Type) -> str:
    return str(read_document(content_file(folder, "game"), header, may_vary=True).value.title)


def make(
    game: AnyGame, name: str, source: Path | None = None, changed: Files | None = None
) -> Version:
    """A copy of another version's folder, or of the shipped content, with some files changed."""
    name = checked_name(game.listing.id, name)
    return add(game, name, {**_editable_files(game, source), **(changed or {})})


def add(game: AnyGame, name: str, files: Mapping[str, bytes]) -> Version:
    """Shelves these files as a version, whole or not at all, with a number if the name is taken."""
    folder = _shelf(game.listing.id) / free_name(game.listing.id, name)
    return put_whole(folder, {**files, **schema_files(game)})


def put_whole(folder: Path, files: Files) -> Version:
    """As a new folder, which appears with all of them or not at all."""
    unfinished = folder.with_name(f".{uuid.uuid4().hex}")
    try:
        with _reported(folder, "written"):
            _write(unfinished, files)
            replace(unfinished, folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
    return Version(folder.name, folder)


def copy_to(
    game: AnyGame, folder: Path, source: Path | None = None, changed: Files | None = None
) -> None:
    """Like `make`, into a new or empty folder anywhere."""
    files = {**_editable_files(game, source), **(changed or {}), **schema_files(game)}
    check_free(folder)
    try:
        with _reported(folder, "written"):
            _write(folder, files)
    except BaseException:  # so that it is free for another try
        for each in folders_in(folder):
            shutil.rmtree(each, ignore_errors=True)
        for name in files:
            with contextlib.suppress(OSError):
                (folder / name).unlink()
        raise


def check_free(folder: Path) -> None:
    with _reported(folder, "written"):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise TabletopError(f"{folder}: is already in use; name a new or empty folder")


def rename(game_id: str, version: Version, name: str) -> Version:
    name = checked_name(game_id, name, version)
    return _moved(version, version.folder.with_name(name), "renamed")


def delete(game_id: str, version: Version) -> Version:
    """Nothing is erased. `restore` takes what this returns, or one of `deleted`."""
    numbers = [int(each.folder.parent.name) for each in deleted(game_id)]
    place = _bin(game_id) / str(max(numbers, default=0) + 1) / version.name
    return _moved(version, place, "deleted")


def deleted(game_id: str) -> list[Version]:
    """The most recent first."""
    places = [each for each in folders_in(_bin(game_id)) if each.name.isdecimal()]
    places.sort(key=lambda place: -int(place.name))
    return [Version(folder.name, folder) for place in places for folder in folders_in(place)]


def restore(game_id: str, version: Version) -> Version:
    restored = _moved(version, _shelf(game_id) / free_name(game_id, version.name), "restored")
    with contextlib.suppress(OSError):
        version.folder.parent.rmdir()
    return restored


def checked_name(game_id: str, typed: str, renamed: Version | None = None) -> str:
    """The name, tidied. Raises the reason why a version cannot have it."""
    name = tidy_name(typed)
    if name.casefold() in _taken(game_id, renamed):
        raise TabletopError(f"There is already a version called {name}.")
    return name


def tidy_name(typed: str) -> str:
    """Raises the reason why no folder or file can have it."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if all(unicodedata.category(letter)[0] in "CZM" for letter in name):
        raise TabletopError("Type a name.")
    if _FORBIDDEN.search(name):
        raise TabletopError('A name cannot hold any of < > : " / \\ | ? *')
    if name.strip(".") != name:
        raise TabletopError("A name cannot start or end with a full stop.")
    if len(name) > MAX_NAME:
        raise TabletopError(f"A name has at most {MAX_NAME} letters.")
    if _DEVICE.fullmatch(name):
        raise TabletopError(f"Windows keeps the name {name} for itself. Choose another.")
    return name


def free_name(game_id: str, wish: str = "My version") -> str:
    """As near to the wish as a new version's name can be."""
    return unused_name(wish, _taken(game_id))


def unused_name(wish: str, others: Iterable[str]) -> str:
    """One that any system can give to a folder."""
    stem = " ".join(_FORBIDDEN.sub(" ", wish).split())[: MAX_NAME - 4].strip(". ")
    if not stem or _DEVICE.fullmatch(stem):
        stem = "My version"
    taken = {name.casefold() for name in others}
    names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(name for name in names if name.casefold() not in taken)


def read_files(folder: Path, most_bytes: int | None = None) -> dict[str, bytes]:
    """A version's content, art and notes."""
    return _read(folder, version_files(folder), most_bytes)


def _read(folder: Path, names: Iterable[str], most_bytes: int | None = None) -> dict[str, bytes]:
    """A link that leads out of the folder is left behind."""
    with _reported(folder, "read"):
        root = folder.resolve()
        files = {name: root / name for name in names}
        files = {
            name: file
            for name, file in files.items()
            if file.is_file() and file.resolve().is_relative_to(root)
        }
        if most_bytes and sum(file.stat().st_size for file in files.values()) > most_bytes:
            raise TabletopError(f"{folder.name} is over the limit of {most_bytes:,} bytes.")
        return {name: file.read_bytes() for name, file in files.items()}


def _editable_files(game: AnyGame, source: Path | None) -> dict[str, bytes]:
    if source and source.resolve() != game.listing.content.resolve():
        if len(names := visible_files(source)) >= MAX_FILES:
            raise TabletopError(f"{source.name} has reached the limit of {MAX_FILES:,} files.")
        return _read(source, names)
    files = read_files(game.listing.content)
    if game.listing.is_folder and not game.listing.is_own:
        for each in fields_of(game.content_type):
            if (name := f"{each.name}.yaml") in files:
                files[name] = schema_line(each.name) + files[name]
    return {name: data for name, data in files.items() if not name.startswith(_NOT_COPIED)}


def _shelf(game_id: str) -> Path:
    return paths.user_content() / game_id


def _bin(game_id: str) -> Path:
    return paths.home() / "deleted" / game_id


def _taken(game_id: str, but: Version | None = None) -> set[str]:
    folders = {*folders_in(_shelf(game_id)), *(each.folder for each in versions(game_id))}
    names = [folder.name for folder in folders if not but or folder != but.folder]
    return {name.casefold() for name in (ORIGINAL, *names)}


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _moved(version: Version, folder: Path, verb: str) -> Version:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        replace(version.folder, folder)
    except OSError as error:
        raise TabletopError(
            f"{version.name} cannot be {verb}: {cause(error)}. "
            "Close any program that has its folder open, and try again."
        ) from error
    return Version(folder.name, folder)


@contextlib.contextmanager
def _reported(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TabletopError(f"{path}: cannot be {verb}: {cause(error)}") from error

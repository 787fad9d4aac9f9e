"""A version as one zip to send, and taking in a zip or a folder from someone else."""

import contextlib
import io
import itertools
import re
import stat
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from tabletop import paths
from tabletop.content.faults import ContentError, shortened
from tabletop.content.folders import (
    MAX_FILES,
    YAML_SUFFIXES,
    belongs_in_version,
    holds_content,
    version_files,
)
from tabletop.content.header import listing_for
from tabletop.content.json_schema import schema_files
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole
from tabletop.core.game import AnyGame
from tabletop.core.listing import Catalogue, Listing
from tabletop.workshop import library
from tabletop.workshop.library import Version

MAX_VERSION_BYTES = 200_000_000  # packed or unpacked

_GAME_FILES = {"game" + suffix for suffix in YAML_SUFFIXES}
_ESCAPES = re.compile(r"^/|:|(^|/)\.\.[. ]*(/|$)")
_HAS_UTF8_NAME = 0x800


def export(game: AnyGame, version: Version) -> Path:
    """Writes the zip among the user's documents, and never over an earlier one."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (_folder_files(version.folder) | schema_files(game)).items():
            try:
                archive.writestr(f"{version.name}/{name}", data)
            except UnicodeEncodeError:
                raise TabletopError(f"{name!a} has a name that a zip cannot hold.") from None
    stem = f"{game.listing.title} - {version.name}"
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    target = next(
        file for each in stems if not (file := paths.documents() / f"{each}.zip").exists()
    )
    write_whole(target, packed.getvalue())
    return target


def is_importable(path: Path) -> bool:
    return path.is_dir() or path.name.lower().endswith((".zip", *YAML_SUFFIXES))


def import_version(path: Path, catalogue: Catalogue) -> tuple[Listing, Version]:
    """Takes a zip, a folder, or a content file for its folder. Faults come along, to be mended."""
    if path.name.lower().endswith(YAML_SUFFIXES) and not path.is_dir():
        path = path.parent
    if path.is_dir():
        folder = path
        if not holds_content(path):
            folder = path / _root(version_files(path), path.name)
        for listing in catalogue.values():
            for version in library.versions(listing.id):
                if version.folder.resolve() == folder.resolve():
                    return listing, version
        name, files = folder.resolve().name, _folder_files(folder)
    else:
        name, files = _zip_files(path)
    listing = _listing(files, path.name, catalogue)
    return listing, library.add(listing.load(), name, files)


def _folder_files(folder: Path) -> dict[str, bytes]:
    _check_count(len(version_files(folder)), folder.name)
    return library.read_files(folder, MAX_VERSION_BYTES)


def _check_count(count: int, title: str) -> None:
    if count > MAX_FILES:
        raise TabletopError(f"{title} is over the limit of {MAX_FILES:,} files.")


def _zip_files(path: Path) -> tuple[str, dict[str, bytes]]:
    too_large = TabletopError(f"{path.name} is over the limit of {MAX_VERSION_BYTES:,} bytes.")
    try:
        if path.stat().st_size > MAX_VERSION_BYTES:
            raise too_large
        with zipfile.ZipFile(path) as archive:
            _check_count(len(archive.infolist()), path.name)
            entries = {_entry_name(entry, path): entry for entry in archive.infolist()}
            if sum(entry.file_size for entry in entries.values()) > MAX_VERSION_BYTES:
                raise too_large
            names = list(filter(belongs_in_version, entries))
            root = _root(names, path.name)
            files = {
                PurePosixPath(name).relative_to(root).as_posix(): _unpacked(archive, entries[name])
                for name in names
                if PurePosixPath(name).is_relative_to(root)
            }
    except OSError as error:
        raise TabletopError(f"{path.name} cannot be read: {cause(error)}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise TabletopError(f"{path.name} is damaged, or not a zip. Ask for it again.") from None
    return root.name or path.stem, files


def _entry_name(entry: zipfile.ZipInfo, path: Path) -> str:
    name = entry.filename
    if not entry.flag_bits & _HAS_UTF8_NAME:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    if _ESCAPES.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
        raise TabletopError(f"{path.name} holds {shortened(name)}, which leads out of its folder.")
    if entry.flag_bits & 1:
        raise TabletopError(f"{path.name} has a password. Unpack it, and drop the folder here.")
    # Only these two kinds can be unpacked a bounded piece at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise TabletopError(f"{path.name} is an unusual zip. Unpack it, and drop the folder here.")
    return name


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _root(names: list[str], title: str) -> PurePosixPath:
    """The one outermost folder that holds a game.yaml."""
    roots = {file.parent for file in map(PurePosixPath, names) if file.name.lower() in _GAME_FILES}
    outermost = [root for root in roots if roots.isdisjoint(root.parents)]
    if not outermost:
        raise TabletopError(f"{title} holds no game.yaml, so it is not a version of a game.")
    if len(outermost) > 1:
        raise TabletopError(f"{title} holds {len(outermost)} versions. Drop one at a time.")
    return outermost[0]


def _listing(files: dict[str, bytes], title: str, catalogue: Catalogue) -> Listing:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name in filter(lambda name: name.lower() in _GAME_FILES, files):
                (Path(scratch) / name).write_bytes(files[name])
            return listing_for(Path(scratch), catalogue)
    except ContentError as error:
        place, message = error.faults[0].place, error.faults[0].message
        raise TabletopError(f"{title}: {place.file.name}, line {place.line}: {message}") from None
    except OSError as error:
        raise TabletopError(f"{title} cannot be unpacked: {cause(error)}.") from error

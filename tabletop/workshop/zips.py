"""The files of a version in a zip, whatever packed it."""

import contextlib
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tabletop.content import decoding
from tabletop.content.faults import ContentError, shortened
from tabletop.content.folders import MAX_DEPTH, MAX_FILES, YAML_SUFFIXES, belongs_in_version
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause

MAX_VERSION_BYTES = 200_000_000  # unpacked
GAME_FILES = {"game" + suffix for suffix in YAML_SUFFIXES}

_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$)")
_HAS_UTF8_NAME = 0x800
# Windows writes names in the code page of its language, and does not say which that is.
_CODE_PAGES = [
    f"cp{number}"
    for number in (437, 850, 852, 866, 857, 737, 775, 862, 720, 874, 932, 936, 949, 950, 1258)
]


class Unpacked(NamedTuple):
    name: str
    files: dict[str, bytes]
    notes: list[str]


def read_zip(path: Path) -> Unpacked:
    try:
        # Packing adds a little to what cannot be compressed, and other files may come along.
        check_size(path.stat().st_size // 2, path.name)
        with zipfile.ZipFile(path) as archive:
            entries = {_entry_name(entry, path): entry for entry in archive.infolist()}
            names = list(filter(belongs_in_version, entries))
            check_count(len(names), path.name)
            check_size(sum(entries[name].file_size for name in names), path.name)
            _check_depth(names, MAX_DEPTH * 2, path.name)
            files = {name: _unpacked(archive, entries[name]) for name in names}
    except OSError as error:
        raise TabletopError(f"{path.name} cannot be read: {cause(error)}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise TabletopError(f"{path.name} is damaged, or not a zip. Ask for it again.") from None
    files, notes = _with_decoded_names(files, [n for n in names if _is_unmarked(entries[n], n)])
    root = root_of(files, path.name)
    files = {
        PurePosixPath(name).relative_to(root).as_posix(): data
        for name, data in files.items()
        if PurePosixPath(name).is_relative_to(root)
    }
    _check_depth(files, MAX_DEPTH, path.name)
    return Unpacked(root.name or path.stem, files, notes)


def root_of(names: Iterable[str], title: str) -> PurePosixPath:
    """The one outermost folder that holds a game.yaml."""
    roots = {file.parent for file in map(PurePosixPath, names) if file.name.lower() in GAME_FILES}
    outermost = [root for root in roots if roots.isdisjoint(root.parents)]
    if not outermost:
        raise TabletopError(f"{title} holds no game.yaml, so it is not a version of a game.")
    if len(outermost) > 1:
        raise TabletopError(f"{title} holds {len(outermost)} versions. Drop one at a time.")
    return outermost[0]


def check_count(count: int, title: str) -> None:
    if count > MAX_FILES:
        raise TabletopError(f"{title} is over the limit of {MAX_FILES:,} files.")


def check_size(size: int, title: str) -> None:
    if size > MAX_VERSION_BYTES:
        raise TabletopError(f"{title} is over the limit of {MAX_VERSION_BYTES:,} bytes.")


def _check_depth(names: Iterable[str], most: int, title: str) -> None:
    if any(name.count("/") > most for name in names):
        raise TabletopError(f"{title} has folders nested past the limit of {MAX_DEPTH} levels.")


def _entry_name(entry: zipfile.ZipInfo, path: Path) -> str:
    name = _stored_name(entry)
    if not entry.flag_bits & _HAS_UTF8_NAME:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    if _ESCAPES.search(name.replace("\\", "/")) or stat.S_ISLNK(entry.external_attr >> 16):
        raise TabletopError(f"{path.name} holds {shortened(name)}, which leads out of its folder.")
    if entry.flag_bits & 1:
        raise TabletopError(f"{path.name} has a password. Unpack it, and drop the folder here.")
    # Only these two kinds can be unpacked a bounded piece at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise TabletopError(f"{path.name} is an unusual zip. Unpack it, and drop the folder here.")
    # In Japanese and Chinese code pages, the byte of a backslash may be half of a letter.
    return name if _is_unmarked(entry, name) else name.replace("\\", "/")


def _stored_name(entry: zipfile.ZipInfo) -> str:
    """In `filename`, Windows has turned each byte of a backslash into a slash."""
    return entry.orig_filename.partition("\0")[0]


def _is_unmarked(entry: zipfile.ZipInfo, name: str) -> bool:
    return not (entry.flag_bits & _HAS_UTF8_NAME or name.isascii()) and name == _stored_name(entry)


def _with_decoded_names(
    files: dict[str, bytes], unmarked: list[str]
) -> tuple[dict[str, bytes], list[str]]:
    """Takes the code page in which the pictures have the names that the YAML gives them."""
    if not unmarked:
        return files, []
    yamls = (name for name in files if name.lower().endswith(YAML_SUFFIXES))
    text = "".join(_text(name, files[name]) for name in yamls).casefold()

    def decoded(name: str, page: str) -> str:
        return name.encode("cp437").decode(page, "replace").replace("\\", "/")

    def matches(page: str) -> int:
        parts = {part for name in unmarked for part in decoded(name, page).split("/")}
        named = (part for part in parts if not part.isascii() and "\ufffd" not in part)
        return sum(part.casefold() in text for part in named)

    page = max(_CODE_PAGES, key=matches)
    names = {name: decoded(name, page) for name in unmarked}
    note = (
        "This zip does not say which alphabet its names are in, so some may be garbled. "
        "If art is missing, ask for a zip made with Export."
    )
    renamed = {names.get(name, name): data for name, data in files.items()}
    renamed = {name: data for name, data in renamed.items() if belongs_in_version(name)}
    return renamed, [] if matches(page) else [note]


def _text(name: str, data: bytes) -> str:
    """Nothing, unless its letters are sure. The loader tells what is wrong with the file."""
    try:
        text, _, is_guess = decoding.decoded(Path(name), data)
    except ContentError:
        return ""
    return "" if is_guess else text


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)

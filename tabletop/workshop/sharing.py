"""A version as one zip to send, and taking in a zip or a folder from someone else."""

import io
import itertools
import tempfile
import unicodedata
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tabletop import paths
from tabletop.content.faults import ContentError, shortened
from tabletop.content.folders import (
    YAML_SUFFIXES,
    belongs_in_version,
    holds_content,
    portable_name,
    version_files,
)
from tabletop.content.header import is_whole_game, listing_for
from tabletop.content.json_schema import schema_files
from tabletop.content.unused import visible_files
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole
from tabletop.core.game import AnyGame
from tabletop.core.listing import Catalogue, Listing
from tabletop.core.wording import say
from tabletop.workshop import library, new_games, zips
from tabletop.workshop.checkpoints import checkpoints
from tabletop.workshop.library import Version

_RULES_TEXT = "rules.md"
_MOST_NOTES = 4
_MOST_NAMED = 6


class Imported(NamedTuple):
    listing: Listing
    version: Version  # or the folder of a game of one's own
    notes: list[str]  # what had to be changed or guessed, as sentences


def export(game: AnyGame, version: Version) -> Path:
    """Writes the zip among the user's documents, and never over an earlier one.

    What import would refuse is refused here, while its designer can mend it.
    """
    files, _ = _portable(_folder_files(version.folder))
    if not any(name.lower() in zips.GAME_FILES for name in files):
        template = "{name} cannot be packed: there is no game.yaml in {folder}. Has it been moved?"
        raise TabletopError(say(template, name=version.name, folder=str(version.folder)))
    listing = game.listing
    is_the_game = version.folder.resolve() == listing.content.resolve()
    title = version.name if is_the_game else f"{listing.title} - {version.name}"
    if listing.is_folder:  # it arrives as a game, so it takes the words of its rules page along
        words = library.read_files(listing.content).get(_RULES_TEXT)
        files = ({_RULES_TEXT: words} if words else {}) | files
    else:
        _listing(files, version.name, {listing.id: listing}, may_be_whole=False)
    root = portable_name(title if listing.is_folder else version.name)
    if not belongs_in_version(f"{root}/game.yaml"):
        root = game.listing.id
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (files | schema_files(game)).items():
            archive.writestr(f"{root}/{name}", data)
    stem = portable_name(title)
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    target = next(
        file for each in stems if not (file := paths.documents() / f"{each}.zip").exists()
    )
    write_whole(target, packed.getvalue())
    return target


def left_out(version: Version) -> str:
    """A sentence on what `export` does not pack. Empty if it packs all."""
    packed = _folder_files(version.folder)
    names = [it for it in visible_files(version.folder) if it not in packed]
    names = [shortened(it) for it in names if not it.startswith("schemas/")]
    if len(names) > _MOST_NAMED:
        more = say("{count} more files", count=len(names) - _MOST_NAMED + 1)
        names[_MOST_NAMED - 1 :] = [more]
    names += ["your checkpoints"] * bool(checkpoints(version.folder))
    template = "Left out: {names}. Only the YAML, pictures and notes in its own folder are packed."
    return say(template, names=names) if names else ""


def is_importable(path: Path) -> bool:
    return path.is_dir() or path.name.lower().endswith((".zip", *YAML_SUFFIXES))


def import_version(path: Path, catalogue: Catalogue) -> Imported:
    """Takes a zip, a folder, or a content file for its folder. Faults come along, to be mended."""
    if path.name.lower().endswith(YAML_SUFFIXES) and not path.is_dir():
        path = path.parent
    if path.is_dir():
        folder = path
        if not holds_content(path):
            folder = path / zips.root_of(version_files(path), path.name)
        for listing in catalogue.values():
            for version in library.versions(listing.id):
                if version.folder.resolve() == folder.resolve():
                    return Imported(listing, version, [])
        unpacked = zips.Unpacked(folder.resolve().name, _folder_files(folder), [])
    else:
        unpacked = zips.read_zip(path)
    files, renamings = _portable(unpacked.files)
    if named := _listing(files, path.name, catalogue):
        listing = named
        version = library.add(listing.load(), unpacked.name, files)
    else:
        folder = paths.own_games() / new_games.free_name(unpacked.name)
        version = library.put_whole(folder, files)
        listing = catalogue.in_folder(folder)
        for name, data in schema_files(listing.load()).items():
            write_whole(folder / name, data)
    return Imported(listing, version, unpacked.notes + renamings)


def _folder_files(folder: Path) -> dict[str, bytes]:
    zips.check_count(len(version_files(folder)), folder.name)
    return library.read_files(folder, zips.MAX_VERSION_BYTES)


def _portable(files: dict[str, bytes]) -> tuple[dict[str, bytes], list[str]]:
    """Under names that every system can hold side by side, with a note of each new name."""
    renamed: dict[str, bytes] = {}
    taken: set[str] = set()
    notes = []
    for name in sorted(files, key=lambda name: portable_name(name) != name):
        wish = PurePosixPath(portable_name(name))
        numbered = (wish.with_stem(f"{wish.stem} {number}") for number in itertools.count(2))
        options = map(str, itertools.chain([wish], numbered))
        free = next(each for each in options if each.casefold() not in taken)
        taken.add(free.casefold())
        renamed[free] = files[name]
        if free != unicodedata.normalize("NFC", name):
            notes.append(
                f"{shortened(name)} is now {shortened(free)}, so that Windows can hold it."
            )
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [f"{len(notes) - _MOST_NOTES + 1} more files have new names."]
    return renamed, notes


def _listing(
    files: dict[str, bytes], title: str, catalogue: Mapping[str, Listing], may_be_whole: bool = True
) -> Listing | None:
    """None for a game whose rules are all in these files."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name in filter(lambda name: name.lower() in zips.GAME_FILES, files):
                (Path(scratch) / name).write_bytes(files[name])
            return (
                None
                if may_be_whole and is_whole_game(Path(scratch))
                else listing_for(Path(scratch), catalogue)
            )
    except ContentError as error:
        place, message = error.faults[0].place, error.faults[0].message
        raise TabletopError(f"{title}: {place.file.name}, line {place.line}: {message}") from None
    except OSError as error:
        raise TabletopError(f"{title} cannot be unpacked: {cause(error)}.") from error

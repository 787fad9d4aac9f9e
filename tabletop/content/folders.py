"""Finding content files in a folder, however their names were saved."""

import itertools
import os
import re
import unicodedata
from pathlib import Path, PurePosixPath

from tabletop.content.faults import Place, refusal
from tabletop.core.files import cause

# Notepad adds .txt to a name unless it is told not to.
YAML_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".jpe", ".webp")
NOTE_SUFFIXES = (".txt", ".md")
MAX_FILES = 2000
MAX_DEPTH = 20  # of folders in folders


def content_file(folder: Path, name: str) -> Path:
    usual = Place(folder / f"{name}.yaml")
    try:
        if folder.is_file():
            raise refusal(Place(folder), "this is a file; give the game's folder")
        found = files_named(folder, name)
    except FileNotFoundError:
        raise refusal(usual, "there is no such folder") from None
    except OSError as error:
        raise refusal(usual, f"the folder cannot be read: {cause(error)}") from error
    if not found:
        raise refusal(usual, "this file is missing; copy it from the original game")
    if len(found) > 1:
        raise refusal(Place(found[1]), f"{found[0].name} is here too; keep only one of them")
    return found[0]


def files_named(folder: Path, name: str) -> list[Path]:
    names = {name + suffix for suffix in YAML_SUFFIXES}
    return sorted(file for file in folder.iterdir() if file.name.lower() in names)


def holds_content(folder: Path) -> bool:
    """Any one file will do, so that a version which has lost game.yaml is told so."""
    try:
        return any(files_named(folder, name) for name in ("game", "cards", "board"))
    except OSError:
        return False


def game_folder(given: Path) -> Path | None:
    """A folder that holds content, given as itself or as one of its YAML files."""
    is_yaml = given.name.lower().endswith(YAML_SUFFIXES) and os.path.isfile(given)  # noqa: PTH113
    folder = given.parent if is_yaml else given
    return folder if holds_content(folder) else None


def folders_in(parent: Path) -> list[Path]:
    """All but hidden ones, and none if the parent cannot be read."""
    try:
        return sorted(each for each in parent.iterdir() if each.is_dir() and each.name[0] != ".")
    except OSError:
        return []


def belongs_in_version(name: str) -> bool:
    """Content, art and notes do. Programs, hidden files and editors' backups do not."""
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
    return not is_hidden and name.lower().endswith(YAML_SUFFIXES + ART_SUFFIXES + NOTE_SUFFIXES)


def portable_name(name: str) -> str:
    """A name with `/`, as Windows, macOS and Linux can all hold it."""
    from pathvalidate import sanitize_filename

    name = unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "_", name))
    parts = PurePosixPath(name).parts
    return "/".join(sanitize_filename(part, "_", platform="universal") or "_" for part in parts)


def version_files(folder: Path) -> list[str]:
    """Names from the folder down, with `/`. The search stops once it is past `MAX_FILES`."""
    names: list[str] = []
    for parent, folders, files in itertools.islice(os.walk(folder), MAX_FILES):
        inside = Path(parent).relative_to(folder)
        is_deepest = len(inside.parts) == MAX_DEPTH
        folders[:] = sorted(name for name in folders if not (is_deepest or name.startswith(".")))
        names += filter(belongs_in_version, ((inside / name).as_posix() for name in sorted(files)))
        if len(names) > MAX_FILES:
            break
    return names

"""Finding the picture that `art:` names, and whether it can be drawn."""

import re
import unicodedata
from pathlib import Path, PurePosixPath

from tabletop.content.folders import ART_SUFFIXES, portable_name, version_files
from tabletop.content.pictures.results import Verdict
from tabletop.core.wording import nearest


def art_verdict(file: Path) -> Verdict:
    if file.suffix.lower() not in ART_SUFFIXES:
        return Verdict("is not an SVG, PNG, JPEG or WebP; save it as one of those")
    # Most content has no art of its own, and starts sooner without this.
    from tabletop.content.pictures.store import STORE

    return STORE.verdict(file) or Verdict()


def find_art(folder: Path, name: str) -> tuple[str, Verdict]:
    """The name as the folder spells it, and what is wrong with the picture."""
    name = name.strip().replace("\\", "/")
    outside = Verdict("is outside this game's folder; copy the picture in, and give its name alone")
    if re.match("/|~/|[A-Za-z]+:/", name):
        return name, outside
    try:
        root = folder.resolve()
        if not _is_inside(root, name):
            same = _namesake(root, name)
            if same and _is_inside(root, same):
                return same, art_verdict(root / same)
            if not (root / (same or name)).resolve().is_relative_to(root):
                return name, outside
            return name, _missing(root, name)
    except (OSError, ValueError, RuntimeError):
        return name, Verdict("is not a name that a file can have")
    return name, art_verdict(root / name)


def _is_inside(root: Path, name: str) -> bool:
    return (root / name).is_file() and (root / name).resolve().is_relative_to(root)


def _pictures_in(root: Path) -> list[str]:
    return [each for each in version_files(root) if each.lower().endswith(ART_SUFFIXES)]


def _namesake(root: Path, name: str) -> str | None:
    """The picture as another system spells it, or as an import has renamed it."""
    if ".." in PurePosixPath(name).parts:
        return None
    spellings = {_spelling(each): each for each in reversed(_pictures_in(root))}
    return spellings.get(_spelling(name)) or spellings.get(_spelling(portable_name(name)))


def _missing(root: Path, name: str) -> Verdict:
    pictures = _pictures_in(root)
    by_stem = (each for each in pictures if Path(each).stem == Path(name).stem)
    if guess := next(by_stem, None) or nearest(name, pictures):
        return Verdict(f"is not in this game's folder; did you mean {guess}?")
    return Verdict("is not in this game's folder; copy the picture into it")


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(name).as_posix()).casefold()

"""Pictures that a designer drops on a version."""

import itertools
from pathlib import Path, PurePosixPath

from tabletop.content.folders import ART_SUFFIXES, portable_name, version_files
from tabletop.workshop.writing import Rewrite, bytes_in

_FOLDER = "art"


def is_picture(file: Path) -> bool:
    return file.suffix.lower() in ART_SUFFIXES


def pictures_in(folder: Path) -> list[str]:
    return [name for name in version_files(folder) if name.lower().endswith(ART_SUFFIXES)]


def copied_in(folder: Path, file: Path) -> tuple[str, list[Rewrite]]:
    """Its name in the version, and what puts it there. It never replaces another picture."""
    inside = {(folder / name).resolve(): name for name in pictures_in(folder)}
    if own := inside.get(file.resolve()):
        return own, []
    data, wish = bytes_in(file), PurePosixPath(portable_name(file.name.lstrip(".")))
    taken = {name.casefold(): name for name in inside.values()}
    for number in itertools.count(1):
        name = f"{_FOLDER}/{wish.stem}{f' {number}' * (number > 1)}{wish.suffix}"
        same = taken.get(name.casefold())
        if same is None:
            break
        if bytes_in(folder / same) == data:
            return same, []
    return name, [Rewrite(folder / name, None, data)]

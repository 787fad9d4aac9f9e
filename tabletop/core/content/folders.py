"""Internal. Finding content files in a folder, however their names were saved."""

from pathlib import Path

from tabletop.core.content.faults import Place, refusal
from tabletop.core.files import cause

# Notepad adds .txt to a name unless it is told not to.
YAML_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")


def content_file(folder: Path, name: str) -> Path:
    usual = Place(folder / f"{name}.yaml")
    try:
        found = files_named(folder, name)
    except FileNotFoundError:
        raise refusal(usual, "there is no such folder") from None
    except NotADirectoryError:
        raise refusal(Place(folder), "this is a file; give the game's folder") from None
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


def holds_a_game(folder: Path) -> bool:
    try:
        return bool(files_named(folder, "game"))
    except OSError:
        return False

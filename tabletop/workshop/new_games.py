"""Beginning a game of one's own: a blank one, or a copy of a starter."""

import json
import re
from pathlib import Path

from tabletop import paths
from tabletop.content.folders import folders_in
from tabletop.core.errors import TabletopError
from tabletop.core.listing import Catalogue, Listing
from tabletop.workshop import library

_BLANK = Path(__file__).parent / "blank_game"
_TITLE = re.compile(rb"^title:[^\r\n]*", re.MULTILINE)


def write_game(
    catalogue: Catalogue, folder: Path, starter: Listing | None, title: str | None = None
) -> Listing:
    """Into a new or empty folder. With no title, a copy keeps the starter's."""
    source = starter or catalogue.in_folder(_BLANK)
    text = (source.content / "game.yaml").read_bytes()
    if title or not starter:
        line = f"title: {_as_yaml(title or library.unused_name(folder.resolve().name, ()))}"
        text = _TITLE.sub(lambda _: line.encode(), text, count=1)
    library.copy_to(source.load(), folder, changed={"game.yaml": text})
    return catalogue.in_folder(folder)


def shelve(catalogue: Catalogue, typed: str, starter: Listing | None) -> Listing:
    """Among the designer's own games, with what was typed as its title and its folder's name."""
    name = library.tidy_name(typed)
    if name.casefold() in map(str.casefold, _taken()):
        raise TabletopError(f"You already have a game called {name}.")
    return write_game(catalogue, paths.own_games() / name, starter, name)


def free_name(wish: str) -> str:
    return library.unused_name(wish, _taken())


def _taken() -> list[str]:
    return [folder.name for folder in folders_in(paths.own_games())]


def _as_yaml(title: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w ]*", title)
    return title if is_plain else json.dumps(title, ensure_ascii=False)

"""The one way to change a version."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.folders import content_file
from tabletop.content.header import check_header
from tabletop.content.values import with_values
from tabletop.core.declared import fields_of
from tabletop.core.game import AnyGame, Edition
from tabletop.workshop.rewriting import rewrite_of, value_in
from tabletop.workshop.writing import Rewrite, carry_out


def read_content(game: AnyGame, folder: Path) -> Any:
    """As the files have it, even if it fails the game's checks. Raises if one cannot be read."""
    check_header(folder, game.listing.id)
    files = {
        each.name: value_in(content_file(folder, each.name), None, each.type)
        for each in fields_of(game.content_type)
    }
    files["game"] = structs.replace(files["game"], game=game.listing.id)
    return game.content_type(**files)


def write_values(edition: Edition, values: Mapping[str, str]) -> list[Rewrite]:
    """`edition` is as its files have it, and `values` as `with_values` takes them."""
    return write_content(edition.folder, edition.content, with_values(edition, values).content)


def write_content(folder: Path, old: Any, new: Any) -> list[Rewrite]:
    rewrites = planned(folder, old, new)
    carry_out(rewrites)
    return rewrites


def planned(folder: Path, old: Any, new: Any) -> list[Rewrite]:
    """For each file that differs. The new content need not pass the game's checks."""
    return [
        rewrite_of(content_file(folder, name), before, getattr(new, name))
        for name, before in structs.asdict(old).items()
        if before != getattr(new, name)
    ]

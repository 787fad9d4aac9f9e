"""What the shelf knows of a game's folder."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from tabletop import paths
from tabletop.content.documents import read_document
from tabletop.content.faults import ContentError
from tabletop.content.folders import content_file
from tabletop.content.varied import as_published
from tabletop.core.declared import type_of
from tabletop.core.game import AnyGame
from tabletop.core.listing import Listing
from tabletop.games.folder.game import FolderGame
from tabletop.games.folder.identity import own_id
from tabletop.games.folder.relisting import relisted
from tabletop.language.files import GameFile


def listing_of(folder: Path, game_id: str | None = None) -> Listing:
    """As the folder is now. A faulty game has a listing too, so that its faults can be shown."""
    place = Path(os.path.realpath(folder))
    is_starter = place.parent == paths.SHIPPED_CONTENT.resolve()  # a link, in a Mac's app
    name, home = place.name, None if is_starter else folder
    game_id = game_id or (own_id(folder) if home else name)
    load = partial(_load, folder, game_id)
    listing = Listing(game_id, name, "", "", 2, 2, 2, "#ffffff", load, home=home, is_folder=True)
    game = _game_file(folder, name)
    return replace(
        relisted(listing, game), title=game.title, tagline=game.about, credits=game.credits
    )


def _game_file(folder: Path, name: str) -> GameFile:
    """As much as can be read of it. The folder's name stands in for a title."""
    try:
        file = read_document(content_file(folder, "game"), type_of(GameFile), may_vary=True)
    except ContentError:
        return GameFile(title=name)
    if not isinstance(file.value, GameFile):
        return GameFile(title=name)
    game: GameFile = as_published(file.value)
    return structs.replace(game, title=name) if ("title",) in file.guessed else game


def _load(folder: Path, game_id: str) -> AnyGame:
    return FolderGame(listing_of(folder, game_id))

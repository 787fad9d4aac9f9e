"""What the home screen knows of a game's folder."""

from functools import partial
from pathlib import Path

from tabletop.content.documents import read_document
from tabletop.content.folders import content_file
from tabletop.core.declared import type_of
from tabletop.core.game import AnyGame
from tabletop.core.listing import Listing
from tabletop.games.folder.game import FolderGame
from tabletop.language.files import GameFile
from tabletop.language.reading.declarations import seat_range


def listing_of(folder: Path) -> Listing:
    game = read_document(content_file(folder, "game"), type_of(GameFile)).value
    fewest, most = seat_range(game.seats)
    usual, load = game.usual_seats or fewest, partial(_load, folder)
    about = game.title, game.about, game.credits
    return Listing(
        game.game or folder.name, *about, fewest, most, usual, "#ffffff", load, home=folder
    )


def _load(folder: Path) -> AnyGame:
    return FolderGame(listing_of(folder))

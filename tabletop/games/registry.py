"""The installed games. Only entry points import this."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tabletop import paths
from tabletop.core.listing import Catalogue, Listing, is_own_id
from tabletop.games.puzzle_species.listing import LISTING as PUZZLE_SPECIES
from tabletop.games.real_one.listing import LISTING as REAL_ONE
from tabletop.games.spooky_strategy.listing import LISTING as SPOOKY_STRATEGY
from tabletop.games.spyral.listing import LISTING as SPYRAL

# In the order of the home screen.
FRONT: dict[str, Listing] = {
    listing.id: listing for listing in (SPYRAL, REAL_ONE, PUZZLE_SPECIES, SPOOKY_STRATEGY)
}
STARTERS = tuple(
    sorted({file.parent.name for file in paths.SHIPPED_CONTENT.glob("*/game.yaml")} - set(FRONT))
)


class _Installed(Catalogue):
    """It reads a folder only when its game is asked for, as that loads the language."""

    front = FRONT

    def __iter__(self) -> Iterator[str]:
        yield from (*FRONT, *STARTERS)
        yield from _own_folders()

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, game_id: object) -> bool:
        if game_id in FRONT or game_id in STARTERS:
            return True
        return is_own_id(str(game_id)) and game_id in _own_folders()

    def __getitem__(self, game_id: str) -> Listing:
        if game_id in FRONT:
            return FRONT[game_id]
        return _starter(game_id) if game_id in STARTERS else _listing(_own_folders()[game_id])

    def more(self) -> list[Listing]:
        return [*map(_starter, STARTERS), *map(_listing, _own_folders().values())]

    def in_folder(self, folder: Path, game_id: str | None = None) -> Listing:
        return _listing(folder, game_id)


@cache
def _starter(game_id: str) -> Listing:
    return _listing(paths.SHIPPED_CONTENT / game_id)


def _listing(folder: Path, game_id: str | None = None) -> Listing:
    from tabletop.games.folder.listing import listing_of

    return listing_of(folder, game_id)


def _own_folders() -> dict[str, Path]:
    from tabletop.content.folders import folders_in, holds_content
    from tabletop.content.header import is_whole_game
    from tabletop.games.folder.identity import own_id

    games = {own_id(it): it for it in filter(holds_content, folders_in(paths.own_games()))}
    shelves = folders_in(paths.user_content())
    games |= {own_id(it): it for it in filter(is_whole_game, shelves)}  # put among the versions
    for shelf in shelves:
        if is_own_id(shelf.name) and shelf.name not in games:  # versions outlast their game
            games |= {own_id(it): it for it in filter(holds_content, folders_in(shelf))}
    return dict(sorted(games.items(), key=lambda game: game[1].name.casefold()))


CATALOGUE: Catalogue = _Installed()

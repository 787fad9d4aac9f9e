"""What stands on the shelf, kept true as the designer's folders change."""

from collections.abc import Sequence

from tabletop import paths
from tabletop.content.faults import Fault
from tabletop.content.folders import folders_in
from tabletop.content.loading import read_edition
from tabletop.content.pictures.waiting import without_waiting
from tabletop.core.listing import Catalogue, Listing
from tabletop.workshop.watching import FolderWatcher

_FILES = ("", "game.yaml", "cards.yaml", "board.yaml")


class _OwnGamesWatcher(FolderWatcher):
    def _names(self) -> list[str]:
        return [str(it / name) for it in folders_in(paths.own_games()) for name in _FILES]


class Stock:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.reread()

    def reread(self) -> None:
        self._watcher = _OwnGamesWatcher(paths.own_games())
        self.listings = self._catalogue.more()
        self._faults: dict[str, Sequence[Fault]] = {}

    def update(self) -> bool:
        """Whether there is news. It checks one game a frame, since each is read whole."""
        if self._watcher.changed():
            self.reread()
            return True
        unchecked = (it for it in self.listings if it.is_own and it.id not in self._faults)
        if (listing := next(unchecked, None)) is None:
            return False
        with without_waiting():
            edition, faults = read_edition(listing.load())
        self._faults[listing.id] = () if edition else faults
        return True

    def faults(self, listing: Listing) -> Sequence[Fault]:
        """None for a game that plays, or that has yet to be checked."""
        return self._faults.get(listing.id, ())

"""The installed games, each listed by its facts and a way to load it."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tabletop.core.game_facts import GameFacts

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame

Listing: TypeAlias = GameFacts["AnyGame"]


class Catalogue(Mapping[str, Listing]):
    """Every installed game by id: the front four, the starters, and the designer's own."""

    front: dict[str, Listing]

    @abstractmethod
    def more(self) -> list[Listing]:
        """The starters and then the designer's own, as their folders are now."""

    @abstractmethod
    def in_folder(self, folder: Path, game_id: str | None = None) -> Listing:
        """The game whose rules are all in this folder, wherever it is, and sound or not.

        A save gives the id that its game had.
        """


def is_own_id(game_id: str) -> bool:
    """An id goes into the names of files."""
    return bool(re.fullmatch("own(-[a-z0-9]{1,24}){1,13}", game_id))

"""A game's colours by name, as one theme fills them."""

from functools import lru_cache
from typing import Self, cast

from tabletop.core.art import ArtFolder
from tabletop.core.theme.art import ThemeArt


class GameStyle:
    """It never changes once made, so it may be part of a cached picture's key."""

    def __init__(self, theme: ThemeArt) -> None:
        self.theme = theme

    @classmethod
    def of(cls, art: ArtFolder) -> Self:
        return cast(Self, _made(cls, art.theme))


@lru_cache(maxsize=16)
def _made(kind: type[GameStyle], theme: ThemeArt) -> GameStyle:
    return kind(theme)

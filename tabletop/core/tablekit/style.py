"""A game's colours by name, as one theme fills them."""

from collections.abc import Callable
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
        make: Callable[[ThemeArt], GameStyle] = cls
        return cast(Self, _made(make, art.theme))


@lru_cache(maxsize=16)
def _made(kind: Callable[[ThemeArt], GameStyle], theme: ThemeArt) -> GameStyle:
    return kind(theme)

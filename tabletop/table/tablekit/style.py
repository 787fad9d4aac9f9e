"""A game's colours by name, as one theme fills them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar, Self, cast

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Shape, Sprite
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.parts import Shade


class GameStyle:
    """It never changes once made, so it may be part of a cached picture's key."""

    folder: ClassVar[str]  # of the game's sprites
    shades: ClassVar[Sequence[Shade]]

    def __init__(self, theme: ThemeArt) -> None:
        self.theme, self._swaps = theme, theme.swaps(self.shades)

    def sprite(self, name: str, box: Box, tint: Colour | None = None) -> Shape:
        """In the theme's colours."""
        return Sprite(f"{self.folder}/{name}", box, tint, self._swaps)

    def square(self, name: str, tint: Colour | None = None) -> Picture:
        """A sprite as a whole picture."""
        return Picture.of(100, 100, self.sprite(name, Box(0, 0, 100, 100), tint))

    @classmethod
    def of(cls, art: ArtFolder) -> Self:
        make: Callable[[ThemeArt], GameStyle] = cls
        return cast(Self, _made(make, art.theme))


@lru_cache(maxsize=16)
def _made(kind: Callable[[ThemeArt], GameStyle], theme: ThemeArt) -> GameStyle:
    return kind(theme)

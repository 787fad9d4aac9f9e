"""The colours and pictures that a theme gives to a game's art. Without a theme there are none."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import structs

from tabletop.core.colour import Colour, faded, ink_on, luminance
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Image, Picture, Rect, Shape, Text
from tabletop.core.theme.colours import goes_further, stepped, with_luminance
from tabletop.core.theme.parts import Role, Shade

_TILE_OPACITY = 0.66


@dataclass(frozen=True)
class ThemeArt:
    """Each method gives the game's usual colour, or no picture, where the theme is silent."""

    colours: tuple[tuple[str, Colour], ...] = ()
    pictures: tuple[tuple[str, Image], ...] = ()

    def colour(self, shade: Shade) -> Colour:
        """Light or dark as the theme says, so what lies on it must be made `legible`."""
        return shade.shown(dict(self.colours).get(shade.key))

    def step(self, shade: Shade, usual: Colour) -> Colour:
        """A neighbouring ground, which turns light or dark with the shade."""
        colour = self.colour(shade)
        return usual if colour == shade.colour else stepped(colour, shade.colour, usual)

    def tone(self, shade: Shade, usual: Colour) -> Colour:
        """It takes the shade's hue, and stays as light or dark as it is."""
        colour = self.colour(shade)
        return usual if colour == shade.colour else with_luminance(colour, luminance(usual))

    def paint(self, shade: Shade) -> Colour:
        """For drawings, whose other colours are fixed: dark stays dark, and light stays light."""
        colour = self.colour(shade)
        return colour if goes_further(colour, shade.colour) else self.tone(shade, shade.colour)

    def swaps(self, shades: Iterable[Shade]) -> tuple[tuple[Colour, Colour], ...]:
        """What a `Sprite` takes, for the shades' colours in its file."""
        pairs = []
        for shade in shades:
            pairs += [(it, self.tone(shade, it)) for it in shade.in_sprites]
            pairs.append((shade.colour, self.paint(shade)))
        return tuple((old, new) for old, new in pairs if old != new)

    def picture(self, role: Role, box: Box) -> Image | None:
        image = dict(self.pictures).get(role.key)
        return image and structs.replace(image, box=box, fills=role.fills)

    def laid_on(self, role: Role, ground: Rect) -> Image | None:
        """Clear of the ground's round corners."""
        return self.picture(role, ground.box.inset(ground.radius * 0.3))

    def card_back(
        self, role: Role, ground: Rect, pattern: Iterable[Shape], name: Text | None = None
    ) -> Picture:
        """The theme's picture takes the pattern's place. The pile's name stays."""
        if image := self.laid_on(role, ground):
            pattern, name = [image], name and self.lettered(role, name)
        return Picture.of(CARD_W, CARD_H, ground, *pattern, name)

    def over(self, role: Role, colour: Colour) -> Colour:
        """For a board's space: the theme's picture shows through it."""
        return faded(colour, _TILE_OPACITY) if role.key in dict(self.pictures) else colour

    def lettered(self, role: Role, text: Text) -> Text:
        """Words on the theme's picture get an outline, since it may be of any colour."""
        is_on_picture = role.key in dict(self.pictures)
        return structs.replace(text, outline=ink_on(text.colour)) if is_on_picture else text

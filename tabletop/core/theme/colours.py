"""Putting a theme's colours in place of the game's.

A dark colour never gets lighter, and a light one never darker. So whatever text could be read on
its ground still can, with no need to know what lies on what.
"""

import colorsys
from collections.abc import Mapping, Sequence

from tabletop.core.colour import INK, WHITE, Colour, channels, ink_on, luminance, mix
from tabletop.core.memo import Memo
from tabletop.core.theme.parts import Shade

_PALEST_TINT = 0.85  # beyond this share of white or of ink, a tint could be any colour's


def readable(wish: Colour, old: Colour) -> Colour:
    """The nearest to the wish that has as much contrast as the colour that it replaces."""
    is_dark = ink_on(old) == WHITE
    fits = luminance(wish) <= luminance(old) if is_dark else luminance(wish) >= luminance(old)
    return wish if fits else _as_bright_as(wish, old)


def _as_bright_as(colour: Colour, old: Colour) -> Colour:
    hue, _, saturation = colorsys.rgb_to_hls(*(each / 255 for each in channels(colour)[:3]))

    def at(lightness: float) -> Colour:
        parts = colorsys.hls_to_rgb(hue, lightness, saturation)
        return "#" + bytes(round(255 * each) for each in parts).hex()

    low, high = 0.0, 1.0
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (middle, high) if luminance(at(middle)) < luminance(old) else (low, middle)
    return at(low if ink_on(old) == WHITE else high)


class Recolouring:
    def __init__(self, shades: Sequence[Shade], own: Mapping[str, Colour]) -> None:
        swaps: dict[Colour, Colour] = {}
        for shade in shades:
            if (wish := own.get(shade.key, shade.colour)) != shade.colour:
                swaps |= {each: _as_bright_as(wish, each) for each in shade.kin}
                swaps[shade.colour] = readable(wish, shade.colour)
        self.swaps = tuple(swaps.items())
        self._unchanged = {it for shade in shades for it in (shade.colour, *shade.kin)} - {*swaps}
        self._ends = {it: swaps.get(it, it) for it in (WHITE, INK, *(s.colour for s in shades))}
        self._known = Memo(self._recoloured)

    def __call__(self, colour: Colour) -> Colour:
        return self._known[colour]

    def _recoloured(self, colour: Colour) -> Colour:
        solid, alpha = colour[:7], colour[7:]
        if solid in self._unchanged:
            return colour
        if exact := dict(self.swaps).get(solid):
            return exact + alpha
        # What a game works out with `mix`, `lighter` and `darker` follows the colours it came from.
        for old, new in self.swaps:
            for end, new_end in self._ends.items():
                if share := _share_of(end, old, solid):
                    return readable(mix(new, new_end, share), solid) + alpha
        return colour


def _share_of(end: Colour, start: Colour, colour: Colour) -> float | None:
    """How much of `end` was mixed into `start`, if that is how the colour was made."""
    ways = zip(channels(start), channels(end), channels(colour), strict=True)
    first, last, found = max(ways, key=lambda way: abs(way[1] - way[0]))
    share = (found - first) / (last - first) if last != first else 0
    if not 0 < share <= _PALEST_TINT:
        return None
    pairs = zip(channels(mix(start, end, share)), channels(colour), strict=True)
    return share if all(abs(a - b) <= 1 for a, b in pairs) else None

"""Working out the shades that go with a colour, and the ink that can be read on it."""

import colorsys
from functools import lru_cache

from tabletop.core.colour import READABLE, WHITE, Colour, channels, contrast, ink_on, luminance

_FLARE = 0.05  # as in `contrast`
_MARGIN = 0.1  # of contrast, for what rounding to whole channels takes away
_STRONGEST = 11  # an ink with more contrast than this loses its hue
_STEP_ACROSS = 0.6  # a step between dark colours looks coarse between light ones
_CALM = 0.5  # the saturation of a shade that is worked out for a ground


def is_dark(colour: Colour) -> bool:
    return ink_on(colour) == WHITE


def with_luminance(colour: Colour, wanted: float, most_saturation: float = 1) -> Colour:
    hue, _, saturation = colorsys.rgb_to_hls(*(each / 255 for each in channels(colour)[:3]))

    def at(lightness: float) -> Colour:
        parts = colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))
        return "#" + bytes(round(255 * each) for each in parts).hex()

    low, high = 0.0, 1.0
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (middle, high) if luminance(at(middle)) < wanted else (low, middle)
    return at(low if is_dark(at(low)) else high)


def goes_further(colour: Colour, usual: Colour) -> bool:
    """Whether it is at least as dark as a dark colour, or as light as a light one."""
    difference = luminance(colour) - luminance(usual)
    return difference <= 0 if is_dark(usual) else difference >= 0


def stepped(ground: Colour, usual_ground: Colour, usual: Colour) -> Colour:
    """A neighbour of `ground`, as `usual` is of `usual_ground`. One ink suits both."""
    if goes_further(ground, usual_ground):
        return with_luminance(ground, luminance(usual))
    step = (luminance(usual) + _FLARE) / (luminance(usual_ground) + _FLARE)
    if is_dark(ground) != is_dark(usual_ground):
        # Towards the ink, since there may be no room on the other side.
        size = max(step, 1 / step)
        step = size if is_dark(ground) else size**-_STEP_ACROSS
    wanted = (luminance(ground) + _FLARE) * step - _FLARE
    limit = _readable_beside(ink_on(ground))
    wanted = min(wanted, limit) if is_dark(ground) else max(wanted, limit)
    return with_luminance(ground, wanted, _CALM)


@lru_cache(maxsize=512)
def legible(ink: Colour, *grounds: Colour) -> Colour:
    """The ink itself if it can be read on them all, or else one of its hue that can."""
    if all(contrast(ink, it) >= READABLE for it in grounds):
        return ink
    nearest = max if is_dark(grounds[0]) else min
    wanted = nearest(map(_readable_beside, grounds))
    if is_dark(ink) == is_dark(grounds[0]):
        # The strongest ink on one side stays the strongest on the other.
        strength = min(contrast(ink, ink_on(ink)), _STRONGEST)
        ground = luminance(grounds[0]) + _FLARE
        mirrored = ground * strength if is_dark(grounds[0]) else ground / strength
        wanted = nearest(wanted, mirrored - _FLARE)
    return with_luminance(ink, wanted)


def _readable_beside(colour: Colour) -> float:
    """The luminance that is just far enough from this colour's."""
    own, gap = luminance(colour) + _FLARE, READABLE + _MARGIN
    return (own * gap if is_dark(colour) else own / gap) - _FLARE

"""Colours are `#rrggbb`, or `#rrggbbaa` when they let the ground show through."""

from functools import lru_cache

Colour = str

WHITE = "#ffffff"
INK = "#1d1b2e"
READABLE = 4.5  # the contrast that text needs


def channels(colour: Colour) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex((colour[1:] + "ff")[:8])
    return red, green, blue, alpha


def mix(first: Colour, second: Colour, share_of_second: float) -> Colour:
    pairs = zip(channels(first)[:3], channels(second)[:3], strict=True)
    return "#" + bytes(round(a + (b - a) * share_of_second) for a, b in pairs).hex()


def lighter(colour: Colour, amount: float = 0.4) -> Colour:
    return mix(colour, WHITE, amount)


def darker(colour: Colour, amount: float = 0.3) -> Colour:
    return mix(colour, INK, amount)


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in channels(colour)[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG ratio. Text needs 4.5."""
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=256)
def ink_on(ground: Colour) -> Colour:
    return max(WHITE, INK, key=lambda ink: contrast(ink, ground))


def as_ground(colour: Colour, least: float = READABLE) -> Colour:
    """No ink can be read on a middle tone, so that is moved a little."""
    while contrast(ink_on(colour), colour) < least:
        colour = darker(colour, 0.04) if ink_on(colour) == WHITE else lighter(colour, 0.04)
    return colour

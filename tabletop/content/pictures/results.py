"""What decoding a picture gives, and its limits."""

from msgspec import Struct

MAX_BYTES = 100_000_000
MAX_PIXELS = 110_000_000
MAX_MEMORY = 1_000_000_000
# Of processor time, so that a busy computer gives the same verdict as an idle one.
MAX_SVG_SECONDS = 4
MAX_BITMAP_SECONDS = 20
MASTER_SIDE = 1400  # pixels: a whole card at 400 dpi
COARSE_SIDE = 480  # for an SVG that is past a limit at full size


class BadPictureError(Exception):
    """Its text follows the file's name in a sentence."""


class Verdict(Struct, frozen=True):
    """Each text follows the file's name in a sentence."""

    fault: str | None = None
    warnings: tuple[str, ...] = ()


class Decoded(Struct, frozen=True):
    verdict: Verdict
    png: bytes = b""  # upright, in sRGB, at most `MASTER_SIDE` a side; empty after a fault
    lasting: bool = True  # False if another try may end differently

"""What the decoding process does with one file."""

import io
import warnings
from pathlib import Path

from PIL import Image

from tabletop.content.pictures.bitmaps import decode_bitmap, lift_pillows_limits, other_format
from tabletop.content.pictures.keyline import with_keyline
from tabletop.content.pictures.results import MASTER_SIDE, BadPictureError, Decoded, Verdict
from tabletop.content.pictures.svg import decode_svg, looks_like_svg
from tabletop.core.files import cause


def decode(file: Path, side: int) -> Decoded:
    lift_pillows_limits()
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's, about damaged metadata
            image, remarks = _pixels(file.read_bytes(), side)
    except BadPictureError as error:
        return Decoded(Verdict(str(error)))
    except OSError as error:
        return Decoded(Verdict(f"cannot be read: {cause(error)}"), lasting=False)
    if image.getbbox() is None:
        remarks.append("is blank; see that the drawing lies on its page, and export it again")
    if side < MASTER_SIDE:
        remarks.append("is so heavy that it is drawn coarsely; save it as a PNG for a sharp print")
    with_keyline(image).save(png := io.BytesIO(), "PNG", compress_level=1)
    return Decoded(Verdict(None, tuple(remarks)), png.getvalue())


def _pixels(data: bytes, side: int) -> tuple[Image.Image, list[str]]:
    """By what the file holds, since a browser saves many a WebP under the name of a PNG."""
    if not data:
        raise BadPictureError("is empty; export it again")
    if kind := other_format(data):
        raise BadPictureError(f"is really {kind}; save it as an SVG, PNG, JPEG or WebP")
    if looks_like_svg(data):
        return decode_svg(data, side)
    return decode_bitmap(data, side)[0], []

"""A PNG, JPEG or WebP as upright sRGB pixels. This runs in the decoding process."""

import contextlib
import io
import math
import struct

from PIL import ExifTags, Image, ImageCms, PngImagePlugin, UnidentifiedImageError

from tabletop.content.pictures.results import MAX_BYTES, MAX_PIXELS, BadPictureError

FORMATS = ("PNG", "JPEG", "WEBP")

_BAND_PIXELS = 2_000_000
_OTHER_FORMATS = {
    b"GIF8": "a GIF",
    b"BM": "a BMP",
    b"II*\0": "a TIFF",
    b"MM\0*": "a TIFF",
    b"%PDF": "a PDF",
    b"8BPS": "a Photoshop file",
    b"gimp xcf": "a GIMP file",
    b"\x1f\x8b": "a compressed file",
    b"ftypheic": "a HEIC photo",
    b"ftypheix": "a HEIC photo",
    b"ftypmif1": "a HEIC photo",
    b"ftypavif": "an AVIF",
    b"<!DOCTYPE html": "a web page",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def lift_pillows_limits() -> None:
    """The process has limits of its own, and Pillow's would refuse sound files as damaged."""
    Image.MAX_IMAGE_PIXELS = None
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MAX_BYTES


def other_format(data: bytes) -> str | None:
    """What the file really is, if it is a well-known kind that is not taken."""
    marks = _OTHER_FORMATS.items()
    return next(
        (name for mark, name in marks if data.startswith(mark, 4 * (b"ftyp" in mark))), None
    )


def decode_bitmap(
    data: bytes, side: int, formats: tuple[str, ...] = FORMATS
) -> tuple[Image.Image, tuple[int, int]]:
    """In RGBA and at most `side` a side, with the upright size that it had in the file."""
    try:
        with Image.open(io.BytesIO(data), formats=formats) as stored:
            w, h = stored.size
            if w * h > MAX_PIXELS:
                raise BadPictureError(
                    f"has {w:,} by {h:,} pixels, over the limit of {MAX_PIXELS:,} in all; shrink it"
                )
            scale = min(1, side / max(w, h))
            size = max(1, round(w * scale)), max(1, round(h * scale))
            stored.draft(None, size)  # a JPEG can be decoded small at once
            small = _reduced(stored, size)
            small = _in_srgb(small, stored.info.get("icc_profile"))
            turn = _turn(stored)
    except (UnidentifiedImageError, OSError, ValueError, SyntaxError, EOFError) as error:
        cause = "is cut short" if "truncated" in str(error).lower() else "is damaged"
        raise BadPictureError(f"{cause}; export it again") from None
    if turn is None:
        return small, (w, h)
    upright = small.transpose(turn)
    return upright, (w, h) if upright.size == small.size else (h, w)


def _reduced(stored: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Band by band, since each conversion of a whole large picture would double its memory."""
    w, h = stored.size
    factor = max(1, min(w // size[0], h // size[1]) // 2)
    rows = factor * max(1, _BAND_PIXELS // (w * factor))
    mode = _working_mode(stored)
    coarse = Image.new(mode, (math.ceil(w / factor), math.ceil(h / factor)))
    for top in range(0, h, rows):
        band = stored.crop((0, top, w, min(h, top + rows)))
        if band.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
            band = _eight_bit(band)
        coarse.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return coarse.resize(size, Image.Resampling.LANCZOS)


def _working_mode(stored: Image.Image) -> str:
    """One that the file's colour profile still describes."""
    if stored.mode == "CMYK":
        return "CMYK"
    grey = stored.mode[0] in "1LI"
    return ("L" if grey else "RGB") + "A" * stored.has_transparency_data


def _eight_bit(band: Image.Image) -> Image.Image:
    wide, clear = band.convert("I"), band.info.get("transparency")
    grey = wide.point([value >> 8 for value in range(65536)], "L")
    grey.info.clear()
    if clear is not None:
        grey.putalpha(wide.point([255 * (value != clear) for value in range(65536)], "L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        # Like a browser, show a picture with a damaged profile as if it had none.
        with contextlib.suppress(ImageCms.PyCMSError, OSError):
            own, srgb = (
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            colours = image.convert(image.mode.removesuffix("A"))
            if converted := ImageCms.profileToProfile(colours, own, srgb, outputMode="RGB"):
                converted.putalpha(image.getchannel("A") if image.mode[-1] == "A" else 255)
                image = converted
    image = image.convert("RGBA")
    image.info.clear()
    return image


def _turn(stored: Image.Image) -> Image.Transpose | None:
    """A phone stores its photos lying down, with a note of which way is up."""
    try:
        return _TURNS.get(stored.getexif().get(ExifTags.Base.Orientation, 1))
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):
        return None  # the pixels are sound, whatever the notes are

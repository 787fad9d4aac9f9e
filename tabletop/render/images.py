"""Designers' own pictures, fitted into a size."""

from pathlib import Path

import PIL.Image
import PIL.ImageOps

from tabletop.content.pictures.store import STORE
from tabletop.core.geometry import Box
from tabletop.core.shapes import Image


def fitted(art: Image, w: int, h: int) -> PIL.Image.Image | None:
    """In RGBA. None if the picture is late, or has gone bad since its content was checked."""
    pixels = STORE.pixels(Path(art.path), max(w, h))
    if pixels is None:
        return None
    if art.fills:
        margin = round(art.margin * w / art.box.w) if art.margin else 0
        inner = PIL.ImageOps.fit(pixels, (max(1, w - 2 * margin), max(1, h - 2 * margin)))
        return _mirrored_outward(inner, margin) if margin else inner
    box = Box(0, 0, w, h).fit(*pixels.size)
    size = max(1, round(box.w)), max(1, round(box.h))
    return pixels.resize(size, PIL.Image.Resampling.BICUBIC)


def _mirrored_outward(inner: PIL.Image.Image, margin: int) -> PIL.Image.Image:
    w, h = inner.size
    whole = PIL.Image.new("RGBA", (w + 2 * margin, h + 2 * margin))
    for across in (-1, 0, 1):
        column = PIL.ImageOps.mirror(inner) if across else inner
        for down in (-1, 0, 1):
            tile = PIL.ImageOps.flip(column) if down else column
            whole.paste(tile, (margin + across * w, margin + down * h))
    return whole

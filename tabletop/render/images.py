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
        return PIL.ImageOps.fit(pixels, (max(1, w), max(1, h)))
    box = Box(0, 0, w, h).fit(*pixels.size)
    size = max(1, round(box.w)), max(1, round(box.h))
    return pixels.resize(size, PIL.Image.Resampling.BICUBIC)

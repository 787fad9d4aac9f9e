"""Pictures and designers' art as Pillow images, drawn just as the screen draws them."""

import io
import math
from typing import TYPE_CHECKING

import PIL.Image

from tabletop.content.pictures.waiting import waiting
from tabletop.core.shapes import Image, Picture
from tabletop.render.images import fitted

if TYPE_CHECKING:
    import pygame

MM_PER_INCH = 25.4


def bitmap_of(art: Image, w: float, h: float, density: float) -> PIL.Image.Image | None:
    """Fitted into `w` by `h`. None if the file has gone bad."""
    with waiting():
        return fitted(art, math.ceil(w * density), math.ceil(h * density))


def painted(picture: Picture, w: int, h: int) -> PIL.Image.Image:
    from tabletop.render.painter import draw

    with waiting():
        return _converted(draw(picture, w, h))


def png_of(bitmap: PIL.Image.Image, density: tuple[float, float]) -> bytes:
    """`density` is in pixels to the millimetre, across and down."""
    file = io.BytesIO()
    bitmap.save(file, "PNG", compress_level=3, dpi=[each * MM_PER_INCH for each in density])
    return file.getvalue()


def _converted(surface: "pygame.Surface") -> PIL.Image.Image:
    import pygame

    return PIL.Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))

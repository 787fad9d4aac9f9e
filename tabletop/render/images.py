"""Designers' own pictures as pixels."""

import io
from functools import lru_cache
from pathlib import Path

import pygame

from tabletop.core.geometry import Box
from tabletop.render.fonts import bundled_font

_FAMILY = "Source Sans Pro"


@lru_cache(maxsize=32)
def load_image(path: str, version: int, w: int, h: int) -> pygame.Surface | None:
    """Fitted into `w` by `h`. None if the file has gone bad since its content was checked."""
    from tabletop.content.art_files import art_fault

    if art_fault(Path(path)):
        return None
    try:
        loaded = _load_svg(path, w, h) if path.lower().endswith(".svg") else _load_bitmap(path)
    except (pygame.error, OSError, ValueError):
        return None
    fitted = Box(0, 0, w, h).fit(*loaded.get_size())
    return pygame.transform.smoothscale(loaded, (max(1, fitted.w), max(1, fitted.h)))


def _load_bitmap(path: str) -> pygame.Surface:
    # A phone stores its photos lying down, with a note of which way is up that pygame ignores.
    from PIL import Image, ImageOps

    with Image.open(path) as stored:
        upright = ImageOps.exif_transpose(stored).convert("RGBA")
    return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA")


def _load_svg(path: str, w: int, h: int) -> pygame.Surface:
    # pygame's own reader drops text, clips, filters and more without a word.
    import resvg_py

    png = resvg_py.svg_to_bytes(
        svg_path=path,
        width=w,
        height=h,
        font_files=[str(bundled_font("text"))],
        # The last of these is also what stands in for a font that this computer lacks.
        font_family=_FAMILY,
        sans_serif_family=_FAMILY,
        serif_family=_FAMILY,
    )
    return pygame.image.load(io.BytesIO(bytes(png)), "art.png")

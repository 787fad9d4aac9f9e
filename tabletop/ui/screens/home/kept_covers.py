"""The covers' pixels, kept on disk: drawing them afresh is a fifth of the launch."""

import contextlib
import zlib

import pygame

from tabletop import __version__, paths
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Sprite
from tabletop.ui.toolkit.canvas import Canvas


def prepare(canvas: Canvas, game: str, cover: Picture, box: Box) -> None:
    """Puts the cover in the canvas's cache. A file that is stale or damaged is made again."""
    if canvas.has(cover, box):
        return
    path, size = paths.cache() / "covers" / game, canvas.pixels(box)[2:]
    with contextlib.suppress(OSError):  # the canvas then draws it, as it does any picture
        sprites = (each.name for each in cover.shapes if isinstance(each, Sprite))
        saved = [(paths.SPRITES / f"{name}.svg").stat().st_mtime_ns for name in sprites]
        source = zlib.crc32(repr((__version__, cover, size, saved)).encode())
        kept = path.read_bytes() if path.exists() else b""
        if kept[:4] == _check(kept[4:], source):
            canvas.adopt(cover, box, pygame.image.frombytes(kept[4:], size, "BGRA"))
            return
        pixels = pygame.image.tobytes(canvas.surface(cover, box), "BGRA")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_check(pixels, source) + pixels)


def _check(pixels: bytes, source: int) -> bytes:
    return zlib.crc32(pixels, source).to_bytes(4)

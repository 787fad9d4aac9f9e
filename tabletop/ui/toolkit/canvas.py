"""Turns pictures at places into stamps of pixels, and remembers the pixels."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from tabletop.content.pictures.waiting import PendingPictures, without_waiting
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Picture
from tabletop.render.painter import draw, halo
from tabletop.ui.toolkit.enlarging import enlarged

BASE_W, BASE_H = 1280, 720
_CACHED_WINDOWS = 10  # the cache holds this many windows' worth of pixels
_SOFT_COARSENESS = 8

PixelBox = tuple[int, int, int, int]


class Stamp(NamedTuple):
    surface: pygame.Surface
    x: int
    y: int
    alpha: int = 255
    clip: PixelBox | None = None


class Canvas:
    """The window in units: at least 1280 by 720 of them, whatever its size in pixels."""

    def __init__(self, size: tuple[int, int], text_size: float = 1) -> None:
        self.size, self.text_size = size, text_size
        self.scale = min(size[0] / BASE_W, size[1] / BASE_H)
        self.area = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._unfinished: dict[Hashable, PendingPictures] = {}  # drawn without a designer's picture
        self.arrivals = 0  # whoever keeps surfaces must ask for them again when this grows
        self.seconds_drawing = 0.0  # in all, on what was not in the cache
        self._room = _CACHED_WINDOWS * size[0] * size[1]

    def point(self, pixel: tuple[int, int]) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def pixels(self, box: Box) -> PixelBox:
        (x, y, w, h), scale = box, self.scale
        w, h = max(1, round(w * scale)), max(1, round(h * scale))
        return round(x * scale), round(y * scale), w, h

    def surface(self, picture: Picture, box: Box, angle: float = 0) -> pygame.Surface:
        w, h = self.pixels(box)[2:]

        def paint() -> pygame.Surface:
            if self.text_size == 1:
                return _turned(picture, w, h, angle)
            return _turned(enlarged(picture, box.w / picture.w, self.text_size), w, h, angle)

        return self._cached((picture, w, h, angle), paint)

    def has(self, picture: Picture, box: Box) -> bool:
        return (picture, *self.pixels(box)[2:], 0) in self._surfaces

    def adopt(self, picture: Picture, box: Box, surface: pygame.Surface) -> None:
        """Pixels of this picture that were drawn earlier."""
        self._cached((picture, *self.pixels(box)[2:], 0), lambda: surface)

    def stamp(self, picture: Picture, box: Box, opacity: float = 1, angle: float = 0) -> Stamp:
        return self.centred(self.surface(picture, box, angle), box, opacity)

    def centred(self, surface: pygame.Surface, box: Box, opacity: float = 1) -> Stamp:
        x, y, w, h = self.pixels(box)
        x, y = x + (w - surface.get_width()) // 2, y + (h - surface.get_height()) // 2
        return Stamp(surface, x, y, round(255 * opacity))

    def glow(
        self, surface: pygame.Surface, colour: Colour, reach: float, strength: int = 1
    ) -> pygame.Surface:
        pixels = max(2, round(reach * self.scale))
        return self._cached(
            (surface, colour, pixels, strength), lambda: halo(surface, colour, pixels, strength)
        )

    def shadow(
        self, surface: pygame.Surface, box: Box, height: float = 3, opacity: float = 1
    ) -> Stamp:
        soft = self.glow(surface, "#00000070", 3 + height)
        return self.centred(soft, box.moved(height / 3, height), opacity)

    def lit(self, surface: pygame.Surface) -> pygame.Surface:
        def lighten() -> pygame.Surface:
            copy = surface.copy()
            copy.fill((16, 16, 16), special_flags=pygame.BLEND_RGB_ADD)
            return copy

        return self._cached((surface, "lit"), lighten)

    def backdrop(self, picture: Picture, soft: bool = False) -> Stamp:
        """Opaque, over the whole window. A soft one is drawn small, and enlarged."""

        def paint() -> pygame.Surface:
            coarseness = _SOFT_COARSENESS if soft else 1
            w, h = self.size[0] // coarseness, self.size[1] // coarseness
            opaque = pygame.Surface((w, h))
            opaque.blit(draw(picture, w, h), (0, 0))
            return pygame.transform.smoothscale(opaque, self.size) if soft else opaque

        return Stamp(self._cached((picture, "backdrop"), paint), 0, 0)

    def veil(self) -> Stamp:
        return Stamp(self._cached("veil", lambda: pygame.Surface(self.size)), 0, 0, 185)

    @property
    def is_complete(self) -> bool:
        return not self._unfinished

    def pictures_arrived(self) -> bool:
        """Forgets what was drawn without them, so that the next frame shows them."""
        arrived = [key for key, pending in self._unfinished.items() if pending.any_arrived()]
        for key in arrived:
            del self._unfinished[key]
            if (surface := self._surfaces.pop(key, None)) is not None:
                self._room += math.prod(surface.get_size())
        self.arrivals += len(arrived)
        return bool(arrived)

    def _cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        began = time.perf_counter()
        with without_waiting() as pending:
            surface = self._surfaces[key] = make()
        self.seconds_drawing += time.perf_counter() - began
        if pending:
            self._unfinished[key] = pending
        self._room -= math.prod(surface.get_size())
        while self._room < 0 and len(self._surfaces) > 1:
            self._room += math.prod(self._surfaces.popitem(last=False)[1].get_size())
        return surface


def _turned(picture: Picture, w: int, h: int, angle: float) -> pygame.Surface:
    if not angle:
        return draw(picture, w, h)
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    outer = Box(0, 0, math.ceil(w * cos + h * sin), math.ceil(w * sin + h * cos))
    turned = Picture.of(outer.w, outer.h, picture.placed(Box.around(outer.centre, w, h), angle))
    return draw(turned, int(outer.w), int(outer.h))

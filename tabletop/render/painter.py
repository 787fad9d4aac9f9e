"""Pictures as pixels, with their shadows and glows."""

import io
import math

import pygame

from tabletop.core.colour import Colour, channels
from tabletop.core.shapes import Image, Picture, Text
from tabletop.render.flatten import Placed, SvgLayer, flatten
from tabletop.render.lettering import letter


def draw(picture: Picture, w: int, h: int) -> pygame.Surface:
    size = max(1, w), max(1, h)
    layers = flatten(picture, *size)
    if layers and isinstance(layers[0], SvgLayer):
        surface = _rasterise(layers[0])
        del layers[0]
    else:
        surface = pygame.Surface(size, pygame.SRCALPHA)
    for layer in layers:
        if isinstance(layer, SvgLayer):
            surface.blit(_rasterise(layer), (0, 0))
        else:
            _stamp(surface, layer)
    return surface


def halo(surface: pygame.Surface, colour: Colour, reach: int, strength: int = 1) -> pygame.Surface:
    """The blurred silhouette, `reach` pixels larger each way. Strength hardens its edge."""
    w, h = surface.get_width() + 2 * reach, surface.get_height() + 2 * reach
    padded = pygame.Surface((w, h), pygame.SRCALPHA)
    padded.blit(surface, (reach, reach))
    coarseness = max(1, reach // (4 if strength > 1 else 2))  # a blur has no detail to lose
    soft = pygame.transform.smoothscale(padded, (w // coarseness, h // coarseness))
    for _ in range(2):
        soft = pygame.transform.box_blur(soft, max(1, reach // coarseness // 2))
    for _ in range(strength - 1):
        soft.blit(soft.copy(), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    red, green, blue, alpha = channels(colour)
    for fill, blend in (
        ((0, 0, 0, alpha), pygame.BLEND_RGBA_MULT),
        ((red, green, blue, 0), pygame.BLEND_RGBA_ADD),
    ):
        soft.fill(fill, special_flags=blend)
    return pygame.transform.smoothscale(soft, (w, h))


def _rasterise(drawing: SvgLayer) -> pygame.Surface:
    loaded = pygame.image.load(io.BytesIO(drawing.svg.encode()), "drawing.svg")
    # In the display's own pixel order, blits take the fast path.
    return (
        loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
        if pygame.display.get_init()
        else loaded
    )


def _art(art: Image, w: int, h: int) -> pygame.Surface:
    from tabletop.render.images import fitted  # most content has no art of its own

    if pixels := fitted(art, w, h):
        return pygame.image.frombytes(pixels.tobytes(), pixels.size, "RGBA")
    blank = pygame.Surface((w, h), pygame.SRCALPHA)
    pygame.draw.rect(blank, (128, 128, 128, 70), blank.get_rect(), border_radius=min(w, h) // 10)
    return blank


def _stamp(surface: pygame.Surface, placed: Placed) -> None:
    shape, (dx, dy) = placed.shape, (0.0, 0.0)
    if isinstance(shape, Text):
        stamp, (dx, dy) = letter(shape, placed.scale)
    else:
        w, h = (max(1, round(side * placed.scale)) for side in shape.box[2:])
        stamp = _art(shape, w, h)
    if abs(placed.angle) > 0.01:
        stamp = pygame.transform.rotozoom(stamp, -placed.angle, 1)
        cos, sin = math.cos(math.radians(placed.angle)), math.sin(math.radians(placed.angle))
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    stamp.set_alpha(round(255 * placed.opacity))
    x = placed.centre[0] + dx - stamp.get_width() / 2
    y = placed.centre[1] + dy - stamp.get_height() / 2
    surface.blit(stamp, (round(x), round(y)))

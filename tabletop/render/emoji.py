"""A run of a colour font as one bitmap, which the screen and the PDF share."""

import io
import math
from functools import lru_cache
from typing import Any

import uharfbuzz
from PIL import Image

from tabletop.core.fonts import shaper_font
from tabletop.render.fonts import Run, run_width, shaped

EM = 128  # pixels
ASCENT, HEIGHT = 1.0, 1.3  # ems above the baseline, and in all


@lru_cache(maxsize=64)
def emoji_bitmap(run: Run) -> Image.Image:
    font, buffer = shaper_font(run.font), shaped(run)
    scale = EM / font.face.upem
    strip = Image.new("RGBA", (max(1, math.ceil(run_width(run) * EM)), round(HEIGHT * EM)))
    pen = 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if drawn := _glyph(font, info.codepoint, scale):
            image, left, top = drawn
            x, y = (pen + place.x_offset) * scale + left, ASCENT * EM - place.y_offset * scale - top
            strip.alpha_composite(image, (round(x), round(y)))
        pen += place.x_advance
    return strip


def _glyph(font: Any, glyph: int, scale: float) -> tuple[Image.Image, float, float] | None:
    """With its left and its top, in pixels from its origin. None for a glyph with no ink."""
    box = font.get_glyph_extents(glyph)
    if not box or not box.width or not box.height:
        return None
    if png := font.get_glyph_color_png(glyph).data:  # macOS and Linux
        size = max(1, round(box.width * scale)), max(1, round(-box.height * scale))
        image = Image.open(io.BytesIO(png)).convert("RGBA").resize(size)
        return image, box.x_bearing * scale, box.y_bearing * scale
    painter = uharfbuzz.RasterPaint()  # Windows, whose emoji are layers of outlines
    painter.transform = scale, 0, 0, scale, 0, 0
    painter.set_glyph_extents(box)
    painter.paint_glyph(font, glyph)
    if (raster := painter.render()) is None:
        return None
    area = raster.extents
    size = area.width, area.height
    image = Image.frombytes("RGBA", size, bytes(raster.buffer), "raw", "BGRa", area.stride, -1)
    return image, area.x_origin, area.y_origin + area.height

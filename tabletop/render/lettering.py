"""Text as pixels."""

import math
from functools import lru_cache
from pathlib import Path

import pygame

from tabletop.core.colour import Colour, channels
from tabletop.core.fonts import EVERYDAY, is_coloured
from tabletop.core.shapes import Face, Text
from tabletop.render.fonts import Run, printable, run_width, runs
from tabletop.render.typeset import LINE_HEIGHT, typeset, wrap

# Hinting spaces small letters unevenly and changes their widths by up to a tenth. Drawn this large
# and then reduced, a line breaks the same way in every window and on paper.
_MASTER_SIZE = 64


@lru_cache(maxsize=96)
def _open(path: Path, size: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    font = pygame.Font(path, size)
    if script:
        font.set_script(script)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _font(run: Run, pixels: int) -> pygame.Font:
    if EVERYDAY.issuperset(run.text) and not run.right_to_left:
        return _open(run.font, pixels)
    return _open(run.font, pixels, run.script, run.right_to_left)


def _is_emoji(run: Run) -> bool:
    return not EVERYDAY.issuperset(run.text) and is_coloured(run.font)


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    return sum(
        run_width(run)
        if _is_emoji(run)
        else _font(run, _MASTER_SIZE).size(run.text)[0] / _MASTER_SIZE
        for run in runs(text, face)
    )


def measure(text: str, face: Face, size: float) -> float:
    return _ems(text, face) * size


def text_width(text: str, face: Face, size: float) -> float:
    """For laying out in units. It allows for a box being rounded to pixels."""
    return measure(printable(text), face, size) + 2


def text_height(text: str, face: Face, size: float, width: float) -> float:
    return len(wrap(printable(text), face, size, width, text_width)) * size * LINE_HEIGHT


def _glyphs(run: Run, size: float, colour: Colour) -> tuple[pygame.Surface, int] | None:
    """And how far their top is above the baseline. None for letters of no width."""
    if _is_emoji(run):
        return _emoji(run, size, colour)
    pixels = _MASTER_SIZE * math.ceil(size / _MASTER_SIZE)
    font = _font(run, pixels)
    if not font.size(run.text)[0]:
        return None
    large = font.render(run.text, True, channels(colour)[:3])
    w, h = (max(1, round(side * size / pixels)) for side in large.get_size())
    glyphs = pygame.transform.smoothscale(large, (w, h))
    glyphs.set_alpha(channels(colour)[3])
    return glyphs, round(font.get_ascent() * h / large.get_height())


def _emoji(run: Run, size: float, colour: Colour) -> tuple[pygame.Surface, int]:
    from tabletop.render import emoji

    bitmap = emoji.emoji_bitmap(run)
    w, h = (max(1, round(side * size / emoji.EM)) for side in bitmap.size)
    glyphs = pygame.image.frombytes(bitmap.resize((w, h)).tobytes(), (w, h), "RGBA")
    glyphs.set_alpha(channels(colour)[3])
    return glyphs, round(emoji.ASCENT * size)


def letter(shape: Text, scale: float) -> tuple[pygame.Surface, tuple[float, float]]:
    """The text, and how far its middle is from the middle of its box."""
    block = typeset(shape, scale, measure)
    outline = max(1, round(block.size / 11)) if shape.outline else 0
    margin = round(block.size * 0.3) + outline
    left = math.floor(min(line.x for line in block.lines)) - margin
    right = max(line.x + measure(line.text, block.face, block.size) for line in block.lines)
    top = math.floor(block.lines[0].baseline - block.size) - margin
    size = math.ceil(right) + margin - left, math.ceil(block.lines[-1].baseline) + 2 * margin - top
    surface = pygame.Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)

    def write(colour: Colour, offsets: list[tuple[int, int]]) -> None:
        for line in block.lines:
            x = round(line.x - left)
            for run in runs(line.text, block.face):
                if drawn := _glyphs(run, block.size, colour):
                    glyphs, ascent = drawn
                    y = round(line.baseline - top) - ascent
                    if len(offsets) == 1 or not _is_emoji(run):  # an emoji takes no outline
                        surface.fblits([(glyphs, (x + dx, y + dy)) for dx, dy in offsets])
                    x += glyphs.get_width()

    if shape.outline:
        turns = [step * math.tau / 16 for step in range(16)]
        ring = {(round(outline * math.cos(a)), round(outline * math.sin(a))) for a in turns}
        write(shape.outline, sorted(ring))
    write(shape.colour, [(0, 0)])
    return surface, (
        left + (size[0] - shape.box.w * scale) / 2,
        top + (size[1] - shape.box.h * scale) / 2,
    )

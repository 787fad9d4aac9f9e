"""Internal. Text as pixels."""

import math
from functools import lru_cache
from pathlib import Path

import pygame

from tabletop.core.colour import Colour, channels
from tabletop.core.shapes import Face, Text
from tabletop.render.fonts import EVERYDAY, Run, is_right_to_left, printable, runs, script_of
from tabletop.render.typeset import LINE_HEIGHT, typeset, wrap

_MEASURING_SIZE = 96
# Hinting squares the title face off and widens it by a tenth, so it is drawn large and reduced.
_UNHINTED_SIZE = 72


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


def _font(run: Run, size: float) -> pygame.Font:
    pixels = max(1, round(size))
    if EVERYDAY.issuperset(run.text):
        return _open(run.font, pixels)
    return _open(run.font, pixels, script_of(run.text), is_right_to_left(run.text))


def _drawn_size(face: Face, size: float) -> float:
    return _UNHINTED_SIZE if face == "title" and size < _UNHINTED_SIZE else size


@lru_cache(maxsize=8192)
def measure(text: str, face: Face, size: float) -> float:
    drawn = _drawn_size(face, size)
    return sum(_font(run, drawn).size(run.text)[0] for run in runs(text, face)) * size / drawn


def _glyphs(run: Run, face: Face, size: float, colour: Colour) -> tuple[pygame.Surface, int]:
    """And how far their top is above the baseline."""
    drawn = _drawn_size(face, size)
    font = _font(run, drawn)
    glyphs, ascent = font.render(run.text, True, channels(colour)[:3]), font.get_ascent()
    if drawn != size:
        w, h = (max(1, round(side * size / drawn)) for side in glyphs.get_size())
        ascent = round(ascent * h / glyphs.get_height())
        glyphs = pygame.transform.smoothscale(glyphs, (w, h))
    glyphs.set_alpha(channels(colour)[3])
    return glyphs, ascent


def text_width(text: str, face: Face, size: float) -> float:
    """For laying out in units. It allows for letters being rounded to pixels at any scale."""
    return measure(printable(text), face, _MEASURING_SIZE) * size / _MEASURING_SIZE * 1.04 + 2


def text_height(text: str, face: Face, size: float, width: float) -> float:
    return len(wrap(printable(text), face, size, width, text_width)) * size * LINE_HEIGHT


def exact_height(text: str, face: Face, size: float, width: float, scale: float) -> float:
    """Like `text_height`, at one scale, and so with no line to spare."""
    lines = wrap(printable(text), face, size * scale, width * scale - 1, measure)
    return len(lines) * size * LINE_HEIGHT


def letter(shape: Text, scale: float) -> tuple[pygame.Surface, tuple[float, float]]:
    """The text, and how far its middle is from the middle of its box."""
    block = typeset(shape, scale, measure)
    outline = max(1, round(block.size / 11)) if shape.outline else 0
    margin = round(block.size * 0.3) + outline
    left = math.floor(min(line.x for line in block.lines)) - margin
    right = max(line.x + measure(line.text, shape.face, block.size) for line in block.lines)
    top = math.floor(block.lines[0].baseline - block.size) - margin
    size = math.ceil(right) + margin - left, math.ceil(block.lines[-1].baseline) + 2 * margin - top
    surface = pygame.Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)

    def write(colour: Colour, offsets: list[tuple[int, int]]) -> None:
        for line in block.lines:
            x = round(line.x - left)
            for run in runs(line.text, shape.face):
                if measure(run.text, shape.face, block.size):
                    glyphs, ascent = _glyphs(run, shape.face, block.size, colour)
                    y = round(line.baseline - top) - ascent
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

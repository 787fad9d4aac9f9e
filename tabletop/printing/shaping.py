"""How wide text is on paper, by the same shaper that sets it in the PDF."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz

from tabletop.core.shapes import Face
from tabletop.render.fonts import Run, runs


def measure(text: str, face: Face, size: float) -> float:
    return size * sum(run_width(run) for run in runs(text, face))


@lru_cache(maxsize=8192)
def run_width(run: Run) -> float:
    """In ems."""
    if not run.text:
        return 0
    font = _font(run.font)
    buffer = uharfbuzz.Buffer()
    buffer.add_str(run.text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return float(sum(glyph.x_advance for glyph in buffer.glyph_positions) / font.face.upem)


@cache
def _font(path: Path) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))

"""How wide text is on paper, by the same shaper that sets it in the PDF."""

from tabletop.core.shapes import Face
from tabletop.render.fonts import run_width, runs


def measure(text: str, face: Face, size: float) -> float:
    return size * sum(run_width(run) for run in runs(text, face))

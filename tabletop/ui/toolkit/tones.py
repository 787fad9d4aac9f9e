"""Short, quiet sounds, made from tones and noise as the app runs."""

import math
from array import array
from typing import TYPE_CHECKING, NamedTuple

from tabletop.core.rng import Rng

if TYPE_CHECKING:
    from tabletop.core.table import Sound

RATE = 22050
_LOUDEST = 9000


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: float
    last_pitch: float
    noise: float = 0  # its share of the note
    loudness: float = 1


def _tune(pitches: tuple[float, ...], apart: float, seconds: float) -> list[Note]:
    return [
        Note(index * apart, seconds, pitch, pitch, 0, 0.6) for index, pitch in enumerate(pitches)
    ]


RECIPES: "dict[Sound, list[Note]]" = {
    "lift": [Note(0, 0.06, 520, 760, 0.1, 0.45)],
    "drop": [Note(0, 0.09, 260, 150, 0.25)],
    "refuse": [Note(0, 0.1, 220, 210, 0, 0.8), Note(0.11, 0.16, 175, 160, 0, 0.8)],
    "step": [Note(0, 0.05, 380, 300, 0.3, 0.5)],
    "card": [Note(0, 0.11, 900, 500, 0.95, 0.7)],
    "dice": [
        Note(start, 0.04, 820 - 900 * start, 600, 0.55, 0.8) for start in (0, 0.07, 0.15, 0.26)
    ],
    "hit": [Note(0, 0.17, 190, 70, 0.5)],
    "boom": [Note(0, 0.42, 110, 38, 0.6)],
    "gain": _tune((659, 988), 0.08, 0.2),
    "win": _tune((523, 659, 784, 1047, 784, 1047), 0.11, 0.36),
}


def synthesise(notes: list[Note]) -> "array[int]":
    mixed = [0.0] * (int(RATE * max(note.start + note.seconds for note in notes)) + 1)
    rng = Rng(1)
    for note in notes:
        first, length = int(note.start * RATE), int(note.seconds * RATE)
        phase = hiss = 0.0
        for index in range(length):
            done = index / length
            phase += math.tau * (note.pitch + (note.last_pitch - note.pitch) * done) / RATE
            if note.noise:
                hiss += (rng.fraction() * 4 - 2 - hiss) * 0.3
            wave = math.sin(phase) * (1 - note.noise) + hiss * note.noise
            # A few milliseconds of attack keep it from clicking.
            mixed[first + index] += wave * note.loudness * min(1, index / 60) * (1 - done) ** 2
    return array("h", (int(_LOUDEST * math.tanh(sample)) for sample in mixed))

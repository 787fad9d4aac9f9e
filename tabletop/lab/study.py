"""What is to be played."""

from dataclasses import dataclass
from pathlib import Path

from tabletop.core.game import Edition
from tabletop.core.rng import derive_seed
from tabletop.core.rules import Setup
from tabletop.play.bots import QUICK_LEVELS


@dataclass(frozen=True)
class Version:
    label: str
    edition: Edition


@dataclass(frozen=True)
class Study:
    """Games are numbered from 1, and each version plays each number from the same seed."""

    versions: tuple[Version, ...]  # the first is the one under test
    setup: Setup
    bots: tuple[str, ...]
    games: int
    seed: int
    baseline: int = 0  # the version that the others are compared with
    log: Path | None = None

    @property
    def is_quick(self) -> bool:
        return set(self.bots) <= set(QUICK_LEVELS)

    def seed_of(self, number: int) -> int:
        return derive_seed(self.seed, number) >> 16  # short enough for any JSON reader

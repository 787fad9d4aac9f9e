"""What is to be played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from tabletop.core.game import Edition
from tabletop.core.rng import derive_seed
from tabletop.core.rules import Setup
from tabletop.play.bots import QUICK_LEVELS

Settle = Literal["suspicions", "everything"]

DUEL = 2  # seats


@dataclass(frozen=True)
class Version:
    label: str
    edition: Edition
    original: Edition | None = None  # what it was made from, which tells what the designer changed
    duel: Edition | None = None  # as it is played at two seats, to look for habits there too


def with_duel(version: Version, edition: Edition, setup: Setup) -> Version:
    """A habit shows most against one rival. The version stays as it is if two cannot play."""
    game = edition.game
    can_play = game.listing.min_seats <= setup.seats and not game.refusal(edition.content, setup)
    return replace(version, duel=edition) if can_play else version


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
    settle: Settle | None = None  # what to play on for, after `games`
    checks_careful: bool = False  # a few games between `normal` bots follow those of quick ones
    seeks_exploits: bool = False

    @property
    def is_quick(self) -> bool:
        return set(self.bots) <= set(QUICK_LEVELS)

    @property
    def tested(self) -> range:
        """The versions that get the slow checks. One that is only compared with does not."""
        return range(1 if self.baseline else len(self.versions))

    def seed_of(self, number: int) -> int:
        return derive_seed(self.seed, number) >> 16  # short enough for any JSON reader


@dataclass(frozen=True)
class Showing:
    """A game to watch. The rest is given if it is not one of the study's own games."""

    number: int
    bots: tuple[str, ...] = ()
    habits: tuple[str, ...] = ()
    moves: Sequence[Any] = ()
    deal: int | None = None  # the number of the game whose seed it has, if not its own

"""Estimates with intervals, from running sums whose size does not grow with the games."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import mul
from statistics import NormalDist

from msgspec import Struct

RISK = 0.05  # of a 95% interval, and of any false alarm among all the tests of one run
_MOST_GAMES = 1_000_000


@cache
def z_for(tests: float, risk: float = RISK) -> float:
    """How many standard errors wide intervals must be for `tests` of them to hold together."""
    return NormalDist().inv_cdf(1 - risk / (2 * max(tests, 1)))


Z95 = z_for(1)


def risk_at(look: int) -> float:
    """The risk that one look at a growing run may take. Those of all looks add up to `RISK`.

    Look 0 is the only one at a run of a fixed size.
    """
    return RISK / (look * (look + 1)) if look else RISK


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """The standard error, for a 95% interval."""
        return (self.high - self.low) / (2 * Z95)


class Ratio(Struct, gc=False):
    """The sum of x over the sum of y. A game adds one pair: only games need be independent."""

    games: int = 0
    x: float = 0
    y: float = 0
    xx: float = 0
    xy: float = 0
    yy: float = 0

    @classmethod
    def of(cls, xs: Sequence[float], ys: Sequence[float] | None = None) -> "Ratio":
        """Without `ys`, each is 1."""
        games, x, xx = len(xs), sum(xs), sum(map(mul, xs, xs))
        if ys is None:
            return cls(games, x, games, xx, x, games)
        return cls(games, x, sum(ys), xx, sum(map(mul, xs, ys)), sum(map(mul, ys, ys)))

    def add(self, x: float, y: float = 1) -> None:
        self.games += 1
        self.x += x
        self.y += y
        self.xx += x * x
        self.xy += x * y
        self.yy += y * y

    def merge(self, other: "Ratio") -> None:
        self.games += other.games
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    @property
    def value(self) -> float:
        return self.x / self.y if self.y else 0.0

    @property
    def variance(self) -> float:
        """Of `value`, by the delta method."""
        if not self.y:
            return 0.0
        ratio = self.value
        return max(0.0, self.xx - 2 * ratio * self.xy + ratio * ratio * self.yy) / self.y**2

    def mean(self, z: float = Z95) -> Estimate:
        freedom = max(self.games - 1, 1)
        margin = _student(z, freedom) * math.sqrt(self.variance * self.games / freedom)
        return Estimate(self.value, self.value - margin, self.value + margin)

    def share(self, z: float = Z95) -> Estimate:
        """For a ratio from 0 to 1. Trials within one game count for less, as they go together."""
        share = min(self.value, 1.0)
        spread = share * (1 - share)
        if spread and self.variance > 1e-12:
            return wilson(share, min(spread / self.variance, self.y), z)
        return wilson(share, self.games, z)


def wilson(share: float, trials: float, z: float = Z95) -> Estimate:
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    weight = z * z / trials
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return Estimate(
        share, min(share, max(0.0, middle - margin)), max(share, min(1.0, middle + margin))
    )


def quantile(counts: Counter[int], share: float) -> Estimate:
    """By nearest rank, with the interval of the ranks that could be the true one."""
    total = counts.total()
    margin = Z95 * math.sqrt(total * share * (1 - share))
    rank = total * share
    return Estimate(*(_at_rank(counts, at) for at in (rank, rank - margin, rank + margin + 1)))


def round_games(games: float) -> int:
    """Up to two figures: a forecast of the games needed is no finer than that."""
    games = math.ceil(min(games, _MOST_GAMES))
    step = 10 ** max(len(str(games)) - 2, 0)
    return int(-(-games // step) * step)


def _at_rank(counts: Counter[int], rank: float) -> int:
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 1e-9:
            return value
    return max(counts, default=0)


def _student(z: float, freedom: int) -> float:
    """Student's t for the same risk as `z`, by the Cornish-Fisher expansion."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)

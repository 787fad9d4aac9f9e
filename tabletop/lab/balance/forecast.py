"""A guess at a figure for a candidate that has had few games or none, from those of the others.

It takes the effects of single changes to add up, and measures how far they fail to.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence

from tabletop.lab.stats import Estimate

Changes = Sequence[Hashable]

_SWEEPS = 6
_LEAST_MISFIT = 0.25  # of the goal's width
_CURVE = 0.25  # of the summed effects: large changes are the least likely to add up


class Forecast:
    def __init__(
        self, present: float, seen: Sequence[tuple[Changes, Estimate]], width: float
    ) -> None:
        self._present = present
        self._effects: defaultdict[Hashable, float] = defaultdict(float)
        self._misfit = (_LEAST_MISFIT * width) ** 2
        weights = [1 / (reading.error**2 + self._misfit) for _, reading in seen]
        left = [reading.value - present for _, reading in seen]  # not yet explained
        rows: defaultdict[Hashable, list[int]] = defaultdict(list)
        for row, (changes, _) in enumerate(seen):
            for change in changes:
                rows[change].append(row)
        self._doubts = {change: 1 / sum(weights[row] for row in rows[change]) for change in rows}
        for _ in range(_SWEEPS):  # least squares, by backfitting
            for change, its_rows in rows.items():
                step = sum(weights[row] * left[row] for row in its_rows) * self._doubts[change]
                self._effects[change] += step
                for row in its_rows:
                    left[row] -= step
        excess = [
            (weight, miss**2 - reading.error**2)
            for (changes, reading), miss, weight in zip(seen, left, weights, strict=True)
            if len(changes) > 1
        ]
        if excess:
            mean = sum(weight * it for weight, it in excess) / sum(weight for weight, _ in excess)
            self._misfit = max(self._misfit, mean)
        self._unknown = (4 * width) ** 2

    def of(self, changes: Changes, own: Estimate | None) -> tuple[float, float]:
        """The figure, and its standard error."""
        shift = variance = 0.0
        for change in changes:
            shift += self._effects[change]
            variance += self._doubts.get(change, self._unknown)
        variance += self._misfit + (_CURVE * shift) ** 2
        if own is None:
            return self._present + shift, math.sqrt(variance)
        trust = variance / (variance + own.error**2)
        return trust * own.value + (1 - trust) * (self._present + shift), own.error

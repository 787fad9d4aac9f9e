"""A study under way."""

import time
from collections.abc import Callable
from typing import Self

from tabletop.lab.results import Results, results_of
from tabletop.lab.study import Study
from tabletop.lab.tally import Tally
from tabletop.lab.workers import Batch, Played, Workers, benches_for, play_batch

_LARGEST_BATCH = 20
_FEWEST_BATCHES = 50  # so that progress shows, and no worker is left with a long tail


class Run:
    """Batches are cut and merged in one order whatever plays them, so sums agree exactly."""

    def __init__(self, study: Study, workers: int) -> None:
        """With no workers, `advance` plays the games itself."""
        self._began = time.perf_counter()
        size = _batch_size(study)
        starts = range(1, study.games + 1, size)
        self._batches = (Batch(start, min(start + size, study.games + 1)) for start in starts)
        self._workers = (
            Workers(study, self._batches, min(workers, len(starts))) if workers else None
        )
        self.study = study
        self._benches = benches_for(study)
        self._tallies = [Tally() for _ in study.versions]
        self._early: dict[int, Played] = {}  # by first game: batches that overtook an earlier one
        self.games_counted = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def is_done(self) -> bool:
        return self.games_counted == self.study.games

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def advance(self, timeout: float | None = None) -> None:
        if self._workers:
            played = self._workers.collect(timeout)
        else:
            batch = next(self._batches)
            played = [(batch, play_batch(self._benches, batch))]
        self._early |= {batch.start: (batch, tallies) for batch, tallies in played}
        while self.games_counted + 1 in self._early:
            batch, tallies = self._early.pop(self.games_counted + 1)
            for total, tally in zip(self._tallies, tallies, strict=True):
                total.merge(tally)
            self.games_counted += len(batch)

    def stop(self) -> None:
        if self._workers:
            self._workers.stop()

    def results(self) -> Results:
        """Of the games counted so far."""
        return results_of(self._benches, self._tallies, self.seconds)


def play_study(
    study: Study, jobs: int = 1, on_progress: Callable[[Run], None] | None = None
) -> Results:
    with Run(study, jobs if jobs > 1 else 0) as run:
        while not run.is_done:
            run.advance()
            if on_progress:
                on_progress(run)
        return run.results()


def _batch_size(study: Study) -> int:
    if not study.is_quick:
        return 1
    return max(1, min(_LARGEST_BATCH, study.games // _FEWEST_BATCHES))

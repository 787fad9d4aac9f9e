"""Playing batches of games, here or in spawned processes."""

import contextlib
import multiprocessing
import os
from collections import deque
from collections.abc import Iterator
from multiprocessing.connection import Connection, wait

from tabletop.core.errors import TabletopError
from tabletop.lab.bench import Bench
from tabletop.lab.log import write_log
from tabletop.lab.study import Study
from tabletop.lab.tally import Tally, measures_of
from tabletop.play.worker import serve_parent

Batch = range  # of game numbers
Played = tuple[Batch, list[Tally]]  # a tally for each version

_MOST_WORKERS = 60  # Windows waits on no more pipes than about this
_QUEUED_PER_WORKER = 2  # so that it has a batch to go on with while its last is collected


def play_batch(benches: list[Bench], batch: Batch) -> list[Tally]:
    study = benches[0].study
    tallies = [Tally() for _ in benches]
    for number in batch:
        measured = []
        for bench, tally in zip(benches, tallies, strict=True):
            record = bench.play(number)
            measured.append(measures_of(record, bench))
            tally.add(record, measured[-1], bench)
            if study.log:
                write_log(study.log, bench, record)
        for version, tally in enumerate(tallies):
            if version != study.baseline:
                tally.add_gaps(measured[version], measured[study.baseline])
    return tallies


def benches_for(study: Study) -> list[Bench]:
    return [Bench(study, version) for version in range(len(study.versions))]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Unlike the standard pools, it can be stopped in mid-game and notices a worker's death."""

    def __init__(self, study: Study, batches: Iterator[Batch], count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._batches = batches
        self._study = study
        self._processes = []
        self._starting: dict[Connection, int] = {}  # the sentinel of each that has not yet spoken
        self._queued: dict[Connection, deque[Batch]] = {}
        for _ in range(min(count, _MOST_WORKERS)):
            ours, theirs = context.Pipe()
            # The study follows later: `start` would hang on large arguments if the worker died.
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._processes.append(process)
            self._starting[ours] = process.sentinel

    def collect(self, timeout: float | None) -> list[Played]:
        try:
            for _ in range(_QUEUED_PER_WORKER):
                self._hand_out()
            # On Windows, the pipe of a worker that dies while starting stays open. One sentinel
            # at a time finds every such death, and keeps within what Windows can wait on.
            sentinels = list(self._starting.values())[:1]
            ready = wait([*self._queued, *self._starting, *sentinels], timeout)
            if any(sentinel in ready for sentinel in sentinels):
                raise EOFError
            answers = [(pipe, pipe.recv()) for pipe in self._queued if pipe in ready]
            for pipe in [pipe for pipe in self._starting if pipe in ready]:
                self._welcome(pipe)
        except (EOFError, OSError) as error:
            raise TabletopError("The playtest stopped, as one of its processes died.") from error
        for _, answer in answers:
            if isinstance(answer, TabletopError):
                raise answer
        return [(self._queued[pipe].popleft(), tallies) for pipe, tallies in answers]

    def stop(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in (*self._queued, *self._starting):
            pipe.close()

    def _welcome(self, pipe: Connection) -> None:
        pipe.recv()
        pipe.send(self._study)
        del self._starting[pipe]
        self._queued[pipe] = deque()

    def _hand_out(self) -> None:
        for pipe, queued in self._queued.items():
            if len(queued) < _QUEUED_PER_WORKER and (batch := next(self._batches, None)):
                pipe.send(batch)
                queued.append(batch)


def _serve(pipe: Connection) -> None:
    serve_parent()
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send("started")
        benches = benches_for(pipe.recv())
        while True:
            try:
                pipe.send(play_batch(benches, pipe.recv()))
            except TabletopError as error:
                pipe.send(TabletopError(str(error)))

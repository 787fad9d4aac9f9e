"""Processes that do the lab's tasks."""

import contextlib
import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from typing import Any

from tabletop.core.errors import TabletopError
from tabletop.lab.bench import Benches
from tabletop.lab.study import Study
from tabletop.play.worker import serve_parent

Task = Callable[[Benches], Any]  # a `partial` of a module's function, so that it can be pickled
_Tasks = Iterator[tuple[int, Task]]

_MOST_WORKERS = 60  # Windows waits on no more pipes than about this
_QUEUED_PER_WORKER = 2  # so that it has a task to go on with while its last is collected


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Unlike the standard pools, it can be stopped in mid-game and notices a worker's death."""

    def __init__(self, study: Study, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._study = study
        self._processes = []
        self._starting: dict[Connection, int] = {}  # the sentinel of each that has not yet spoken
        self._queued: dict[Connection, deque[int]] = {}  # the numbers of each one's tasks
        for _ in range(min(count, _MOST_WORKERS)):
            ours, theirs = context.Pipe()
            # The study follows later: `start` would hang on large arguments if the worker died.
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._processes.append(process)
            self._starting[ours] = process.sentinel

    def collect(self, tasks: _Tasks, timeout: float | None) -> dict[int, Any]:
        """Hands out what tasks there is room for, and gives the results that are in, by number."""
        try:
            for _ in range(_QUEUED_PER_WORKER):
                self._hand_out(tasks)
            if not self._starting and not any(self._queued.values()):
                return {}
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
        return {self._queued[pipe].popleft(): answer for pipe, answer in answers}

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

    def _hand_out(self, tasks: _Tasks) -> None:
        for pipe, queued in self._queued.items():
            if len(queued) < _QUEUED_PER_WORKER and (numbered := next(tasks, None)):
                pipe.send(numbered[1])
                queued.append(numbered[0])


def _serve(pipe: Connection) -> None:
    serve_parent()
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send("started")
        benches = Benches(pipe.recv())
        while True:
            try:
                pipe.send(pipe.recv()(benches))
            except TabletopError as error:
                pipe.send(TabletopError(str(error)))

"""Long work in rounds of small tasks, played here or in workers, and never blocking a window."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Self, TypeAlias, TypeVar

from tabletop.core.wording import say
from tabletop.lab.bench import Benches
from tabletop.lab.study import Study
from tabletop.lab.workers import Task, Workers

T = TypeVar("T")


@dataclass(frozen=True)
class Round:
    """`take` gets each result in the order of the tasks, so figures never depend on the workers."""

    tasks: Iterable[Task]
    take: Callable[[Any], object]


# A generator that yields a round goes on when all the results of that round have been taken.
Steps: TypeAlias = Generator[Round, None, T]


@dataclass
class Progress:
    stage: str = ""  # what is going on, as a heading
    done: int = 0  # games
    total: int = 0
    may_end_sooner: bool = False
    _began: tuple[float, int] = (0, 0)  # when, and with how many done

    def begin(self, stage: str, total: int, done: int = 0, may_end_sooner: bool = False) -> None:
        self.stage, self.total, self.done, self.may_end_sooner = stage, total, done, may_end_sooner
        self._began = time.perf_counter(), done

    @property
    def count(self) -> str:
        if not self.total:
            return "a moment"
        template = "{done:,} of {total:,} games"
        if self.may_end_sooner:
            template = "{done:,} of at most {total:,} games"
        return say(template, done=self.done, total=self.total)

    @property
    def seconds_left(self) -> float | None:
        """In this stage, at the pace so far."""
        began, done_then = self._began
        if self.may_end_sooner or self.done <= done_then:
            return None
        return (time.perf_counter() - began) * (self.total - self.done) / (self.done - done_then)


class Job:
    def __init__(self, study: Study, workers: int) -> None:
        """With no workers, `advance` does the tasks itself."""
        self.study = study
        self.benches = Benches(study)
        self.progress = Progress()
        self.is_done = True
        self._worker_count = workers
        self._workers: Workers | None = None
        self._began = self._ended = time.perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def seconds(self) -> float:
        return (self._ended if self.is_done else time.perf_counter()) - self._began

    def begin(self, steps: Steps[None]) -> None:
        self._began = time.perf_counter() - self.seconds
        self.is_done = False
        self._steps = steps
        if self._worker_count:
            self._workers = Workers(self.study, self._worker_count)
        self._next_round()

    def advance(self, timeout: float | None = None) -> None:
        if self._workers:
            self._early |= self._workers.collect(self._tasks, timeout)
        elif numbered := next(self._tasks, None):
            self._early[numbered[0]] = numbered[1](self.benches)
        while self._taken in self._early:
            self._take(self._early.pop(self._taken))
            self._taken += 1
        if self._taken == self._task_count:
            self._next_round()

    def finish(self, on_progress: Callable[[Progress], None] | None = None) -> None:
        while not self.is_done:
            self.advance()
            if on_progress:
                on_progress(self.progress)

    def stop(self) -> None:
        if self._workers:
            self._workers.stop()
            self._workers = None
        if not self.is_done:
            self.is_done, self._ended = True, time.perf_counter()

    def _next_round(self) -> None:
        if (following := next(self._steps, None)) is None:
            self.stop()
            return
        self._take, self._taken = following.take, 0
        self._early: dict[int, Any] = {}  # results that overtook an earlier one
        self._task_count: int | None = None  # known once all have been handed out
        self._tasks = self._numbered(following.tasks)

    def _numbered(self, tasks: Iterable[Task]) -> Iterator[tuple[int, Task]]:
        count = 0
        for count, task in enumerate(tasks, 1):
            yield count - 1, task
        self._task_count = count


def batches(first: int, last: int, size: int) -> Iterator[range]:
    """The game numbers from `first` to `last`, in pieces."""
    return (range(start, min(start + size, last + 1)) for start in range(first, last + 1, size))

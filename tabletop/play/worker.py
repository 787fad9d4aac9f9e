"""Bots think in another process: a thinking thread would stall the window."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from tabletop.core.brain import AnyBrain
from tabletop.core.hidden import View
from tabletop.core.listing import Listing
from tabletop.core.rules import AnyRules, Setup
from tabletop.play.bots import choose
from tabletop.play.match import Match

_INSTANT_LEVELS = ("random", "easy")
_RESTARTS = 3


@dataclass(frozen=True)
class _Question:
    listing: Listing
    content: Any
    setup: Setup
    level: str
    view: View[Any]
    seed: int


class Worker:
    """One process for the whole app, started when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def ask(self, match: Match, level: str) -> "Thought":
        return Thought(self, match, level)

    def submit(self, question: _Question) -> Future[Any]:
        if self._pool is not None:
            try:
                return self._pool.submit(_answer, question)
            except BrokenExecutor:
                self.stop()
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, initializer=serve_parent)
        return self._pool.submit(_answer, question)

    def stop(self) -> None:
        if self._pool is not None:
            # Before Python 3.14 a pool has no public way to stop in mid-task.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


class Thought:
    """A move that a bot is working out, from the view of the seat to act."""

    def __init__(self, worker: Worker, match: Match, level: str) -> None:
        view, seed, edition = match.view(match.to_act), match.decision_seed, match.edition
        self._worker = worker
        self._question = _Question(
            edition.game.listing, edition.content, match.setup, level, view, seed
        )
        self._here: Callable[[str], Any] = lambda quick: choose(
            quick, match.rules, match.brain, view, seed
        )
        self._restarts = 0
        self._future: Future[Any] | None = None
        if level not in _INSTANT_LEVELS and len(match.moves()) > 1:
            self._future = worker.submit(self._question)

    def move(self) -> Any | None:
        """None until it is known."""
        if self._future is None:
            return self._here(self._question.level)
        if not self._future.done():
            return None
        if not isinstance(self._future.exception(), BrokenExecutor):
            return self._future.result()
        self._restarts += 1
        if self._restarts > _RESTARTS:
            return self._here("easy")  # a weaker move is better than a game that cannot go on
        self._future = self._worker.submit(self._question)
        return None

    def cancel(self) -> None:
        if self._future is not None:
            self._future.cancel()


def serve_parent() -> None:
    """Set a worker up to leave Ctrl+C to its parent, and to go when a killed parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()


_prepared: list[tuple[tuple[str, Any, Setup], AnyRules, AnyBrain]] = []


def _answer(question: _Question) -> Any:
    wanted = question.listing.id, question.content, question.setup
    if not _prepared or _prepared[0][0] != wanted:
        game = question.listing.load()
        rules = game.rules(question.content, question.setup)
        _prepared[:] = [(wanted, rules, game.brain(rules))]
    _, rules, brain = _prepared[0]
    return choose(question.level, rules, brain, rules.received(question.view), question.seed)

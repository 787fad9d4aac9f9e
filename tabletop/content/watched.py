"""A child process for native code that reads users' files, and the watch on its time and memory.

The watch is kept from outside, which works alike on every system, and even while native code
holds the process's interpreter.
"""

import contextlib
import faulthandler
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

import psutil

STALLED_SECONDS = 90  # by the clock, for a process that waits and so uses no processor time
_WATCH_SECONDS = 0.02

_Result = TypeVar("_Result")


class StoppedError(Exception):
    """The process gave no result, and is gone."""


class NotStartedError(StoppedError):
    pass


class CrashedError(StoppedError):
    pass


class StalledError(StoppedError):
    pass


class OverMemoryError(StoppedError):
    pass


class OverTimeError(StoppedError):
    pass


class Watched(Generic[_Result]):
    """For one thread at a time. The process starts when needed, and again after it is stopped."""

    def __init__(self, work: Callable[..., _Result]) -> None:
        """`work` is a module's function. What it raises counts as a crash."""
        self._work = work
        self._process: Any = None
        self._pipe: Any = None

    def call(self, *arguments: object, seconds: float, memory: int) -> _Result:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
        except (OSError, EOFError) as error:
            self.stop()
            raise NotStartedError(error) from error
        try:
            return self._watched(arguments, seconds, memory)
        except (OSError, EOFError, psutil.Error) as error:
            self.stop()
            raise CrashedError from error
        except StoppedError:
            self.stop()
            raise

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._work), daemon=True)
        with theirs:
            process.start()
        self._process = process
        if self._pipe not in wait([self._pipe, process.sentinel], STALLED_SECONDS):
            raise EOFError("it gave no answer")
        self._pipe.recv()

    def _watched(self, arguments: tuple[object, ...], seconds: float, memory: int) -> _Result:
        usage = psutil.Process(self._process.pid)
        spent, began = sum(usage.cpu_times()[:2]), time.monotonic()
        self._pipe.send(arguments)
        while not self._pipe.poll(_WATCH_SECONDS):
            if not self._process.is_alive():
                raise CrashedError
            if usage.memory_info().rss > memory:
                raise OverMemoryError
            if sum(usage.cpu_times()[:2]) - spent > seconds:
                raise OverTimeError
            if time.monotonic() - began > STALLED_SECONDS:
                raise StalledError
        result: _Result = self._pipe.recv()
        return result


def _serve(pipe: Any, work: Callable[..., object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)  # the parent reports a crash, in words for a designer
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        pipe.send("ready")
        while True:
            arguments = pipe.recv()
            # If the parent is killed meanwhile, this ends the process, even in native code.
            faulthandler.dump_traceback_later(STALLED_SECONDS + 5, exit=True, file=nowhere)
            result = work(*arguments)
            faulthandler.cancel_dump_traceback_later()
            pipe.send(result)

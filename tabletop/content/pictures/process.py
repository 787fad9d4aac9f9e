"""The decoding process, and the watch that is kept on its time and memory.

The watch is kept from outside, which works alike on every system, and even while native code
holds the process's interpreter.
"""

import contextlib
import faulthandler
import multiprocessing
import os
import signal
import time
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

import psutil

from tabletop.content.faults import shortened
from tabletop.content.pictures import results
from tabletop.content.pictures.results import Decoded, Verdict

_WATCH_SECONDS = 0.02
_STALLED_SECONDS = 90  # by the clock, for a process that waits and so uses no processor time


class Decoder:
    """For one thread at a time. The process starts when needed, and again after it is stopped."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None

    def decode(self, file: Path) -> Decoded:
        decoded = self._attempt(file, results.MASTER_SIDE)
        was_past_a_limit = self._process is None and decoded.lasting
        if was_past_a_limit and _is_svg(file):
            return self._attempt(file, results.COARSE_SIDE)
        return decoded

    def _attempt(self, file: Path, side: int) -> Decoded:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
        except (OSError, EOFError) as error:
            self.stop()
            return _failure(f"cannot be drawn, as the drawing process did not start ({error})")
        try:
            return self._watched(file, side)
        except (OSError, EOFError, psutil.Error):
            self.stop()
            return _failure("crashes the drawing process; simplify it, or export it as a PNG")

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
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        self._process = process
        if self._pipe not in wait([self._pipe, process.sentinel], _STALLED_SECONDS):
            raise EOFError("it gave no answer")
        self._pipe.recv()

    def _watched(self, file: Path, side: int) -> Decoded:
        is_svg = _is_svg(file)
        seconds = results.MAX_SVG_SECONDS if is_svg else results.MAX_BITMAP_SECONDS
        remedy = "remove its filters, or save it as a PNG" if is_svg else "save it smaller"
        usage = psutil.Process(self._process.pid)
        spent, began = sum(usage.cpu_times()[:2]), time.monotonic()
        self._pipe.send((file, side))
        while not self._pipe.poll(_WATCH_SECONDS):
            if not self._process.is_alive():
                raise EOFError
            if usage.memory_info().rss > results.MAX_MEMORY:
                fault = f"needs over the limit of {results.MAX_MEMORY:,} bytes of memory; {remedy}"
            elif sum(usage.cpu_times()[:2]) - spent > seconds:
                fault = f"takes over the limit of {seconds} seconds to draw; {remedy}"
            elif time.monotonic() - began > _STALLED_SECONDS:
                self.stop()
                return _failure(f"was not drawn within {_STALLED_SECONDS} seconds; try again")
            else:
                continue
            self.stop()
            return Decoded(Verdict(fault))
        decoded: Decoded = self._pipe.recv()
        return decoded


def _is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def _failure(fault: str) -> Decoded:
    return Decoded(Verdict(fault), lasting=False)


def _serve(pipe: Any) -> None:
    from tabletop.content.pictures.decoding import decode

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)  # the parent reports a crash, in words for a designer
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        pipe.send("ready")
        while True:
            file, side = pipe.recv()
            # If the parent is killed meanwhile, this ends the process, even in native code.
            faulthandler.dump_traceback_later(_STALLED_SECONDS + 5, exit=True, file=nowhere)
            try:
                decoded = decode(file, side)
            except Exception as error:  # Pillow has no one error for a damaged file
                cause = shortened(f"{type(error).__name__}: {error}", 80)
                decoded = _failure(f"cannot be drawn ({cause}); export it again")
            faulthandler.cancel_dump_traceback_later()
            pipe.send(decoded)

"""Pictures for `check`, the screen and paper. Threads fetch them, so no caller has to wait."""

import io
import math
import queue
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from tabletop.content.pictures import disk
from tabletop.content.pictures.disk import Saved
from tabletop.content.pictures.process import Decoder
from tabletop.content.pictures.results import MASTER_SIDE, MAX_BYTES, Decoded, Verdict
from tabletop.content.pictures.waiting import result_of
from tabletop.core.files import cause

_SIDES = tuple(MASTER_SIDE // share for share in (8, 4, 2, 1))
_KEPT_PIXELS = 16_000_000
_KEPT_VERDICTS = 10_000
_IDLE_SECONDS = 15
_RETRY_SECONDS = 30  # after a fault that may pass, such as a file that another program holds


class _Job(NamedTuple):
    future: Future[Any]
    work: Callable[[Decoder], Any]


class _Crew:
    """Threads that take jobs in turn. They and their processes start on need, and end when idle."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._threads = self._unfinished = 0
        self._jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._lock = threading.Lock()

    def submit(self, work: Callable[[Decoder], Any]) -> Future[Any]:
        job = _Job(Future(), work)
        with self._lock:
            self._jobs.put(job)
            self._unfinished += 1
            if self._threads < min(self._most, self._unfinished):
                self._threads += 1
                threading.Thread(target=self._work, daemon=True).start()
        return job.future

    def _work(self) -> None:
        decoder = Decoder()
        while job := self._next():
            try:
                result, error = job.work(decoder), None
            except Exception as caught:  # whoever asks for the result gets it
                result, error = None, caught
            with self._lock:
                self._unfinished -= 1
            if error:
                job.future.set_exception(error)
            else:
                job.future.set_result(result)
        decoder.stop()

    def _next(self) -> _Job | None:
        while True:
            try:
                return self._jobs.get(timeout=_IDLE_SECONDS)
            except queue.Empty:
                with self._lock:
                    if self._jobs.empty():
                        self._threads -= 1
                        return None


class Store:
    def __init__(self) -> None:
        self._deciding = _Crew(2)  # so that one slow picture does not hold up the others
        self._loading = _Crew(1)
        self._verdicts: OrderedDict[Saved, Future[Verdict]] = OrderedDict()
        self._pixels: OrderedDict[tuple[Saved, int], Future[Image.Image | None]] = OrderedDict()
        self._retry_at: dict[Saved, float] = {}
        self._lock = threading.Lock()

    def verdict(self, file: Path) -> Verdict | None:
        """None only within `without_waiting`, until it is known."""
        try:
            return self._verdict(Saved.of(file))
        except OSError as error:
            return Verdict(f"cannot be read: {cause(error)}")

    def pixels(self, file: Path, side: int) -> Image.Image | None:
        """In RGBA, to be fitted to about this longer side. None for a faulty or a late picture."""
        try:
            saved = Saved.of(file)
        except OSError:
            return None
        verdict = self._verdict(saved)
        if verdict is None or verdict.fault:
            return None
        side = next((each for each in _SIDES if each >= side), MASTER_SIDE)
        with self._lock:
            if (saved, side) not in self._pixels:
                self._make_room()
                job = self._loading.submit(lambda decoder: _loaded(saved, side, decoder))
                self._pixels[saved, side] = job
            self._pixels.move_to_end((saved, side))
            future = self._pixels[saved, side]
            others = [self._pixels.get((saved, each)) for each in reversed(_SIDES)]
        # Until the right size is there, another does better than a blank.
        ready = (other.result() for other in others if other and other.done())
        return result_of(future) or next(ready, None)

    def _verdict(self, saved: Saved) -> Verdict | None:
        if saved.size > MAX_BYTES:
            return Verdict(f"is over the limit of {MAX_BYTES:,} bytes; save it smaller")
        with self._lock:
            if time.monotonic() >= self._retry_at.get(saved, math.inf):
                del self._retry_at[saved]
                self._verdicts.pop(saved, None)
            if saved not in self._verdicts:
                job = self._deciding.submit(lambda decoder: self._decide(saved, decoder))
                self._verdicts[saved] = job
                if len(self._verdicts) > _KEPT_VERDICTS:
                    self._verdicts.popitem(last=False)
            future = self._verdicts[saved]
        return result_of(future)

    def _decide(self, saved: Saved, decoder: Decoder) -> Verdict:
        decoded = _decoded(saved, decoder)
        if not decoded.lasting:
            with self._lock:
                self._retry_at[saved] = time.monotonic() + _RETRY_SECONDS
        return decoded.verdict

    def _make_room(self) -> None:
        done = [key for key, future in self._pixels.items() if future.done()]
        excess = sum(side * side for _, side in done) - _KEPT_PIXELS
        for key in done:
            if excess <= 0:
                break
            excess -= key[1] ** 2
            del self._pixels[key]


def _decoded(saved: Saved, decoder: Decoder) -> Decoded:
    decoded = disk.read(saved)
    if decoded is None:
        decoded = decoder.decode(saved.file)
        if decoded.lasting:
            disk.write(saved, decoded)
    return decoded


def _loaded(saved: Saved, side: int, decoder: Decoder) -> Image.Image | None:
    try:
        image = _opened(_decoded(saved, decoder))
    except (OSError, SyntaxError):  # the cache is damaged
        disk.write(saved, decoded := decoder.decode(saved.file))
        image = _opened(decoded)
    if image:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _opened(decoded: Decoded) -> Image.Image | None:
    if decoded.verdict.fault:
        return None
    return Image.open(io.BytesIO(decoded.png), formats=("PNG",)).convert("RGBA")


STORE = Store()

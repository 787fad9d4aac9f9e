"""Sounds are played by a process of their own.

An audio device can take seconds to open, and `mixer.init` holds the interpreter all that time, so
on a thread it would still freeze the window.
"""

import contextlib
import faulthandler
import os
import queue
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from tabletop.ui.toolkit.tones import RATE, RECIPES, synthesise

if TYPE_CHECKING:
    from multiprocessing import Queue
    from multiprocessing.process import BaseProcess

    from tabletop.core.table import Sound

# All in seconds.
_TOO_LATE = 0.3  # for a sound to seem part of what caused it
_CLOSE_AFTER = 120.0  # of quiet; an open device keeps Windows from sleeping
_GIVE_UP_AFTER = 60

_MOST_WAITING = 32


class _Asked(NamedTuple):
    name: "Sound"
    volume: float
    when: float


class Sounds:
    """With no audio device the app is silent, and otherwise the same."""

    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._asked: Queue[_Asked] | None = None
        self.process: BaseProcess | None = None

    def play(self, name: "Sound | None") -> None:
        if name is None or not self._volume():
            return
        # Full: the device is not answering. OSError: the system has no room for a process.
        with contextlib.suppress(queue.Full, OSError):
            asked = self._asked or self._start()
            asked.put_nowait(_Asked(name, self._volume(), time.monotonic()))

    def stop(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
        self.process = self._asked = None

    def _start(self) -> "Queue[_Asked]":
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._asked = context.Queue(_MOST_WAITING)
        self._asked.cancel_join_thread()  # quitting does not wait for sounds
        process = context.Process(target=_serve, args=(self._asked, _CLOSE_AFTER), daemon=True)
        process.start()
        self.process = process
        return self._asked


def _serve(asked: "Queue[_Asked]", close_after: float) -> None:
    from tabletop.play.worker import serve_parent

    serve_parent()
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # SDL would turn SIGTERM into an unread event
    samples = {name: synthesise(notes).tobytes() for name, notes in RECIPES.items()}
    has_device = False
    while True:
        try:
            name, volume, when = asked.get(timeout=close_after)
        except queue.Empty:
            pygame.mixer.quit()
            continue
        if not _open_device():
            if has_device:
                continue  # such as a headset that is switched off for now
            return
        has_device = True
        if time.monotonic() - when < _TOO_LATE:
            sound = pygame.mixer.Sound(buffer=samples[name])
            sound.set_volume(volume)
            sound.play()


def _open_device() -> bool:
    """Unless it is open."""
    with Path(os.devnull).open("wb") as nowhere:
        # Only this can end the process while it waits, if the app has been killed meanwhile.
        faulthandler.dump_traceback_later(_GIVE_UP_AFTER, exit=True, file=nowhere)
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # no device, or a pygame with no mixer
            return False
        finally:
            faulthandler.cancel_dump_traceback_later()
    return True

"""Standard output and standard error, made to behave the same on every system."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TextIO, cast

from tabletop.core.errors import TabletopError
from tabletop.core.files import cause

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
_PARENT_PROCESS = -1  # ATTACH_PARENT_PROCESS


class ReaderGone(Exception):
    """Whatever read the output, such as `head`, wants no more of it."""


def prepare(wants_console: bool) -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed build
            stream = _parents_console() if wants_console else None
            setattr(sys, name, stream or Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write files and pipes in a code page that lacks most letters.
            settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if settled else "utf-8", errors="backslashreplace")


@contextlib.contextmanager
def guarded_output() -> Iterator[None]:
    """Output that cannot be written raises `ReaderGone` or `TabletopError`."""
    with contextlib.redirect_stdout(cast(TextIO, _Guarded(sys.stdout, _stop))):
        try:
            yield
        finally:
            sys.stdout.flush()


def guarded_errors() -> contextlib.AbstractContextManager[TextIO]:
    """A message that cannot be written stops nothing: there is nowhere left to report it."""
    return contextlib.redirect_stderr(cast(TextIO, _Guarded(sys.stderr, lambda error: None)))


class _Guarded:
    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream = stream
        self._on_failure = on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes again as it exits, and would print a complaint of its own.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            self._on_failure(error)


def _stop(error: OSError) -> None:
    if error.errno in _CLOSED_PIPE:
        raise ReaderGone from error
    raise TabletopError(f"The output cannot be written: {cause(error)}") from error


def _parents_console() -> TextIO | None:
    """Windows gives a windowed program no console, even when it is started from one."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS)
        with contextlib.suppress(OSError):  # the parent has none, as after a double click
            return Path("CONOUT$").open("w", encoding="utf-8", errors="backslashreplace")
    return None

"""Handing a file or a folder to the program that the system has for it."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tabletop.core.errors import TabletopError

# A new Windows or Mac links no program to these, and its plain editor will do.
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".json", ".csv", ".log", ".txt")
# Seconds to wait for a failure. xdg-open may stay for as long as the program that it starts.
_OPEN_ANSWERS, _XDG_OPEN_ANSWERS = 5, 1


def show_in_system(path: Path) -> None:
    path = path.resolve()
    if not path.exists():
        raise TabletopError(f"{path} is no longer there.")
    is_text = path.suffix.lower() in _TEXT_SUFFIXES and path.is_file()
    if not (_open_as_linked(path) or (is_text and _open_in_plain_editor(path))):
        raise TabletopError(f"No program here opens it. You will find it at {path}")


def _open_as_linked(path: Path) -> bool:
    if sys.platform == "win32":
        return _start_on_windows(path)
    if sys.platform == "darwin":
        return _start(["open", str(path)], _OPEN_ANSWERS)
    return _start(["xdg-open", str(path)], _XDG_OPEN_ANSWERS)


def _open_in_plain_editor(path: Path) -> bool:
    if sys.platform == "win32":
        return _start_on_windows("notepad.exe", f'"{path}"')
    return sys.platform == "darwin" and _start(["open", "-e", str(path)], _OPEN_ANSWERS)


def _start(command: list[str], seconds: float) -> bool:
    quiet = subprocess.DEVNULL
    try:
        opener = subprocess.Popen(
            command, env=_system_environment(), stdout=quiet, stderr=quiet, start_new_session=True
        )
        return opener.wait(seconds) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


def _system_environment() -> dict[str, str]:
    """A packaged build points the loader at its own libraries, which breaks other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


if sys.platform == "win32":
    import ctypes

    def _start_on_windows(target: Path | str, arguments: str = "") -> bool:
        try:
            with _system_libraries():
                os.startfile(target, arguments=arguments)
        except OSError:
            return False
        return True

    @contextlib.contextmanager
    def _system_libraries() -> Iterator[None]:
        """Another program would inherit a packaged build's folder of libraries."""
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))

"""Handing a file or a folder to the program that the system has for it."""

import os
import subprocess
import sys
from pathlib import Path

from tabletop.core.errors import TabletopError


def show_in_system(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen(
                [opener, path.resolve()],
                env=system_environment(),
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            )
    except OSError as error:
        raise TabletopError(f"No program here opens it. You will find it at {path}") from error


def system_environment() -> dict[str, str]:
    """A packaged build points the loader at its own libraries, which breaks other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment

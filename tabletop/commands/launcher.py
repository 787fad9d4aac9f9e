"""The one-file build runs as two processes: a launcher that unpacks it, and the app."""

import os
import sys
import threading
import time
from pathlib import Path

_SYNCHRONIZE = 0x00100000  # the right to wait for a process
_INFINITE = -1
_ENDED = 0  # WAIT_OBJECT_0


def end_with_launcher() -> None:
    """Killing the launcher would leave the app and its workers running."""
    if Path(getattr(sys, "_MEIPASS", "")).name.startswith("_MEI"):  # a folder build has none
        threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()


def _follow(launcher: int) -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        process = kernel.OpenProcess(_SYNCHRONIZE, False, launcher)
        if kernel.WaitForSingleObject(process, _INFINITE) != _ENDED:
            return  # it cannot be watched, which is no reason to stop a game
    else:
        while os.getppid() == launcher:
            time.sleep(1)
    os._exit(1)

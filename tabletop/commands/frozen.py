"""How the processes of a packaged build start and end."""

import multiprocessing
import os
import sys
import threading
import time
import traceback
from pathlib import Path

_SYNCHRONIZE = 0x00100000  # the right to wait for a process
_INFINITE = -1
_ENDED = 0  # WAIT_OBJECT_0


def work_if_worker() -> None:
    """A worker is the same executable. It must open no window, and does not return from here."""
    # On Windows, an uncaught error would keep the worker alive behind PyInstaller's dialog.
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        sys.exit("A worker could not reach the process that started it.")
    except Exception:
        traceback.print_exc()
        sys.exit(1)


def end_with_launcher() -> None:
    """A one-file build is unpacked by a launcher, and killing that would leave the app running."""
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

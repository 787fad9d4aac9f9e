"""Handing freed memory back to the system."""

import contextlib
import gc
import sys


def give_back() -> None:
    """After many pictures have been let go. glibc would keep their room for as long as we run."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()  # or each full collection in a game would take several frames
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError):  # not every C library has it
            ctypes.CDLL(None).malloc_trim(0)

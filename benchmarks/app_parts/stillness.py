"""The processor time of the real app at a table where nothing moves."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from app_parts.figure import Figure
from app_parts.screen import Screen

_SETTLING, _WATCHED = 6, 20  # seconds


def measure(screen: Screen) -> Iterator[Figure]:
    command = [sys.executable, "-m", "tabletop", "play", "spyral"]
    with screen.showing([*command, "--seats", "human,human,human,human"]) as app:
        time.sleep(_SETTLING)
        before = _milliseconds_run(app.pid)
        time.sleep(_WATCHED)
        used = _milliseconds_run(app.pid) - before
    yield Figure("A still table, beside one core", used, _WATCHED * 1000, "ms", 0.01)


def _milliseconds_run(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

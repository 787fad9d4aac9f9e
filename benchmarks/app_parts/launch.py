"""From starting the program to the home screen being on the screen."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from app_parts.figure import Figure
from app_parts.screen import Screen

from tabletop.play import saves
from tests.support import new_match, play_on

_ROOT = Path(__file__).resolve().parents[2]
_BARE = Path(__file__).with_name("bare_window.py")
_STARTS = 15

Command = list[str | Path]


def measure(screen: Screen) -> Iterator[Figure]:
    # As for anyone who has played before, the home screen has a game to offer.
    saves.write(saves.new_path("spyral"), play_on(new_match("spyral"), 10), "SPYral")
    yield from _compare(
        screen, "source", [sys.executable, "-m", "tabletop"], [sys.executable, _BARE]
    )
    built = _ROOT / "dist" / "tabletop-folder" / "tabletop"
    if built.exists():
        yield from _compare(screen, "the one-folder build", [built], [_bare_build()])
    else:
        print("To time the build too, first run: python3 run.py build", file=sys.stderr)


def _compare(screen: Screen, source: str, app: Command, bare: Command) -> Iterator[Figure]:
    def milliseconds(command: Command) -> float:
        with screen.showing(command) as started:
            return started.seconds * 1000

    # In turn, so that neither is favoured by a passing load.
    rounds = [(milliseconds(app), milliseconds(bare)) for _ in range(1 + _STARTS)]
    ours, plain = map(statistics.median, zip(*rounds[1:], strict=True))
    yield Figure(f"Launch from {source}", ours, plain, "ms", 1.5)


def _bare_build() -> Path:
    folder = _ROOT / "build" / "bare"
    program = folder / "bare_window" / "bare_window"
    if not program.exists() or program.stat().st_mtime < _BARE.stat().st_mtime:
        places = ["--distpath", folder, "--workpath", folder / "work", "--specpath", folder]
        command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--windowed", *places, _BARE]
        subprocess.run(command, check=True, capture_output=True)
    return program

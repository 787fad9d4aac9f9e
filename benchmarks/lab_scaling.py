"""The lab with one job and with two, and its memory at 1,000 and 10,000 games.

It times the whole command, so run it on an idle machine. It needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

from tabletop.games.registry import FRONT


class Measured(NamedTuple):
    figures: dict[str, Any]
    seconds: float
    peak_memory: int  # of its largest process


def playtest(game: str, games: int, jobs: int) -> Measured:
    command = [sys.executable, "-m", "tabletop", "playtest", game, "--json"]
    command += ["--games", str(games), "--jobs", str(jobs)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        figures = json.load(process.stdout) | {"seconds": None}
        usage = os.wait4(process.pid, 0)[2]
    kilobytes = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
    return Measured(figures, time.perf_counter() - began, kilobytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=FRONT, default="spyral")
    game = parser.parse_args().game

    few, many = playtest(game, 1000, jobs=2), playtest(game, 10_000, jobs=2)
    alone = playtest(game, 10_000, jobs=1)
    print(f"10,000 games: {alone.seconds:.1f} s with one job, {many.seconds:.1f} s with two")
    print(f"Two jobs are {alone.seconds / many.seconds:.2f} times as fast")
    print(f"The figures are {'the same' if alone.figures == many.figures else 'DIFFERENT'}")
    print(f"Peak memory: {few.peak_memory:,} KB at 1,000 games, {many.peak_memory:,} KB at 10,000")


if __name__ == "__main__":
    main()

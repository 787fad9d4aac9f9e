"""How long a saved edit takes to reach the table:  python -m benchmarks.reload_speed

From the write until the first frame that is drawn with it, at a trial table and in a game: the
wait for the file to come to rest by the clock, and the work after it in processor time.
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_SAVES = 5
_LARGE = {
    "game": """\
title: Large
seats: 4
pieces: {pawn: {each_player: 1}}
setup: {do: deal, amount: 5}
turn:
  - {name: Play, pick: {card: my hand}, effects: {do: play, what: the card}}
counters: {gold: {}}
end: {when: my hand is empty, winner: highest gold}
""",
    "cards": "deck:\n"
    + "".join(
        f"  - {{name: Card {at}, effects: [{{do: add, stat: gold, amount: {at}}}]}}\n"
        for at in range(500)
    ),
    "board": "rows: |\n  SSSS"
    + "." * 26
    + f"\n  {'.' * 30}" * 29
    + "\nspaces: {S: {name: Start, owner: each, starts_with: pawn}}\n",
}


def _seconds(driver: Any, file: Path, number: int) -> float:
    match, title = driver.scene.match, f"Edit {number}"
    lines = [it for it in file.read_text("utf-8").splitlines() if not it.startswith("title:")]
    file.write_text("\n".join([f"title: {title}", *lines, ""]), "utf-8")
    began = time.perf_counter()
    while True:
        waited, working = time.perf_counter() - began, time.thread_time()
        driver.app.tick([], 1 / 60)
        if match.edition.title == title:
            driver.app.tick([], 1 / 60)
            return waited + time.thread_time() - working
        time.sleep(1 / 60)


def _measure(home: Path) -> None:
    from tabletop import paths
    from tabletop.content.loading import load_edition
    from tabletop.core.rules import Setup
    from tabletop.core.table import Player
    from tabletop.games.registry import CATALOGUE, STARTERS
    from tabletop.ui.requests import OpenTrial, StartGame
    from tests.driver import Driver

    for name in STARTERS:
        shutil.copytree(paths.SHIPPED_CONTENT / name, home / name)
    (home / "large").mkdir()
    for name, text in _LARGE.items():
        (home / "large" / f"{name}.yaml").write_text(text, "utf-8")
    driver: Any = Driver()  # type: ignore[no-untyped-call, unused-ignore]
    print(f"{'':14}{'trial':>14}{'game':>14}   seconds: median, and most of {_SAVES}")
    for name in (*STARTERS, "large"):
        listing, cells = CATALOGUE.in_folder(home / name), []
        players = [Player(f"P{it}", person="one") for it in range(listing.usual_seats)]
        ways: list[Callable[[Any], Any]] = [
            lambda it: OpenTrial(it, None),
            lambda it: StartGame(it, Setup(len(players)), players),  # noqa: B023
        ]
        for at, way in enumerate(ways):
            driver.app.go_home()
            driver.app.open(way(load_edition(listing.load())))
            driver.wait(2)
            file = home / name / "game.yaml"
            times = [_seconds(driver, file, at * _SAVES + it) for it in range(_SAVES)]
            cells.append(f"{statistics.median(times):.2f}, {max(times):.2f}")
        print(f"{name:14}{cells[0]:>14}{cells[1]:>14}", flush=True)
    driver.app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TABLETOP_HOME=scratch)
        _measure(Path(scratch))

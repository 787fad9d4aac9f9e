"""Kills the app while bots play and save, and checks what it resumes from.

A long run:  python -m tests.robustness.kills --kills 200
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tabletop import paths
from tabletop.core.files import write_whole
from tabletop.games.registry import CATALOGUE, FRONT
from tabletop.play import save_files, save_format, saves, settings
from tests.support import new_match, next_move

# The real command, which also reports each frame's decision. A slow disk makes more of the kills
# land in the middle of a save.
_APP = """
import os, sys, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or its greeting would pass for a frame
from tabletop.cli import main
from tabletop.ui.app import App

tick, fsync = App.guarded_tick, os.fsync

def reporting_tick(app, *arguments):
    drew = tick(app, *arguments)
    os.write(1, b"%d\\n" % len(app.scenes[1].match.steps))
    return drew

App.guarded_tick = reporting_tick
os.fsync = lambda file: (time.sleep(float(sys.argv[1])), fsync(file))
main(["open", sys.argv[2]])
"""


def kill_once(game, chance):
    """How many decisions were shown and not saved, and whether a save was being written."""
    settings.store({"animation": 0, "muted": True})
    latest = save_files.latest_unfinished()
    if latest is None:
        match = new_match(game, ["easy"] * CATALOGUE[game].usual_seats, chance.randrange(10**6))
        write_whole(saves.new_path(game), save_format.encode(match, game))
        latest = save_files.latest_unfinished()
    _, before = save_format.read(latest.path, CATALOGUE)

    command = [sys.executable, "-c", _APP, str(chance.choice((0, 0.03))), latest.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as app:
        frames = [app.stdout.readline() for _ in range(chance.randint(1, 8))]
        time.sleep(chance.random() * 0.15)
        assert app.poll() is None, "the app stopped by itself"
        app.kill()
        shown = int(b"".join([*frames, app.stdout.read()]).split()[-1])

    _, resumed = save_format.read(latest.path, CATALOGUE)
    while len(before.steps) < len(resumed.steps):
        before.play(next_move(before))
    assert resumed.steps == before.steps, "it is not the game that was being played"
    assert settings.load().animation == 0
    unfinished = list(paths.saves().glob(".*.tmp"))
    for file in unfinished:
        file.unlink()
    return max(0, shown - len(resumed.steps)), bool(unfinished)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    chance, games, lost, in_a_save = random.Random(1), list(FRONT), Counter(), 0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(parser.parse_args().kills):
            game = games[number % len(games)]
            os.environ["TABLETOP_HOME"] = str(Path(folder, game))
            decisions, was_saving = kill_once(game, chance)
            lost[decisions] += 1
            in_a_save += was_saving
    for decisions, kills in sorted(lost.items()):
        print(f"{kills} kills resumed {decisions} decisions back")
    print(f"{in_a_save} of them came in the middle of a save")
    return max(lost) > 1


if __name__ == "__main__":
    sys.exit(main())

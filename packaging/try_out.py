"""Runs the window and the commands of a built or installed Tabletop.

It needs only the standard library, and a screen: `xvfb-run` will do.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

from trial import GAMES, Trial, require, soon

_ART = {
    "svg": b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="7">A</text></svg>',
    "png": b64decode(
        "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkaGhgwAaYGHCAwSkBAMyIARAUbW44"
        "AAAAAElFTkSuQmCC"
    ),
    "webp": b64decode("UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAdQwChg/wMR0f8A"),
}


def try_the_window(trial: Trial) -> None:
    with trial.running("play", "spyral", "--seats", "normal,hard,normal,easy", "--seed", "1"):
        require(soon(trial.sound.exists), "it opens the sound device")
        require(trial.is_played(4), "bots play, and the game is saved")
        if sys.platform == "linux" and os.environ.get("DISPLAY") and shutil.which("xdotool"):
            windows = subprocess.check_output(["xdotool", "search", "--class", "tabletop"])
            require(len(windows.split()) == 1, "the bots' process opens no second window")
    require(any(trial.sound.read_bytes()), "sound")  # not sooner: Windows would refuse to read it
    with trial.running(str(trial.save())):
        require(trial.is_played(2), "a save as the only argument opens")


def try_workers(trial: Trial) -> None:
    with trial.running("playtest", "real-one", "--games", "99999", "--jobs", "2", "--log", "log"):
        require(soon(lambda: any(trial.folder.glob("log/*.jsonl"))), "a playtest's workers start")


def try_commands(trial: Trial) -> None:
    require(trial.run("--version").startswith(b"tabletop "), "--version")
    require(trial.run("check"), "check")
    for game in GAMES:
        figures = json.loads(trial.run("playtest", game, "--games", "2", "--jobs", "2", "--json"))
        require(figures["games"] == 2 and figures["decisions"], f"playtest {game} with two jobs")
    trial.run("playtest", "spyral", "--games", "6", "--jobs", "1", "--report", "report.html")
    require(b"<svg" in (trial.folder / "report.html").read_bytes(), "playtest --report")
    trial.run("open", "report.html", status=1)
    search = "--goal turns=1..999 --vary life=2,3 --games 4 --jobs 1 --json"
    require(json.loads(trial.run("balance", "spyral", *search.split())), "balance")


def try_a_designers_version(trial: Trial) -> None:
    trial.run("copy", "spyral", "忍者")
    cards = trial.folder / "忍者" / "cards.yaml"
    with cards.open("a", encoding="utf-8") as file:
        for kind, picture in _ART.items():
            (cards.parent / f"own.{kind}").write_bytes(picture)
            file.write(f"  - {{name: Ωμέγα 忍者 {kind}, count: 1, does: mine, art: own.{kind}}}\n")
    require("忍者".encode() in trial.run("check", "忍者"), "copy, and new cards with their own art")
    trial.run("sheet", "忍者", "-o", "cards.xlsx")
    trial.run("sheet", "忍者", "--from", "cards.xlsx")
    require("Ωμέγα" in cards.read_text(encoding="utf-8"), "sheet, out and back")
    for ink in ((), ("--low-ink",)):
        trial.run("print", "spyral", "--content", "忍者", "-o", "kit.pdf", *ink)
        require(b"/FontFile" in (trial.folder / "kit.pdf").read_bytes(), " ".join(("print", *ink)))
    trial.run("export", "spyral", "--content", "忍者", "-o", "pictures")
    require(list((trial.folder / "pictures").rglob("*.png")), "export")


def try_games_in_yaml(trial: Trial) -> None:
    few = "--games", "2", "--jobs", "2", "--seats", "easy,easy", "--json"
    trial.run("new", "blank")
    trial.run("new", "frogs", "--from", "puddle-hop")
    for game in ("kalah", "blank", "frogs"):
        require(json.loads(trial.run("playtest", game, *few))["decisions"], f"playtest {game}")
    trial.run("print", "frogs", "-o", "frogs.pdf")
    with trial.running("play", "blank", "--seats", "easy,easy"):
        require(trial.is_played(3), "a new game plays in the window")


PARTS = {
    "window": try_the_window,
    "workers": try_workers,
    "commands": try_commands,
    "version": try_a_designers_version,
    "yaml": try_games_in_yaml,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", metavar="PROGRAM", type=Path, nargs="+")
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; repeatable")
    options = parser.parse_args()
    for program in options.programs:
        print(program, flush=True)
        with Trial.of(program) as trial:
            for part in options.only or PARTS:
                PARTS[part](trial)


if __name__ == "__main__":
    main()

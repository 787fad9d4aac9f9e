"""Runs every command of a built or installed Tabletop, from a folder of its own.

It needs only the standard library, and a screen: `xvfb-run` will do.
"""

import argparse
import contextlib
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

GAMES = ("spyral", "real-one", "puzzle-species", "spooky-strategy")
_PATIENCE = 120
_ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="7">A</text></svg>'


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"  ok: {what}", flush=True)


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.home = folder / "home"
        self.sound = folder / "sound.raw"
        self.environment = os.environ | {
            "TABLETOP_HOME": str(self.home),
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.sound),
        }

    def run(self, *arguments: str, status: int = 0) -> bytes:
        done = subprocess.run(
            [self.program, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            timeout=_PATIENCE,
        )
        if done.returncode != status or b"Traceback" in done.stderr:
            sys.exit(f"FAILED: {arguments} gave {done.returncode}\n{done.stderr.decode()}")
        return done.stdout

    @contextlib.contextmanager
    def window(self, *arguments: str) -> Iterator[None]:
        command = [self.program, *arguments]
        # A worker that fails to start says so here, and nowhere else.
        with tempfile.TemporaryFile() as errors:
            app = subprocess.Popen(command, cwd=self.folder, env=self.environment, stderr=errors)
            try:
                yield
                require(app.poll() is None, "the app is still running")
            finally:
                if sys.platform == "win32":  # where a one-file build's child would outlive it
                    subprocess.run(["taskkill", "/F", "/T", "/PID", str(app.pid)])
                app.terminate()
                app.wait(_PATIENCE)
                errors.seek(0)
                said = errors.read().decode(errors="replace")
                logs = [log.read_text(encoding="utf-8") for log in self.home.glob("logs/*")]
                if logs or "Traceback" in said or "usage:" in said:
                    sys.exit("\n".join(["FAILED: the app had an error", said, *logs]))

    def decisions_saved(self) -> int:
        for save in self.home.glob("saves/*.tabletop"):
            with contextlib.suppress(PermissionError), gzip.open(save) as file:
                return int(json.loads(file.readline())["steps"]) - 1
        return 0


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def try_commands(trial: Trial) -> None:
    require(trial.run("--version").startswith(b"tabletop "), "--version")
    require(trial.run("check"), "check")
    for game in GAMES:
        figures = json.loads(trial.run("playtest", game, "--games", "6", "--jobs", "2", "--json"))
        require(figures["games"] == 6 and figures["decisions"], f"playtest {game} with two jobs")
    trial.run("playtest", "spyral", "--games", "6", "--report", "report.html")
    require(b"<svg" in (trial.folder / "report.html").read_bytes(), "playtest --report")
    trial.run("open", "report.html", status=1)


def try_a_designers_version(trial: Trial) -> None:
    trial.run("copy", "spyral", "mine")
    cards = trial.folder / "mine" / "cards.yaml"
    (cards.parent / "own.svg").write_text(_ART, encoding="utf-8")
    with cards.open("a", encoding="utf-8") as file:
        file.write("  - {name: Ωμέγα 忍者, count: 1, does: mine, art: own.svg}\n")
    require(trial.run("check", "mine"), "copy, and a new card with its own art")
    for ink in ((), ("--low-ink",)):
        trial.run("print", "spyral", "--content", "mine", "-o", "kit.pdf", *ink)
        require(b"/FontFile" in (trial.folder / "kit.pdf").read_bytes(), " ".join(("print", *ink)))
    trial.run("export", "spyral", "--content", "mine", "-o", "pictures")
    require(list((trial.folder / "pictures").rglob("*.png")), "export")


def try_the_window(trial: Trial) -> None:
    with trial.window("play", "spyral", "--seats", "normal,hard,normal,easy", "--seed", "1"):
        require(soon(lambda: trial.decisions_saved() >= 4), "bots play, and the game is saved")
        require(soon(lambda: trial.sound.exists() and any(trial.sound.read_bytes())), "sound")
        if os.environ.get("DISPLAY") and shutil.which("xdotool"):
            windows = subprocess.check_output(["xdotool", "search", "--class", "tabletop"])
            require(len(windows.split()) == 1, "the bots' process opens no second window")
    played = trial.decisions_saved()
    with trial.window(str(next(trial.home.glob("saves/*.tabletop")))):
        require(soon(lambda: trial.decisions_saved() > played), "a save as the only argument opens")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", metavar="PROGRAM", type=Path, nargs="+")
    for program in parser.parse_args().programs:
        print(program, flush=True)
        with tempfile.TemporaryDirectory(" essai é", ignore_cleanup_errors=True) as folder:
            trial = Trial(program.absolute(), Path(folder))
            try_the_window(trial)
            try_commands(trial)
            try_a_designers_version(trial)


if __name__ == "__main__":
    main()

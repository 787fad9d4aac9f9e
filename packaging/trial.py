"""A built or installed Tabletop, run from a folder of its own, with the standard library alone."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

GAMES = ("spyral", "real-one", "puzzle-species", "spooky-strategy")
PATIENCE = 120  # seconds


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"  ok: {what}", flush=True)


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def is_locked(program: Path) -> bool:
    """Windows lets nobody write to a program while any process runs it."""
    try:
        program.open("r+b").close()
    except PermissionError:
        return True
    return False


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.home = folder / "home"
        self.sound = folder / "sound.raw"
        self.environment = os.environ | {
            "TABLETOP_HOME": str(self.home),
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": self.sound.name,  # on Windows, SDL garbles an accent in it
            # A one-file build that is killed leaves what it unpacked.
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder)),
        }

    @classmethod
    @contextlib.contextmanager
    def of(cls, program: Path) -> Iterator["Trial"]:
        with tempfile.TemporaryDirectory(" essai é", ignore_cleanup_errors=True) as folder:
            yield cls(program.absolute(), Path(folder))

    def run(self, *arguments: str, status: int = 0) -> bytes:
        done = subprocess.run(
            [self.program, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            timeout=PATIENCE,
        )
        if done.returncode != status or b"Traceback" in done.stderr:
            said = done.stderr.decode(errors="replace")
            sys.exit(f"FAILED: {arguments} gave {done.returncode}\n{said}")
        return done.stdout

    @contextlib.contextmanager
    def running(self, *arguments: str) -> Iterator[None]:
        """Afterwards it is killed, as by Task Manager, and must leave no process behind."""
        app = subprocess.Popen(
            [self.program, *arguments],
            cwd=self.folder,
            env=self.environment,
            stderr=subprocess.PIPE,
        )
        # A worker that fails to start says so here, and nowhere else.
        errors: list[bytes] = []
        reader = threading.Thread(target=lambda: errors.extend(app.stderr), daemon=True)
        reader.start()
        try:
            yield
            require(app.poll() is None, "it is still running")
        finally:
            said = b"".join(errors).decode(errors="replace")  # a worker may complain of the kill
            app.kill()
            app.wait()
            reader.join(PATIENCE)  # the pipe ends with the last process that holds it
            logs = [log.read_text(encoding="utf-8") for log in self.home.glob("logs/*")]
            if logs or "Traceback" in said or "usage:" in said:
                sys.exit("\n".join(["FAILED: it had an error", said, *logs]))
        # On Windows, workers do not hold the pipe.
        gone = sys.platform != "win32" or soon(lambda: not is_locked(self.program))
        require(gone and not reader.is_alive(), "killed, it leaves no process behind")

    def save(self) -> Path | None:
        """The latest, since earlier parts of the trial leave theirs."""
        saves = self.home.glob("saves/*.tabletop")
        return max(saves, key=lambda it: it.stat().st_mtime_ns, default=None)

    def is_played(self, times: int) -> bool:
        """Waits until the game has been saved this many more times."""

        def written() -> int:
            with contextlib.suppress(OSError):  # it is being replaced
                return save.stat().st_mtime_ns if (save := self.save()) else 0
            return 0

        seen = {0, written()}
        wanted = len(seen) + times
        return soon(lambda: seen.add(written()) or len(seen) >= wanted)

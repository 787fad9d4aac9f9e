"""A virtual screen whose pixels can be read from outside the program that draws them."""

import mmap
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, Self

WIDTH, HEIGHT = 1920, 1080
_PATIENCE = 60


class Started(NamedTuple):
    pid: int
    seconds: float  # until its first picture was on the screen


class Screen(ExitStack):
    def __enter__(self) -> Self:
        folder = self.enter_context(tempfile.TemporaryDirectory())
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        server = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.callback(server.terminate)
        assert server.stdout
        self.display = f":{server.stdout.readline().strip()}"
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self._pixels = self.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        return self

    @contextmanager
    def showing(self, command: Sequence[str | Path]) -> Iterator[Started]:
        self._wait_until(lit=False)
        began = time.perf_counter()
        with subprocess.Popen(command) as program:
            try:
                self._wait_until(lit=True)
                yield Started(program.pid, time.perf_counter() - began)
            finally:
                program.terminate()

    def _wait_until(self, lit: bool) -> None:
        # The pixels end the file, four bytes each. This one is in the lower part of any window.
        at = len(self._pixels) - 4 * (WIDTH * (HEIGHT // 4) + WIDTH // 3)
        deadline = time.monotonic() + _PATIENCE
        while any(self._pixels[at : at + 3]) != lit:
            if time.monotonic() > deadline:
                raise TimeoutError("the window did not " + ("open" if lit else "close"))
            time.sleep(0.001)

"""The app's speed, each figure as a ratio to a plain thing measured in the same run.

It needs Linux and Xvfb, and an idle machine. `docs/performance.md` gives the method.
"""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

from app_parts.screen import Screen

PARTS = ("launch", "frames", "stillness", "saving", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable")
    parts = parser.parse_args().only or PARTS
    print(f"{os.cpu_count()} cores, with a load of {os.getloadavg()[0]:.1f} before the run\n")
    print("| What | Measured | Beside | Ratio | Target |\n|---|---|---|---|---|")
    # Beside the checkout, since the usual temporary folder may be in memory and not on a disk.
    build = Path(__file__).resolve().parents[1] / "build"
    build.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=build) as folder, Screen() as screen:
        os.environ.update(
            DISPLAY=screen.display,
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile the app
        for part in parts:
            os.environ["TABLETOP_HOME"] = str(Path(folder, part))
            # Imported late: a bot's process imports this file too, and must not load pygame.
            for figure in importlib.import_module(f"app_parts.{part}").measure(screen):
                print(figure.row(), flush=True)


if __name__ == "__main__":
    main()

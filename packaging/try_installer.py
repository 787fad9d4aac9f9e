"""Installs Tabletop for the current user of Windows, upgrades it, and removes it.

It uses the real folders and registry, so it is for a build machine or Wine. It stops at once if
this user has Tabletop installed, or has any saves.
"""

import argparse
import os
import shutil
import subprocess
import sys
import winreg
from pathlib import Path

from trial import PATIENCE, Trial, is_locked, require, soon

_PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Tabletop")
_HOME = Path(os.environ["LOCALAPPDATA"], "Tabletop")
_SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Tabletop.lnk")
_APPS_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
_SUFFIX_KEY = r"Software\Classes\.tabletop"


def registered(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def users_files() -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in _HOME.rglob("*") if file.is_file()}


def install(setup: Path) -> int:
    return subprocess.run([setup, "/S"], timeout=PATIENCE).returncode


def try_installer(setup: Path, trial: Trial) -> None:
    require(install(setup) == 0 and trial.program.exists(), "it installs")
    require(_SHORTCUT.exists(), "the Start menu has it")
    version = trial.run("--version").decode().split()[-1]
    require(registered(_APPS_KEY, "DisplayVersion") == version, "the list of apps has it")
    opener = registered(rf"Software\Classes\{registered(_SUFFIX_KEY)}\shell\open\command")
    require(opener == f'"{trial.program}" "%1"', "it is registered to open saves")

    trial.run("copy", "spyral", str(_HOME / "content" / "spyral" / "Mine"))
    with trial.running("play", "spyral", "--seats", "easy,easy,easy,easy"):
        require(trial.is_played(2) and is_locked(trial.program), "it plays")
        require(install(setup) == 2, "an upgrade refuses while it is running")
    kept = users_files()

    dropped = _PROGRAM / "_internal" / "only in the older version"
    dropped.touch()
    require(install(setup) == 0 and not dropped.exists(), "an upgrade replaces the whole program")
    require(b"Mine" in trial.run("check"), "the upgraded app finds the user's version")
    require(users_files() == kept, "an upgrade leaves saves and versions alone")

    # The uninstaller returns at once, while a copy of it goes on.
    subprocess.run([_PROGRAM / "uninstall.exe", "/S"], check=True, timeout=PATIENCE)
    require(soon(lambda: not registered(_APPS_KEY, "DisplayName")), "it leaves the list of apps")
    require(not (_PROGRAM.exists() or _SHORTCUT.exists() or registered(_SUFFIX_KEY)), "it is gone")
    require(users_files() == kept, "removing it leaves saves and versions alone")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", metavar="INSTALLER", type=Path)
    setup = parser.parse_args().setup.absolute()
    if _PROGRAM.exists() or _HOME.exists():
        sys.exit(f"This needs a user who has neither {_PROGRAM} nor {_HOME}.")
    with Trial.of(_PROGRAM / "tabletop.exe") as trial:
        del trial.environment["TABLETOP_HOME"]
        trial.home = _HOME
        try_installer(setup, trial)
    shutil.rmtree(_HOME)


if __name__ == "__main__":
    main()

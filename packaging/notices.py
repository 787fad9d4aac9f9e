"""The licence texts of whatever a build turns out to hold."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from bundle import Entry

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|ofl|lgpl)(\.(txt|md|external))?$", re.IGNORECASE)
_NOT_IN_WHEELS = Path(__file__).parent / "licences"


def collect(entries: list[Entry], folder: Path) -> Path:
    sources = {Path(source).resolve() for _, source, _ in entries if source}
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_NOT_IN_WHEELS, folder)
    for name, files in (_python(), *_libraries(sources), *_system_libraries(sources)):
        if not files:
            raise SystemExit(f"The build holds {name}, but no licence text was found for it.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in files))
    return folder


def _python() -> tuple[str, list[Path]]:
    files = (
        Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    return "python", [file for file in files if file.exists()][:1]


def _libraries(sources: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    for library in metadata.distributions():
        name = library.name.lower()
        files = [Path(str(file.locate())).resolve() for file in library.files or ()]
        # PyInstaller's own part of a build is the program that starts it.
        if name == "pyinstaller" or (name != "tabletop" and not sources.isdisjoint(files)):
            yield name, [file for file in files if _LICENCE_FILE.search(file.name)]


def _system_libraries(sources: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """On Debian and Ubuntu, those of the building computer that were taken along."""
    names = [f"*/{file.name}" for file in sources if file.match("/usr/lib/*/lib*.so*")]
    if names and shutil.which("dpkg-query"):
        found = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
        for package in {line.split(":")[0] for line in found.stdout.splitlines()}:
            yield package, list(Path("/usr/share/doc", package).glob("copyright"))

"""The licence texts of whatever a build turns out to hold. One that is missing stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from bundle import Entry
from fontTools.ttLib import TTFont

from tabletop.core.fonts import bundled_font

_NOT_IN_WHEELS = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(
    r"(licen[cs]e|copying|ofl|lgpl)(\.(txt|md|rst|external|python))?$", re.IGNORECASE
)
# Python itself, and what licences/python-libraries.txt covers, by each system's file names.
_PART_OF_PYTHON = re.compile(
    r"(lib)?(python|bz2|expat|ffi|lzma|mpdec|z|zlib|ssl|crypto|vcruntime)(?![a-z])", re.IGNORECASE
)

_COPYRIGHT = 0  # among the names in a font

Notice = tuple[str, list[Path]]


def collect(modules: list[Entry], binaries: list[Entry], folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_NOT_IN_WHEELS, folder)
    sources = {Path(source).resolve() for _, source, _ in modules + binaries if source}
    loose = {Path(source).resolve() for _, source, kind in binaries if kind == "BINARY"}
    notices = [_python()]
    for library in metadata.distributions():
        name = library.name.lower()
        files = [Path(str(file.locate())).resolve() for file in library.files or ()]
        # PyInstaller's own part of a build is the program that starts it.
        if name == "pyinstaller" or (name != "tabletop" and not sources.isdisjoint(files)):
            notices.append((name, [file for file in files if _LICENCE_FILE.search(file.name)]))
            loose -= set(files)
            _require_crates(name, files)
    for name, files in (*notices, *_system_libraries(loose)):
        if not files:
            raise SystemExit(f"The build holds {name}, but no licence text was found for it.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(map(licence_text, files)))
    return folder


def licence_text(file: Path) -> bytes:
    """Fredoka One's package has the first line of another font's licence. The font has its own."""
    font = bundled_font("title")
    if not file.parent.samefile(font.parent):
        return file.read_bytes()
    with TTFont(font) as opened:
        holder = opened["name"].getDebugName(_COPYRIGHT)
    return holder.encode() + b"\n" + file.read_bytes().partition(b"\n")[2]


def _python() -> Notice:
    places = sysconfig.get_path("stdlib"), sys.base_prefix
    names = "LICENSE.txt", "LICENSE_PYTHON.txt"  # conda's has the second name
    files = (Path(place, name) for place in places for name in names)
    return "python", [file for file in files if file.exists()][:1]


def _require_crates(library: str, files: list[Path]) -> None:
    """A wheel that is written in Rust lists what it links in, but holds none of their texts."""
    texts = "".join(file.read_text("utf-8") for file in _NOT_IN_WHEELS.glob("*-crates.txt"))
    covered = set(re.findall(r"[\w-]+", texts))
    for bill in (file for file in files if file.name.endswith(".cyclonedx.json")):
        for part in json.loads(bill.read_bytes()).get("components", []):
            is_linked = part.get("purl", "").startswith("pkg:cargo/") and (
                part.get("scope") != "excluded"
            )
            if is_linked and part["name"] not in covered:
                raise SystemExit(
                    f"{library} links in the crate {part['name']}. "
                    f"Add its licence to a *-crates.txt in {_NOT_IN_WHEELS}."
                )


def _system_libraries(files: set[Path]) -> Iterator[Notice]:
    """Those of the building computer that were taken along."""
    for file in sorted(files):
        if package := _debian_package(file):
            yield package, list(Path("/usr/share/doc", package).glob("copyright"))
        elif not _PART_OF_PYTHON.match(file.name):
            yield file.name, list(_NOT_IN_WHEELS.glob(f"{file.name}.txt"))


def _debian_package(file: Path) -> str:
    if not (file.is_relative_to("/usr/lib") and shutil.which("dpkg-query")):
        return ""
    search = ["dpkg-query", "--search", f"*/{file.name}"]
    return subprocess.run(search, capture_output=True, text=True).stdout.split(":")[0]

"""What goes into a build, and what stays out. `build.spec` reads this."""

import subprocess
from fnmatch import fnmatch
from pathlib import Path
from typing import get_args

import resvg_py

from tabletop import paths
from tabletop.core.shapes import Face
from tabletop.play.saves import SUFFIX
from tabletop.render.fonts import bundled_font

Entry = tuple[str, str, str]  # PyInstaller's: the name in the build, the source and the kind

_FONTS = sorted({bundled_font(face) for face in get_args(Face)})
FONT_PACKAGES = sorted({font.parent.parent.name for font in _FONTS})

MACOS_PLIST = {
    "CFBundleDisplayName": "Tabletop",
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Tabletop save",
            "CFBundleTypeExtensions": [SUFFIX.lstrip(".")],
            "CFBundleTypeRole": "Editor",
        }
    ],
}

# Libraries import these in case they are there. Nothing that Tabletop does reaches them.
_UNUSED = {
    "": "tkinter readline curses sqlite3 pydoc doctest pdb xmlrpc webbrowser "
    "setuptools pkg_resources numpy rich pygments pytest hypothesis typing_extensions",
    "PIL.": "_avif _webp _imagingft _imagingtk _imagingcms ImageTk ImageQt ImageShow "
    "AvifImagePlugin WebPImagePlugin",
    "pygame.": "_sdl2 camera freetype ftfont gfxdraw midi sndarray surfarray",
}
# Every Linux has the last two, and an older copy would break its graphics drivers.
_UNUSED_FILES = ("pygame/freesansbold.ttf", "*.dist-info/*", "libstdc++.so*", "libgcc_s.so*")
# Their wheels were patched to find their own libraries, which `strip` can undo.
_NOT_TO_STRIP = ("*.libs/*", "pygame/*", "PIL/*")


def unused_modules() -> list[str]:
    return [package + name for package, names in _UNUSED.items() for name in names.split()]


def data_files() -> list[tuple[Path, str]]:
    """Each source, and the folder that it goes to."""
    return [
        (paths.SHIPPED_CONTENT, "content"),
        (paths.SPRITES, "sprites"),
        *((font, f"{font.parent.parent.name}/files") for font in _FONTS),
    ]


def needed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _among(entry[0], _UNUSED_FILES)]


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Linux only. Without their debugging symbols, Python and its modules are a third the size."""

    def strip(name: str, source: str, kind: str) -> Entry:
        if _among(name, _NOT_TO_STRIP) or kind == "SYMLINK":
            return name, source, kind
        copy = folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            ["strip", "--strip-debug", "--preserve-dates", "-o", copy, source], check=True
        )
        return name, str(copy), kind

    return [strip(*entry) for entry in binaries]


def _among(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(Path(name).as_posix(), pattern) for pattern in patterns)


def draw_icon(file: Path) -> Path:
    """PyInstaller makes the .ico and the .icns from this PNG."""
    logo = str(paths.SPRITES / "logo.svg")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(bytes(resvg_py.svg_to_bytes(svg_path=logo, width=512, height=512)))
    return file

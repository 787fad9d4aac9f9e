"""What goes into a build, and what stays out. `build.spec` reads this."""

import ast
import subprocess
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import get_args

import resvg_py
from PIL import Image

from tabletop import __version__, paths
from tabletop.core.fonts import bundled_font
from tabletop.core.shapes import Face
from tabletop.play.saves import SUFFIX

Entry = tuple[str, str, str]  # PyInstaller's: the name in the build, the source and the kind

_FONTS = sorted({bundled_font(face) for face in get_args(Face)})
_PACKAGE = Path(paths.__file__).parent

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

# Libraries import these in case they are there. Each stays out unless Tabletop imports it.
_UNUSED = {
    "": "tkinter readline curses sqlite3 pydoc doctest pdb xmlrpc webbrowser "
    "setuptools pkg_resources numpy rich pygments pytest hypothesis "
    "chardet cchardet charset_normalizer html5lib lxml",
    "PIL.": "_avif _imagingft _imagingtk ImageTk ImageQt ImageShow AvifImagePlugin",
    "pygame.": "_sdl2 camera freetype ftfont gfxdraw midi sndarray surfarray",
}
_UNUSED_FILES = (
    "pygame/freesansbold.ttf",
    "*.dist-info/*",
    # Every Linux has these, and an older copy would break its graphics drivers.
    "libstdc++.so*",
    "libgcc_s.so*",
    # Windows 10 has these, and ignores a program's own copies.
    "api-ms-win-*.dll",
    "ucrtbase.dll",
)
# Their wheels were patched to find their own libraries, which `strip` can undo.
_NOT_TO_STRIP = ("*.libs/*", "pygame/*", "PIL/*")


def modules() -> list[str]:
    """All of the package, since PyInstaller cannot see what is imported by name."""
    files = (file.relative_to(_PACKAGE.parent) for file in _PACKAGE.rglob("*.py"))
    own = (".".join(file.with_suffix("").parts) for file in files if file.stem != "__main__")
    fonts = {font.parent.parent.name for font in _FONTS}
    return sorted(fonts | {name.removesuffix(".__init__") for name in own})


def unused_modules() -> list[str]:
    unused = [package + name for package, names in _UNUSED.items() for name in names.split()]
    imported = {name for file in _PACKAGE.rglob("*.py") for name in _imports(file)}
    return [
        each for each in unused if not any(f"{name}.".startswith(f"{each}.") for name in imported)
    ]


def _imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def data_files() -> list[tuple[Path, str]]:
    """Each source, and the folder that it goes to."""
    beside_code = (
        file for file in _PACKAGE.rglob("*") if file.is_file() and not file.match("*.py*")
    )
    return [
        *((file, str(file.parent.relative_to(_PACKAGE.parent))) for file in beside_code),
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
    """A PNG, with an .ico of the same name beside it. PyInstaller makes the .icns."""
    logo = str(paths.SPRITES / "logo.svg")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(bytes(resvg_py.svg_to_bytes(svg_path=logo, width=512, height=512)))
    with Image.open(file) as picture:
        picture.save(file.with_suffix(".ico"))
    return file


def draw_installer_picture(icon: Path, file: Path) -> None:
    """The strip beside the installer's words, at twice NSIS's size for sharp screens."""
    strip = Image.new("RGB", (328, 628), "#f6efe0")
    with Image.open(icon) as whole:
        logo = whole.resize((220, 220))
    strip.paste(logo, (54, 110), logo)
    strip.save(file)


def windows_version() -> object:
    """What Explorer and Task Manager call the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "FileDescription": "Tabletop",
        "FileVersion": __version__,
        "ProductName": "Tabletop",
        "ProductVersion": __version__,
    }
    # 0x0409 is English, and 0x04B0 is Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )

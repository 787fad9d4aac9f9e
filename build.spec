# Builds the one-file executable and the one-folder build into dist/: python3 run.py build
# ruff: noqa: F821 (PyInstaller runs this file with its own names in scope)
import shutil
import sys
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]

import bundle
import notices

from tabletop import __version__

LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))
icon = bundle.draw_icon(Path(workpath) / "tabletop.png")

analysis = Analysis(
    [ROOT / "tabletop" / "__main__.py"],
    pathex=[ROOT],
    datas=bundle.data_files(),
    hiddenimports=bundle.modules(),
    excludes=bundle.unused_modules(),
)
binaries = bundle.needed(analysis.binaries)
datas = bundle.needed(analysis.datas)
licences = notices.collect(analysis.pure, binaries, Path(workpath) / "licences")
if LINUX:
    binaries = bundle.stripped(binaries, Path(workpath) / "stripped")
code = PYZ(analysis.pure), analysis.scripts
options = {"upx": False, "icon": None if LINUX else str(icon)}
if WINDOWS:
    options |= {"icon": str(icon.with_suffix(".ico")), "version": bundle.windows_version()}
windowed = {"name": "tabletop", "console": False, **options}

EXE(*code, binaries, datas, Tree(licences, prefix="licences"), **windowed)
programs = [EXE(*code, exclude_binaries=True, **windowed)]
if WINDOWS:  # where a terminal does not wait for a windowed program
    programs.append(EXE(*code, exclude_binaries=True, name="tabletop-cli", console=True, **options))
folder = COLLECT(*programs, binaries, datas, name="tabletop-folder")
shutil.copytree(licences, Path(folder.name) / "licences")

if LINUX:
    for file in (icon, *(ROOT / "packaging" / "linux").iterdir()):
        shutil.copy(file, folder.name)
if WINDOWS:
    shutil.copy(options["icon"], folder.name)
    bundle.draw_installer_picture(icon, Path(DISTPATH) / "installer.bmp")
if MACOS:
    BUNDLE(
        folder,
        Tree(licences, prefix="licences"),
        name="Tabletop.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="app.tabletop.Tabletop",
        info_plist=bundle.MACOS_PLIST,
    )

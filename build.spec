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

LINUX, MACOS = sys.platform == "linux", sys.platform == "darwin"
icon = bundle.draw_icon(Path(workpath) / "tabletop.png")

analysis = Analysis(
    [ROOT / "tabletop" / "__main__.py"],
    pathex=[ROOT],
    datas=bundle.data_files(),
    hiddenimports=bundle.FONT_PACKAGES,
    excludes=bundle.unused_modules(),
)
binaries = bundle.needed(analysis.binaries)
datas = bundle.needed(analysis.datas)
licences = notices.collect(analysis.pure + binaries, Path(workpath) / "licences")
if LINUX:
    binaries = bundle.stripped(binaries, Path(workpath) / "stripped")
code = PYZ(analysis.pure), analysis.scripts
options = {"name": "tabletop", "console": False, "upx": False, "icon": None if LINUX else str(icon)}

EXE(*code, binaries, datas, Tree(licences, prefix="licences"), **options)
folder = COLLECT(
    EXE(*code, exclude_binaries=True, **options), binaries, datas, name="tabletop-folder"
)
shutil.copytree(licences, Path(folder.name) / "licences")

if LINUX:
    for file in (icon, *(ROOT / "packaging" / "linux").iterdir()):
        shutil.copy(file, folder.name)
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

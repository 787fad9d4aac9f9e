"""The gallery's Sheet button, and a spreadsheet that is dropped on it."""

import itertools
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tabletop import paths
from tabletop.content.folders import portable_name
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.dropdown import Option
from tabletop.ui.toolkit.scene import Host

_FORMATS = {".xlsx": "Save as a workbook (.xlsx)", ".csv": "Save as CSV"}
# Of a Numbers file, the reader says what to save it as.
_SUFFIXES = (*_FORMATS, ".ods", ".xls", ".xlsm", ".xlsb", ".tsv", ".numbers")
_MOST_OFFERED = 3


def is_sheet(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES


def sheet_options(app: Host, desk: Desk, edition: Edition) -> list[Option]:
    options = [
        Option(suffix[1:], text, partial(_export, app, edition, suffix), symbol="export")
        for suffix, text in _FORMATS.items()
    ]
    # A spreadsheet program may have saved one again in its own format.
    namesakes = (
        [file for suffix in _SUFFIXES if (file := each.with_suffix(suffix)).exists()]
        for each in _files(edition, ".csv")
    )
    saved = list(itertools.chain.from_iterable(itertools.takewhile(bool, namesakes)))
    saved.sort(key=lambda file: -file.stat().st_mtime)
    for number, file in enumerate(saved[:_MOST_OFFERED]):
        text, take = say("Bring back {file}", file=file.name), partial(take_sheet, app, desk, file)
        options.append(Option(f"import:{number}", text, take, symbol="sheet"))
    advice = "You see what it changes before it does."
    return [*options, Option("drop", "Or drop any sheet on this window", None, advice)]


def _files(edition: Edition, suffix: str) -> Iterator[Path]:
    stem = portable_name(" - ".join(filter(None, (edition.game.listing.title, edition.version))))
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    return (paths.documents() / f"{each}{suffix}" for each in stems)


def _export(app: Host, edition: Edition, suffix: str) -> None:
    """Never over an earlier sheet, which may hold work that has not been brought back."""
    from tabletop.workshop.sheets.export import sheet_rows
    from tabletop.workshop.sheets.saving import SheetFile

    file = next(each for each in _files(edition, suffix) if not each.exists())
    SheetFile(file, sheet_rows(edition)).write()
    text = say(
        "Change it and save it. Then choose Sheet again, or drop it here.\n\n{file}", file=str(file)
    )
    confirm(
        app, "The cards are in a sheet", text, "Open it", partial(show_in_system, file), "Close"
    )


def take_sheet(app: Host, desk: Desk, file: Path) -> None:
    from tabletop.ui.screens.workshop.sheet_import import SheetScene

    is_fresh = desk.live.is_original
    desk.with_own_version(lambda: app.push(SheetScene(app, desk, file, is_fresh)))

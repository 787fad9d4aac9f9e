"""`tabletop sheet`."""

import argparse
import codecs
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands.options import Commands, means_a_game, version_folder
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.wording import say
from tabletop.games.registry import CATALOGUE

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.workshop.sheets.letters import DoubtfulLettersError


def add_commands(commands: Commands) -> None:
    about = "write a version's cards as a spreadsheet, or take them from one"
    sheet = commands.add_parser("sheet", help=about, description=about)
    sheet.add_argument(
        "folder", metavar="DIR", type=Path, help="a version's folder, or its name in the Workshop"
    )
    way = sheet.add_mutually_exclusive_group(required=True)
    way.add_argument("-o", "--output", metavar="FILE", type=Path, help="a .csv or .xlsx to write")
    way.add_argument(
        "--from",
        dest="source",
        metavar="FILE",
        type=Path,
        help="a .xlsx, .ods, .xls, .csv or .tsv to write into cards.yaml",
    )
    sheet.add_argument(
        "--encoding",
        metavar="NAME",
        help="with --from: the code page of a text file that is not Unicode, such as cp1251",
    )
    sheet.add_argument(
        "--dry-run", action="store_true", help="say what would change, and write nothing"
    )
    sheet.set_defaults(run=run_sheet)


def run_sheet(options: argparse.Namespace) -> int:
    from tabletop.content.header import game_in
    from tabletop.content.loading import load_edition

    if options.output and options.encoding:
        raise UsageError("--encoding goes with --from; a sheet is always written in Unicode")
    code_page = _code_page(options.encoding) if options.encoding else None
    is_shipped = options.output and means_a_game(options.folder)
    folder = (
        CATALOGUE[str(options.folder)].content if is_shipped else version_folder(options.folder)
    )
    edition = load_edition(game_in(folder, CATALOGUE).load(), folder)
    if options.output:
        _export(edition, options.output, options.dry_run)
    else:
        _import(edition, options.source, code_page, options.dry_run)
    return 0


def _code_page(name: str) -> str:
    try:
        "name".encode(name)  # some codecs, such as base64, are not for text
    except (LookupError, ValueError):
        advice = "give one such as cp1252, cp1251 or shift-jis"
        raise UsageError(f"--encoding {name}: no such code page; {advice}") from None
    return codecs.lookup(name).name


def _export(edition: "Edition", file: Path, is_dry: bool) -> None:
    from tabletop.workshop.sheets.export import sheet_rows
    from tabletop.workshop.sheets.saving import SheetFile

    rows = sheet_rows(edition)
    sheet = SheetFile(file, rows)
    if not is_dry:
        sheet.write()
    if sheet.kept_as:
        kept = "would be kept" if is_dry else "is kept"
        print(f"{file} may hold edits, so it {kept} as {sheet.kept_as}", file=sys.stderr)
    told = say("{file}: {rows:# kind|# kinds} of card.", file=str(file), rows=len(rows) - 1)
    print(told + " Nothing was written." * is_dry)


def _import(edition: "Edition", file: Path, code_page: str | None, is_dry: bool) -> None:
    from tabletop.workshop.sheets.importing import read_sheet
    from tabletop.workshop.sheets.letters import DoubtfulLettersError

    try:
        sheet = read_sheet(edition.game, edition.folder, file, code_page)
    except DoubtfulLettersError as error:
        raise TabletopError(_ask_for_code_page(error)) from error
    for warning in sheet.warnings:
        print(warning, flush=True)
    for note in sheet.notes:
        print(note, file=sys.stderr)
    print(*sheet.changes or ["The sheet changes nothing."], sep="\n", flush=True)
    if is_dry:
        print("Nothing was written.")
    elif checkpoint := sheet.change.make(None, file.name):
        print(f"The version as it was is kept in {checkpoint.folder}", file=sys.stderr)


def _ask_for_code_page(error: "DoubtfulLettersError") -> str:
    lines = [f"{error}; save it as CSV UTF-8, or name its code page with --encoding NAME:"]
    lines += [
        f"  --encoding {it.code_page:<9}  {it.title:<19}  {it.sample}" for it in error.spellings
    ]
    return "\n".join(lines)

"""`tabletop sheet`."""

import argparse
import sys
from pathlib import Path

from tabletop.commands.options import Commands
from tabletop.core.wording import say
from tabletop.games.registry import CATALOGUE


def add_commands(commands: Commands) -> None:
    about = "write a version's cards as a spreadsheet, or take them from one"
    sheet = commands.add_parser("sheet", help=about, description=about)
    sheet.add_argument("folder", metavar="DIR", type=Path, help="a version's folder")
    way = sheet.add_mutually_exclusive_group(required=True)
    way.add_argument("-o", "--output", metavar="FILE", type=Path, help="a .csv or .xlsx to write")
    way.add_argument(
        "--from", dest="source", metavar="FILE", type=Path, help="a sheet to write into cards.yaml"
    )
    sheet.add_argument(
        "--dry-run", action="store_true", help="with --from: list the changes, and make none"
    )
    sheet.set_defaults(run=run_sheet)


def run_sheet(options: argparse.Namespace) -> int:
    from tabletop.content.header import listing_for
    from tabletop.content.loading import load_edition
    from tabletop.workshop.sheets.export import export_sheet
    from tabletop.workshop.sheets.importing import read_sheet

    edition = load_edition(listing_for(options.folder, CATALOGUE).load(), options.folder)
    if options.output:
        rows = export_sheet(edition, options.output)
        print(say("{file}: {rows:# kind|# kinds} of card.", file=str(options.output), rows=rows))
        return 0
    sheet = read_sheet(edition, options.source)
    for note in sheet.notes:
        print(note, file=sys.stderr)
    print(*sheet.changes or ["The sheet changes nothing."], sep="\n")
    if not options.dry_run:
        sheet.change.make(None, options.source.name)
    return 0

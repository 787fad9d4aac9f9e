"""`tabletop print` and `tabletop export`."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from tabletop.commands.options import Commands, add_edition, chosen_edition, chosen_expansions
from tabletop.content.rule_sets import rules_name
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.game import Edition
from tabletop.core.kit import CARD_W
from tabletop.core.wording import counted, say
from tabletop.printing.page import CARD_WIDTHS, MAX_BLEED, MAX_OFFSET, PAPERS, Options


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("print", help="write print-and-play sheets as a PDF")
    add_edition(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="FILE.pdf", type=Path, required=True, help="the file to write")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    add("--seats", metavar="N", type=int, help="how many the recommended rules are for")
    add("--low-ink", action="store_true", help="black line art on white")
    add("--changed", action="store_true", help="only what differs from the original")
    add("--no-backs", action="store_true", help="leave out the cards' backs; print one-sided")
    for axis, way in (("x", "right"), ("y", "down")):
        add(
            f"--offset-{axis}",
            metavar="MM",
            type=_millimetres(-MAX_OFFSET, MAX_OFFSET),
            default=0,
            help=f"move the backs {way}, to suit your printer; may be negative",
        )
    add(
        "--bleed",
        metavar="MM",
        type=_millimetres(0, MAX_BLEED),
        nargs="?",
        const=3,
        default=0,
        help="spare colour around each card; 3 if no number follows",
    )
    add(
        "--card-width",
        metavar="MM",
        type=_millimetres(*CARD_WIDTHS),
        default=CARD_W,
        help=f"cards keep their proportions; default: {CARD_W}",
    )
    parser.set_defaults(run=run_print)

    parser = commands.add_parser("export", help="write the box as PNGs, and for Tabletop Simulator")
    add_edition(parser)
    parser.add_argument(
        "-o", "--output", metavar="DIR", type=Path, required=True, help="the folder to write into"
    )
    parser.set_defaults(run=run_export)


def run_print(arguments: argparse.Namespace) -> int:
    from tabletop.printing.booklet import is_two_sided, pages_of, save_pdf

    if arguments.no_backs and (arguments.offset_x or arguments.offset_y):
        raise UsageError("--no-backs: there are no backs for an offset to move")
    if os.path.isdir(arguments.output):  # noqa: PTH112  (Path.is_dir raises on some names)
        raise TabletopError(f"{arguments.output}: cannot be written: it is a folder; name a file")
    edition = chosen_edition(arguments)
    _warn_of_missing_letters(edition)
    options = Options(
        paper=arguments.paper,
        low_ink=arguments.low_ink,
        backs=not arguments.no_backs,
        offset=(arguments.offset_x, arguments.offset_y),
        bleed=arguments.bleed,
        card_width=arguments.card_width,
        changed=arguments.changed,
        seats=arguments.seats,
        expansions=chosen_expansions(arguments, edition),
    )
    pages = pages_of(edition, options)
    save_pdf(pages, edition, arguments.output)
    sides = "on both sides, turning on the long edge" if is_two_sided(pages) else "on one side"
    size = counted(len(pages), "page")
    print(f"{arguments.output}: {size}. {rules_name(edition)}. Print at 100%, {sides}.")
    return 0


def run_export(arguments: argparse.Namespace) -> int:
    from tabletop.printing.export import export_kit

    edition = chosen_edition(arguments)
    _warn_of_missing_letters(edition)
    expansions = chosen_expansions(arguments, edition)
    kit = edition.kit(expansions)
    written = export_kit(kit, edition.title, arguments.output)
    print(f"{arguments.output}: {counted(len(written), 'file')}. {rules_name(edition)}.")
    others = [it for it in edition.expansions if it.id not in expansions]
    left_out = [f"{it.title} (--with {it.id})" for it in others]
    print(say("Left out: {parts}.", parts=["the rules", *left_out]), file=sys.stderr)
    if kit.bring:
        print(say("Also needed: {things}.", things=list(kit.bring)), file=sys.stderr)
    return 0


def _warn_of_missing_letters(edition: Edition) -> None:
    from tabletop.content.letters import missing_letters

    for warning in missing_letters(edition):
        print(warning, file=sys.stderr)


def _millimetres(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if low <= float(text) <= high:
                return float(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low} to {high}")

    return parse

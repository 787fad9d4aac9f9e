"""`tabletop check`, `copy` and `new`."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands.options import Commands, add_game, chosen_game, means_a_game, version_folder
from tabletop.core.errors import TabletopError
from tabletop.core.wording import counted, listed
from tabletop.games.registry import CATALOGUE, STARTERS

if TYPE_CHECKING:
    from tabletop.content.faults import Fault


def add_commands(commands: Commands) -> None:
    about = "list every fault in a game's content"
    check = commands.add_parser("check", help=about, description=about)
    check.add_argument(
        "folder",
        metavar="DIR",
        type=Path,
        nargs="?",
        help="a game, a version, or a folder of them; by default, all that are installed",
    )
    check.set_defaults(run=run_check)

    about = "write an editable copy of a game's content"
    copy = commands.add_parser("copy", help=about, description=about)
    add_game(copy)
    copy.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    copy.set_defaults(run=run_copy)

    about = "begin a game of your own"
    new = commands.add_parser("new", help=about, description=about)
    new.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    new.add_argument(
        "--from",
        dest="starter",
        metavar="STARTER",
        choices=STARTERS,
        help=f"copy {listed(STARTERS, 'or')}, in place of a blank game",
    )
    new.set_defaults(run=run_new)


def run_check(options: argparse.Namespace) -> int:
    status = 0
    for folder, game_id in _folders_under(options.folder) if options.folder else _installed():
        faults = _faults(folder, game_id)
        for fault in faults:
            print(fault, file=sys.stderr)
        warnings = sum(fault.warning for fault in faults)
        verdict = "ok"
        if len(faults) > warnings:
            status, verdict = 1, counted(len(faults) - warnings, "fault")
        print(f"{folder}: {verdict}" + (f", {counted(warnings, 'warning')}" if warnings else ""))
    return status


def run_copy(options: argparse.Namespace) -> int:
    from tabletop.workshop.library import copy_to

    listing, version = chosen_game(options)
    copy_to(listing.load(), options.folder, version)
    print(f"Copied {listing.title} to {options.folder}")
    return 0


def run_new(options: argparse.Namespace) -> int:
    from tabletop.workshop.new_games import write_game

    folder = options.folder
    write_game(CATALOGUE, folder, CATALOGUE[options.starter] if options.starter else None)
    # With no ./ before it, a folder with a game's id for its name would mean that game.
    typed = f".{os.sep}{folder}" if str(folder) in CATALOGUE else str(folder)
    typed = f'"{typed}"' if " " in typed else typed
    written = listed(sorted(file.name for file in folder.glob("*.yaml")))
    print(f"Wrote {written} in {folder}. Edit the game, and try it with: tabletop play {typed}")
    return 0


def _installed() -> list[tuple[Path, str | None]]:
    from tabletop.content.variants import variant_folders
    from tabletop.workshop.library import versions

    return [
        (folder, game_id)
        for game_id in CATALOGUE
        for folder in (
            CATALOGUE[game_id].content,
            *variant_folders(game_id).values(),
            *(v.folder for v in versions(game_id)),
        )
    ]


def _folders_under(top: Path) -> list[tuple[Path, str | None]]:
    """The folder itself, or the games up to two levels below it, as in the user's data."""
    from tabletop.content.folders import folders_in, holds_content

    if means_a_game(top):
        return [(CATALOGUE[str(top)].content, str(top))]
    top = version_folder(top)
    if top.is_file() and holds_content(top.parent):
        top = top.parent
    found = [top] if holds_content(top) else []
    for inner in [] if found else folders_in(top):
        found += [inner] if holds_content(inner) else filter(holds_content, folders_in(inner))
    if not found:
        raise TabletopError(f"{top}: holds no game.yaml; give a game's folder, or a folder of them")
    return [(folder, None) for folder in found]


def _faults(folder: Path, game_id: str | None) -> "tuple[Fault, ...]":
    from tabletop.content.header import game_in
    from tabletop.content.letters import missing_letters
    from tabletop.content.loading import ContentError, read_edition
    from tabletop.content.unused import unused_files

    try:
        listing = CATALOGUE[game_id] if game_id else game_in(folder, CATALOGUE)
    except ContentError as error:
        return error.faults
    edition, faults = read_edition(listing.load(), folder)
    return faults + (missing_letters(edition) + unused_files(edition) if edition else ())

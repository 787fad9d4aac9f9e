"""`tabletop playtest`."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands.options import (
    Commands,
    add_edition,
    chosen_edition,
    chosen_seats,
    chosen_setup,
)
from tabletop.core.errors import UsageError
from tabletop.core.files import write_whole

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.lab.run import Run
    from tabletop.lab.study import Study, Version

_MOST_GAMES = 10_000_000
_MOST_JOBS = 1024


def add_commands(commands: Commands) -> None:
    summary = "play bot games with no window, and report on them"
    parser = commands.add_parser("playtest", help=summary, description=summary)
    add_edition(parser)
    add = parser.add_argument
    add("--games", metavar="N", type=_from_one_to(_MOST_GAMES), default=1000, help="default 1000")
    add("--seats", metavar="BOT,BOT,...", help="random, easy, normal or hard; default all easy")
    add("--seed", metavar="N", type=int, default=1, help="the same seed gives the same games")
    add("--jobs", metavar="N", type=_from_one_to(_MOST_JOBS), help="default one for each core")
    add("--json", action="store_true", help="print the figures as one JSON object")
    add("--report", metavar="FILE.html", type=Path, help="write a web page with charts")
    add("--save", metavar=("N", "FILE"), nargs=2, help="play only game N, and save it to watch")
    add("--log", metavar="DIR", type=Path, help="write each game here as JSON Lines")
    versus = parser.add_mutually_exclusive_group().add_argument
    versus("--against", metavar="DIR", type=Path, help="compare with this folder's content")
    versus("--sweep", metavar="NAME=A,B,C", help="try each of these values of a rule")
    parser.set_defaults(run=run_playtest)


def run_playtest(options: argparse.Namespace) -> int:
    from tabletop.lab.document import document_of
    from tabletop.lab.page import report_page
    from tabletop.lab.run import play_study
    from tabletop.lab.text import report_text
    from tabletop.lab.workers import usable_cores

    study = _chosen_study(options)
    if options.save:
        _save_game(study, *options.save)
        return 0
    jobs = options.jobs or usable_cores()
    results = play_study(study, jobs, _show_progress if sys.stderr.isatty() else None)
    print(json.dumps(document_of(results), indent=2) if options.json else report_text(results))
    if options.report:
        write_whole(options.report, report_page(results).encode(errors="replace"))
    return 0


def _save_game(study: "Study", text: str, file: str) -> None:
    from tabletop.lab.bench import Bench
    from tabletop.lab.replay import match_of
    from tabletop.play import saves

    try:
        number = _from_one_to(_MOST_GAMES)(text)
    except (ValueError, argparse.ArgumentTypeError):
        raise UsageError(f"--save {text}: give a game's number, and then a file") from None
    match = match_of(study, 0, number, Bench(study).play(number).moves)
    saves.write(Path(file), match, f"Playtest game {number}")
    print(f"Saved game {number}. Watch it with: tabletop open {file}")


def _chosen_study(options: argparse.Namespace) -> "Study":
    from tabletop.lab.study import Study
    from tabletop.play.bots import LEVELS

    edition = chosen_edition(options)
    bots = ["easy"] * edition.game.listing.usual_seats
    if options.seats is not None:
        bots = chosen_seats(options.seats, LEVELS)
    versions = _chosen_versions(options, edition)
    setups = [chosen_setup(options, version.edition, len(bots)) for version in versions]
    baseline = 1 if options.against else 0
    return Study(
        versions, setups[0], tuple(bots), options.games, options.seed, baseline, options.log
    )


def _chosen_versions(options: argparse.Namespace, edition: "Edition") -> tuple["Version", ...]:
    from tabletop.content.loading import load_edition
    from tabletop.content.values import with_values
    from tabletop.lab.study import Version

    if options.sweep is not None:
        name, _, text = (part.strip() for part in options.sweep.partition("="))
        values = list(dict.fromkeys(value.strip() for value in text.split(",")))
        if len(values) < 2:
            raise UsageError(f"--sweep {options.sweep}: give two values or more, as in life=2,3,4")
        return tuple(Version(f"{name}={v}", with_values(edition, {name: v})) for v in values)
    tested = Version(", ".join([str(options.content or "the original"), *options.values]), edition)
    if options.against:
        return tested, Version(str(options.against), load_edition(edition.game, options.against))
    return (tested,)


def _show_progress(run: "Run") -> None:
    line = "" if run.is_done else f"{run.games_counted:,} of {run.study.games:,} games"
    print(f"\r{line:<40}\r", end="", file=sys.stderr, flush=True)


def _from_one_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most:,}")
        return int(text)

    return number

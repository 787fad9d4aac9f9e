"""What `playtest` and `balance` share: the bots, the seed, the processes and the progress line."""

import argparse
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from tabletop.commands.options import add_edition, chosen_seats
from tabletop.core.wording import say

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.rules import Setup
    from tabletop.lab.job import Job, Progress

MOST_GAMES = 10_000_000
_MOST_JOBS = 1024
_LINE = 78


def add_bot_games(parser: argparse.ArgumentParser, games: str) -> None:
    add_edition(parser)
    add = parser.add_argument
    add("--games", metavar="N", type=from_one_to(MOST_GAMES), default=1000, help=games)
    add("--seats", metavar="BOT,BOT,...", help="random, easy, normal, hard or expert; default easy")
    add("--seed", metavar="N", type=int, default=1, help="the same seed gives the same games")
    add("--jobs", metavar="N", type=from_one_to(_MOST_JOBS), help="default one for each core")
    add("--json", action="store_true", help="print the figures as one JSON object")


def chosen_bots(options: argparse.Namespace, edition: "Edition") -> tuple[str, ...]:
    from tabletop.play.bots import LEVELS

    if options.seats is None:
        return ("easy",) * edition.game.listing.usual_seats
    return tuple(chosen_seats(options.seats, LEVELS))


def chosen_workers(options: argparse.Namespace) -> int:
    """None for one job, which needs no second process."""
    from tabletop.lab.workers import usable_cores

    jobs: int = options.jobs or usable_cores()
    return jobs if jobs > 1 else 0


def chosen_original(edition: "Edition", setup: "Setup") -> "Edition":
    """What `--content` and `--set` have changed."""
    from tabletop.content.loading import load_edition
    from tabletop.content.rule_sets import under_rules

    shipped = load_edition(edition.game, edition.folder if edition.variant else None)
    return under_rules(shipped, edition.rule_set, setup)


def finish(job: "Job") -> None:
    if not sys.stderr.isatty():
        job.finish()
        return
    try:
        job.finish(_show_progress)
    finally:
        _show("")


def from_one_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most:,}")
        return int(text)

    return number


def _show_progress(progress: "Progress") -> None:
    _show(say("{stage}: {count}", stage=progress.stage, count=progress.count))


def _show(line: str) -> None:
    print(f"\r{line[:_LINE]:<{_LINE}}\r", end="", file=sys.stderr, flush=True)

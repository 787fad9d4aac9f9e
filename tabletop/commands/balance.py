"""`tabletop balance`."""

import argparse
import json
import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands import bot_games
from tabletop.commands.options import Commands, chosen_edition, chosen_setup
from tabletop.core.errors import UsageError
from tabletop.core.files import check_writable

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.rules import Setup
    from tabletop.lab.balance.goals import Wish
    from tabletop.lab.balance.knobs import Knob
    from tabletop.lab.balance.offers import SearchResult

_INTERRUPTED = 130


def add_commands(commands: Commands) -> None:
    summary = "search for the smallest change of values that meets your goals"
    parser = commands.add_parser("balance", help=summary, description=summary)
    add = parser.add_argument
    add(
        "--goal",
        metavar="FIGURE=LOW..HIGH",
        action="append",
        required=True,
        help="such as first_mover=0.47..0.53, turns=10..20 or card_effect=-0.05..0.05; repeatable",
    )
    add(
        "--vary",
        metavar="NAME=A,B,C",
        action="append",
        required=True,
        help="a rule's value or a card's, and what to try; NAME alone lets it choose; repeatable",
    )
    add("-o", dest="output", metavar="DIR", type=Path, help="write the best as a version here")
    bot_games.add_bot_games(parser, games="to judge a change by, and again to confirm it (1000)")
    parser.set_defaults(run=run_balance)


def run_balance(options: argparse.Namespace) -> int:
    from tabletop.lab.balance.offers import document_of, text_of
    from tabletop.lab.balance.search import BalanceSearch
    from tabletop.lab.study import Study, Version
    from tabletop.workshop import library

    wishes = list(map(_wish, options.goal))
    edition = chosen_edition(options)
    bots = bot_games.chosen_bots(options, edition)
    setup = chosen_setup(options, edition, len(bots))
    knobs = _knobs(edition, setup, options.vary)
    version = Version("", edition, bot_games.chosen_original(edition, setup))
    if options.output:
        library.check_free(options.output)
        check_writable(options.output / "game.yaml" if options.output.is_dir() else options.output)
    study = Study((version,), setup, bots, options.games, options.seed)
    status = 0
    with BalanceSearch(study, wishes, knobs, bot_games.chosen_workers(options)) as search:
        try:
            bot_games.finish(search)
        except KeyboardInterrupt:  # the best so far is still told, and written
            status = _INTERRUPTED
        result = search.result()
    try:
        if options.output:
            _write(options.output, edition, result)
    finally:
        print(json.dumps(document_of(result), indent=2) if options.json else text_of(result))
    return status


def _write(folder: Path, edition: "Edition", result: "SearchResult") -> None:
    from tabletop.content.differences import differences
    from tabletop.lab.balance.keeping import change_for
    from tabletop.workshop import library

    if not (result.offers or result.is_already_met):
        print(f"{folder}: not written, as no mend meets the goals", file=sys.stderr)
        return
    values = result.offers[0].values if result.offers else {}
    change = change_for(edition, result.study.setup, values)
    library.copy_to(edition.game, folder, edition.folder, change.files)
    with edition.terms.in_use():
        edits = differences(change.old, change.new)
    print(f"Wrote the best as a version in {folder}", *edits, sep="\n", file=sys.stderr)


def _wish(text: str) -> "Wish":
    from tabletop.lab.balance.goals import Wish

    figure, _, bounds = text.rpartition("=")
    try:
        low, high = map(float, bounds.split(".."))
    except ValueError:
        low = high = math.nan
    if not (figure.strip() and math.isfinite(low) and math.isfinite(high)):
        raise UsageError(f"--goal {text}: write it as FIGURE=LOW..HIGH, as in turns=10..20")
    if low > high:
        raise UsageError(f"--goal {text}: put the lower number first")
    return Wish(figure.strip(), low, high)


def _knobs(edition: "Edition", setup: "Setup", settings: list[str]) -> list["Knob"]:
    from tabletop.content.values import tunable
    from tabletop.lab.balance.knobs import knob_of, suggested_knob

    knobs: dict[str, Knob] = {}
    for setting in settings:
        name, equals, texts = setting.rpartition("=")
        if equals:
            knob = knob_of(edition, name.strip(), texts.split(","))
        else:
            knob = suggested_knob(edition, setup, tunable(edition, setting.strip()))
        if knobs.setdefault(knob.value.name, knob) is not knob:
            raise UsageError(f"--vary {setting}: {knob.value.name} is given twice; list it once")
    return list(knobs.values())

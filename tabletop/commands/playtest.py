"""`tabletop playtest`."""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands import bot_games
from tabletop.commands.options import Commands, chosen_edition, chosen_setup, version_folder
from tabletop.core.errors import UsageError
from tabletop.core.files import check_writable, write_whole

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.rules import Setup
    from tabletop.lab.study import Study, Version


def add_commands(commands: Commands) -> None:
    summary = "play bot games with no window, and report on them"
    parser = commands.add_parser("playtest", help=summary, description=summary)
    bot_games.add_bot_games(parser, games="default 1000")
    add = parser.add_argument
    add("--settle", action="store_true", help="play on until more games can settle nothing")
    add("--careful", action="store_true", help="check length and endings with a few normal games")
    add("--exploits", action="store_true", help="look for a habit that does as well as thinking")
    add("--report", metavar="FILE.html", type=Path, help="write a web page with charts")
    add("--save", metavar=("N", "FILE"), nargs=2, help="play only game N, and save it to watch")
    add("--habit", action="append", default=[], help="with --save: as --exploits reported it")
    add("--log", metavar="DIR", type=Path, help="write each game here as JSON Lines")
    versus = parser.add_mutually_exclusive_group().add_argument
    versus("--against", metavar="DIR", type=Path, help="compare with this folder's content")
    versus("--sweep", metavar="NAME=A,B,C", help="try each of these values of a rule or a card")
    parser.set_defaults(run=run_playtest)


def run_playtest(options: argparse.Namespace) -> int:
    from tabletop.lab.document import document_of
    from tabletop.lab.page import report_page
    from tabletop.lab.run import Run
    from tabletop.lab.text import report_text

    study = _chosen_study(options)
    if options.save:
        _save_game(study, options.habit, *options.save)
        return 0
    if options.habit:
        raise UsageError("--habit goes with --save N FILE; to look for habits, use --exploits")
    if options.report:
        check_writable(options.report)
    with Run(study, bot_games.chosen_workers(options)) as run:
        bot_games.finish(run)
        results = run.results()
    try:  # if either output fails, the other still holds the figures
        if options.report:
            write_whole(options.report, report_page(results).encode(errors="replace"))
    finally:
        print(json.dumps(document_of(results), indent=2) if options.json else report_text(results))
    return 0


def _save_game(study: "Study", habits: list[str], text: str, file: str) -> None:
    from tabletop.lab.bench import Bench
    from tabletop.lab.replay import match_of
    from tabletop.lab.study import Showing
    from tabletop.play import saves

    try:
        number = bot_games.from_one_to(bot_games.MOST_GAMES)(text)
    except (ValueError, argparse.ArgumentTypeError):
        raise UsageError(f"--save {text}: give a game's number, and then a file") from None
    match = match_of(Bench(study), Showing(number, habits=tuple(habits)))
    saves.write(Path(file), match, f"Playtest game {number}")
    print(f"Saved game {number}. Watch it with: tabletop open {file}")


def _chosen_study(options: argparse.Namespace) -> "Study":
    from tabletop.core.rules import Setup
    from tabletop.lab.study import DUEL, Study, with_duel

    edition = chosen_edition(options)
    bots = bot_games.chosen_bots(options, edition)
    versions = _chosen_versions(options, edition, len(bots))
    setups = [chosen_setup(options, version.edition, len(bots)) for version in versions]
    original = _original(options, versions, setups[0])
    if options.exploits and options.seats is None and options.sweep is None and len(bots) > DUEL:
        at_two = argparse.Namespace(**{**vars(options), "seats": ",".join(bots[:DUEL])})
        setup = Setup(DUEL, setups[0].expansions)
        versions[0] = with_duel(versions[0], chosen_edition(at_two), setup)
    return Study(
        tuple(replace(version, original=original) for version in versions),
        setups[0],
        bots,
        options.games,
        options.seed,
        baseline=1 if options.against else 0,
        log=options.log,
        settle="everything" if options.settle else None,
        checks_careful=options.careful,
        seeks_exploits=options.exploits,
    )


def _chosen_versions(
    options: argparse.Namespace, edition: "Edition", seats: int
) -> list["Version"]:
    from tabletop.content.loading import load_edition
    from tabletop.content.rule_sets import under_rules
    from tabletop.content.values import with_values
    from tabletop.lab.study import Version

    if options.sweep is not None:
        name, _, text = (part.strip() for part in options.sweep.rpartition("="))
        values = list(dict.fromkeys(value.strip() for value in text.split(",")))
        if len(values) < 2 or not name:
            raise UsageError(f"--sweep {options.sweep}: give two values or more, as in life=2,3,4")
        return [Version(f"{name}={v}", with_values(edition, {name: v})) for v in values]
    source = str(options.content or options.variant or edition.version or "the original")
    tested = Version(", ".join([source, *options.values]), edition)
    if not options.against:
        return [tested]
    setup = chosen_setup(options, edition, seats)
    folder = version_folder(options.against, edition.game.listing)
    rival = under_rules(load_edition(edition.game, folder), edition.rule_set, setup)
    return [tested, Version(str(options.against), rival)]


def _original(options: argparse.Namespace, versions: list["Version"], setup: "Setup") -> "Edition":
    if options.against:
        return versions[1].edition
    return bot_games.chosen_original(versions[0].edition, setup)

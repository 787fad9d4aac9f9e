"""The commands that open the window: none at all, `play` and `open`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.commands.options import (
    Commands,
    add_edition,
    chosen_edition,
    chosen_game,
    chosen_seats,
    chosen_setup,
)
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE

if TYPE_CHECKING:
    from tabletop.ui.app import App
    from tabletop.workshop.positions import PositionFile


def add_commands(commands: Commands) -> None:
    play = commands.add_parser("play", help="open straight at a new table")
    add_edition(play)
    play.add_argument(
        "--seats", metavar="SEAT,...", help="each human, random, easy, normal or hard"
    )
    play.add_argument("--seed", metavar="N", type=int, help="the same seed deals the same game")
    play.add_argument(
        "--position", metavar="FILE", type=Path, help="begin from a position, as Try it saves one"
    )
    play.set_defaults(run=run_play)

    resume = commands.add_parser("open", help="resume a save, or replay a finished game")
    resume.add_argument("save", metavar="SAVE", type=Path)
    resume.set_defaults(run=run_open)


def run_app(options: argparse.Namespace) -> int:
    return _run(lambda app: None)


def run_dropped(options: argparse.Namespace) -> int:
    """As if dropped on the window, where a fault can be read: there is no console."""
    import pygame

    return _run(lambda app: pygame.event.post(pygame.Event(pygame.DROPFILE, file=options.file)))


def run_play(options: argparse.Namespace) -> int:
    from tabletop.play.bots import LEVELS
    from tabletop.play.match import Match
    from tabletop.play.seating import USUAL_LEVEL, usual_players
    from tabletop.play.settings import HUMAN
    from tabletop.ui.requests import PlayMatch
    from tabletop.ui.screens.table.opening import fresh_seed

    file = _position_file(options) if options.position else None
    edition = chosen_edition(options)
    kinds = [HUMAN] + [USUAL_LEVEL] * (edition.game.listing.usual_seats - 1)
    if options.seats is not None:
        kinds = chosen_seats(options.seats, (HUMAN, *LEVELS))
    setup = chosen_setup(options, edition, len(kinds))
    if file:
        edition = file.with_its_values(edition)
        file.check(edition, setup)
    seed = fresh_seed() if options.seed is None else options.seed
    players = usual_players(edition.game.listing, kinds)
    match = Match(edition, setup, players, seed, position=file and file.position)
    return _run(lambda app: app.open(PlayMatch(match)))


def _position_file(options: argparse.Namespace) -> "PositionFile":
    """It gives the version, the seats and the expansions that the command does not."""
    from tabletop.play.seating import USUAL_LEVEL
    from tabletop.play.settings import HUMAN
    from tabletop.workshop.positions import PositionFile

    listing, given = chosen_game(options)
    file = PositionFile(listing.load(), options.position)
    setup = file.setup()
    if not (given or options.content or options.variant):
        options.content = file.folder()
    options.rules = options.rules or file.rule_set
    options.expansions = options.expansions or setup.expansions
    options.seats = options.seats or ",".join([HUMAN] + [USUAL_LEVEL] * (setup.seats - 1))
    return file


def run_open(options: argparse.Namespace) -> int:
    from tabletop.play import save_format
    from tabletop.ui.requests import PlayMatch, WatchReplay

    header, match = save_format.read(options.save, CATALOGUE)
    request = WatchReplay(match) if match.outcome else PlayMatch(match, (options.save, header))
    return _run(lambda app: app.open(request))


def _run(begin: "Callable[[App], object]") -> int:
    import pygame

    from tabletop.ui.app import App
    from tabletop.ui.requests import OpenHome

    try:
        app = App(CATALOGUE)
    except pygame.error as error:
        raise TabletopError(f"The window cannot be opened: {error}") from error
    app.open(OpenHome())
    begin(app)
    app.run()
    return 0

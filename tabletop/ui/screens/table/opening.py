"""The ways to a table."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tabletop.content import faults
from tabletop.content.header import game_of
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.listing import Listing
from tabletop.core.rules import Setup
from tabletop.core.schema import RuleSet
from tabletop.core.table import Player
from tabletop.core.terms import NO_TERMS
from tabletop.core.wording import say
from tabletop.play import save_format
from tabletop.play.autosave import Autosave
from tabletop.play.lesson import Lesson, tutorials_of
from tabletop.play.match import Match
from tabletop.play.tryout import Tryout
from tabletop.ui.screens.table.modes.game import GameMode
from tabletop.ui.screens.table.modes.lesson import LessonMode
from tabletop.ui.screens.table.modes.replay import ReplayMode
from tabletop.ui.screens.table.modes.trial import TrialMode
from tabletop.ui.screens.table.puzzle_list import PuzzleListScene
from tabletop.ui.screens.table.scene import TableScene
from tabletop.ui.toolkit.menu import Entry, MenuScene
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import positions


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def start_game(app: Host, edition: Edition, setup: Setup, players: Sequence[Player]) -> None:
    if refusal := edition.game.refusal(edition.content, setup):
        raise TabletopError(refusal)
    play(app, Match(edition, setup, players, fresh_seed()))


def play(app: Host, match: Match, save: tuple[Path, save_format.Header] | None = None) -> None:
    app.go_home()
    app.push(TableScene(app, GameMode(app, match, Autosave(match, save))))


def replay(app: Host, match: Match) -> None:
    app.push(TableScene(app, ReplayMode(app, match)))


def try_card(app: Host, edition: Edition, card: str | None) -> None:
    rule_set = app.settings.rule_set(edition.game.listing.id)
    tryout = Tryout.of_card(edition, card, fresh_seed(), rule_set)
    app.push(TableScene(app, TrialMode(app, tryout)))


def open_position(app: Host, path: Path) -> None:
    listing = app.catalogue.get(game_of(path) or "")
    if listing is None:
        advice = say("add game: with {games:or}", games=list(app.catalogue))
        raise faults.refusal(
            faults.Place(path), f"the file does not say which game it is for; {advice}"
        )
    prepared = positions.PositionFile(listing.load(), path).prepared()
    app.push(TableScene(app, TrialMode(app, Tryout(prepared, fresh_seed()))))


def open_save(app: Host, path: Path) -> None:
    header, match = save_format.read(path, app.catalogue)
    if match.outcome:
        replay(app, match)
    else:
        play(app, match, (path, header))


def choose_puzzle(app: Host, listing: Listing) -> None:
    app.push(PuzzleListScene(app, listing))


def choose_lesson(
    app: Host, listing: Listing, rule_set: RuleSet | None, themed: Edition | None
) -> None:
    game = listing.load()
    rule_set = rule_set or app.settings.rule_set(listing.id)
    tutorials, done = tutorials_of(game, rule_set), app.settings.lessons_done.get(listing.id, ())
    if not tutorials:
        raise TabletopError(f"tutorials.yaml has no lesson for the {rule_set} rules.")

    def entry(index: int) -> Entry:
        title = tutorials[index].title_in(themed.terms if themed else NO_TERMS)
        symbol = "check" if tutorials[index].title_in() in done else "learn"
        return Entry(f"lesson:{index}", title, symbol, partial(begin, index))

    def begin(index: int) -> None:
        following = entry(index + 1) if index + 1 < len(tutorials) else None
        lesson = Lesson(game, tutorials[index], rule_set, themed)
        app.go_home(TableScene(app, LessonMode(app, lesson, following)))

    if len(tutorials) == 1:
        begin(0)
        return
    entries = [*map(entry, range(len(tutorials))), Entry("back", "Back", "back", app.pop)]
    due = next(
        (at for at, each in enumerate(tutorials) if each.title_in() not in done), len(tutorials)
    )
    app.push(
        MenuScene(app, say("Learn {game}", game=(themed or listing).title), entries, usual=due)
    )

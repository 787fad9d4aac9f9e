"""The ways into a game. Scenes are imported when first needed, so the app starts fast."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.errors import TabletopError
from tabletop.core.listing import Listing
from tabletop.ui.app import App

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.rules import Setup
    from tabletop.core.table import Player
    from tabletop.play.match import Match
    from tabletop.play.save_format import Header


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def start_game(app: App, edition: "Edition", setup: "Setup", players: "Sequence[Player]") -> None:
    from tabletop.play.match import Match

    if refusal := edition.game.refusal(edition.content, setup):
        raise TabletopError(refusal)
    open_match(app, Match(edition, setup, players, fresh_seed()))


def open_match(app: App, match: "Match", opened: "tuple[Path, Header] | None" = None) -> None:
    from tabletop.play.autosave import Autosave
    from tabletop.ui.table.playing import TableScene

    app.go_home()
    app.push(TableScene(app, match, Autosave(match, opened)))


def open_replay(app: App, match: "Match") -> None:
    from tabletop.ui.table.replaying import ReplayScene

    app.push(ReplayScene(app, match))


def open_save(app: App, path: Path) -> None:
    from tabletop.play import save_format

    resume(app, path, *save_format.read(path, app.catalogue))


def resume(app: App, path: Path, header: "Header", match: "Match") -> None:
    if match.outcome:
        open_replay(app, match)
    else:
        open_match(app, match, (path, header))


def open_setup(
    app: App, listing: Listing, version: str | None = None, expansions: Sequence[str] | None = None
) -> None:
    """`version` names a designer's version. None keeps what was played last."""
    from tabletop.ui.scenes.setup import SetupScene

    scene = SetupScene(app, listing, version)
    if expansions is not None:
        scene.draft.expansions = set(expansions)
    app.push(scene)


def open_tutorial(app: App, listing: Listing) -> None:
    from functools import partial

    from tabletop.play.lesson import Lesson, tutorials_of
    from tabletop.ui.scenes.pause import MenuScene
    from tabletop.ui.table.learning import TutorialScene

    game = listing.load()
    tutorials = tutorials_of(game)

    def begin(index: int) -> None:
        app.go_home(TutorialScene(app, Lesson(game, tutorials[index])))

    if len(tutorials) == 1:
        begin(0)
    else:
        entries = [
            (each.title, "learn", partial(begin, index)) for index, each in enumerate(tutorials)
        ]
        app.push(MenuScene(app, f"Learn {listing.title}", [*entries, ("Back", "back", app.pop)]))


def open_dropped(app: App, path: Path) -> None:
    from tabletop.workshop.sharing import is_importable

    if is_importable(path):
        from tabletop.ui.workshop.importing import import_dropped

        import_dropped(app, path)
    else:
        open_save(app, path)

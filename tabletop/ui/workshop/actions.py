"""What the workshop's buttons do."""

import contextlib
from collections.abc import Callable
from functools import partial

from tabletop.core.errors import TabletopError
from tabletop.ui.app import App
from tabletop.ui.desktop import show_in_system
from tabletop.ui.opening import open_setup
from tabletop.ui.scenes.dialogs import NameDialog, confirm
from tabletop.ui.workshop.live import Contents, LiveVersion
from tabletop.workshop import library, sharing
from tabletop.workshop.library import Version


def make_version(app: App, original: Contents, show: Callable[[LiveVersion], object]) -> None:
    game = original.edition.game

    def make(name: str) -> None:
        version = library.make(game, name)
        show(LiveVersion(original, version.folder))
        # The gallery has a button for the folder, which says where it is if nothing opens it.
        with contextlib.suppress(TabletopError):
            show_in_system(version.folder)

    prompt = f"You get a copy of {game.listing.title} to change as you like, and its folder opens."
    ask_name(app, "Name your version", prompt, library.free_name(game.listing.id), "Make it", make)


def ask_name(
    app: App, title: str, prompt: str, suggestion: str, yes: str, use: Callable[[str], object]
) -> None:
    """Asks again, with the reason and with what was typed, if the name cannot be used."""

    def try_name(name: str) -> None:
        try:
            use(name)
        except TabletopError as error:
            ask_name(app, title, str(error), name, yes, use)

    app.push(NameDialog(app, title, prompt, suggestion, yes, try_name))


def export(app: App, original: Contents, version: Version) -> None:
    file = sharing.export(original.edition.game, version)
    text = f"Send this file to a friend, who drops it on their Tabletop window.\n\n{file}"
    confirm(app, "Packed", text, "Open folder", partial(show_in_system, file.parent), "Close")


def play(app: App, live: LiveVersion) -> None:
    open_setup(app, live.original.edition.game.listing, live.name)


def playtest(app: App, live: LiveVersion) -> None:
    from tabletop.ui.lab.scene import LabScene

    assert live.shown
    app.push(LabScene(app, live.shown.edition))


def print_out(app: App, live: LiveVersion) -> None:
    from tabletop.ui.printing.scene import PrintScene

    assert live.shown
    app.push(PrintScene(app, live.shown.edition))

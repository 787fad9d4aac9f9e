"""Making a new version out of changed values."""

from collections.abc import Mapping, Sequence
from functools import partial

from tabletop.content.loading import load_edition
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.lab.balance.keeping import write_changed
from tabletop.ui.requests import OpenLab
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import library


def make_version(
    app: Host, tested: Edition, values: Mapping[str, str], expansions: Sequence[str]
) -> None:
    game = tested.game
    wish = say("{name} mended", name=tested.version or tested.variant or library.ORIGINAL)
    version = library.make(game, library.free_name(game.listing.id, wish), tested.folder)
    write_changed(version.folder, tested, values)
    text = say(
        "“{name}” is now in the Workshop, beside the version that it came from.", name=version.name
    )
    playtest = partial(app.open, OpenLab(load_edition(game, version.folder), expansions))
    confirm(app, "New version made", text, "Playtest it", playtest, "Close")

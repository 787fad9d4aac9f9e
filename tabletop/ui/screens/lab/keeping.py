"""Making a new version out of changed values."""

from collections.abc import Mapping
from functools import partial

from tabletop.content.differences import differences
from tabletop.content.loading import load_edition
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.lab.balance.keeping import change_for
from tabletop.ui.requests import OpenLab
from tabletop.ui.toolkit.dialogs import confirm, points
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import library


def make_version(app: Host, tested: Edition, setup: Setup, values: Mapping[str, str]) -> None:
    game, change = tested.game, change_for(tested, setup, values)
    wish = say("{name} mended", name=tested.version or tested.variant or library.ORIGINAL)
    name = library.free_name(game.listing.id, wish)
    version = library.make(game, name, tested.folder, change.files)
    with tested.terms.in_use():
        edits = differences(change.old, change.new)
    where = "“{name}” is now in the Workshop, beside the version that it came from."
    text = "\n\n".join(filter(None, (say(where, name=version.name), points(edits))))
    playtest = partial(app.open, OpenLab(load_edition(game, version.folder), setup.expansions))
    confirm(app, "New version made", text, "Playtest it", playtest, "Close")

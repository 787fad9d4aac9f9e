"""What the workshop's buttons do."""

from collections.abc import Callable
from functools import partial

from tabletop.content.rule_sets import under_rules, under_usable_rules
from tabletop.core.errors import TabletopError
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.core.wording import say
from tabletop.play.settings import LastSetup
from tabletop.ui.requests import OpenLab, OpenPrint, OpenSetup
from tabletop.ui.screens.workshop.live import Contents, LiveVersion
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import NameDialog, confirm
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import library, sharing
from tabletop.workshop.library import Version


def make_version(
    app: Host,
    original: Contents,
    show: Callable[[LiveVersion], object],
    source: Version | None = None,
) -> None:
    """A copy of a variant or of another version, or else of the original."""
    game = original.edition.game
    made: list[Version] = []

    def make(name: str) -> None:
        made.append(library.make(game, name, source.folder if source else None))

    prompt = say(
        "You get a copy of {title} to change as you like. {title} stays as it is.",
        title=source.name if source else game.listing.title,
    )
    wish = library.free_name(game.listing.id, *([source.name] if source else []))
    ask_name(
        app,
        "Name your version",
        prompt,
        wish,
        "Make it",
        make,
        lambda: show(LiveVersion(original, made[0].folder)),
    )


def ask_name(
    app: Host,
    title: str,
    prompt: str,
    suggestion: str,
    yes: str,
    use: Callable[[str], object],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Asks again, with the reason and with what was typed, if the name cannot be used."""

    def try_name(name: str) -> None:
        try:
            use(name)
        except TabletopError as error:
            ask_name(app, title, str(error), name, yes, use, then)
        else:
            then()

    app.push(NameDialog(app, title, prompt, suggestion, yes, try_name))


def export(app: Host, original: Contents, version: Version) -> None:
    file = sharing.export(original.edition.game, version)
    text = f"Send this file to a friend, who drops it on their Tabletop window.\n\n{file}"
    text = "\n\n".join(filter(None, (text, sharing.left_out(version))))
    confirm(app, "Packed", text, "Open folder", partial(show_in_system, file.parent), "Close")


def play(app: Host, live: LiveVersion) -> None:
    if live.is_own_game:  # whose title and seats may have changed
        app.open(OpenSetup(app.catalogue.in_folder(live.folder)))
    else:
        app.open(OpenSetup(live.original.edition.game.listing, live.name))


def playtest(app: Host, live: LiveVersion) -> None:
    assert live.shown
    app.open(OpenLab(live.shown.edition))


def print_out(app: Host, live: LiveVersion) -> None:
    """It starts on the rule set, and is for the number of seats, that were played last."""
    assert live.shown
    edition, listing = live.shown.edition, live.shown.edition.game.listing
    last = app.settings.setups.get(listing.id, LastSetup())
    setup = Setup(len(last.seats) or listing.usual_seats)
    recommended = under_usable_rules(edition, RECOMMENDED, setup)
    if recommended.rule_set == PUBLISHED:
        app.open(OpenPrint(edition))
    else:
        published = under_rules(edition, PUBLISHED, setup)
        rule_sets = {each.rule_set: each for each in (recommended, published)}
        app.open(OpenPrint(rule_sets[last.rules], rule_sets=rule_sets))

"""What one screen may ask for: `app.open(OpenRules(edition))`. `routes.py` answers each."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.listing import Listing
from tabletop.ui.toolkit.scene import Request

if TYPE_CHECKING:
    from tabletop.content.faults import Fault
    from tabletop.core.game import Edition
    from tabletop.core.rules import Setup
    from tabletop.core.schema import RuleSet
    from tabletop.core.table import Player
    from tabletop.play.match import Match
    from tabletop.play.save_format import Header
    from tabletop.workshop.history import History
    from tabletop.workshop.library import Version


class OpenHome(Request):
    """The bottom of the stack, at launch. To return to it, use `go_home`."""


class OpenShelf(Request):
    """The starters, and the designer's own games."""


class OpenSavedGames(Request):
    pass


class OpenRecords(Request):
    pass


class OpenSettings(Request):
    pass


class OpenAbout(Request):
    pass


class OpenSetup(Request):
    """What is None stays as it was played last."""

    listing: Listing
    version: str | None = None
    expansions: Sequence[str] | None = None


class OpenRules(Request):
    edition: "Edition"
    expansions: Sequence[str] = ()


class OpenPrint(Request):
    edition: "Edition"
    expansions: Sequence[str] = ()
    rule_sets: "dict[RuleSet, Edition] | None" = None  # to choose from; `edition` is one of them


class OpenLab(Request):
    edition: "Edition"
    expansions: Sequence[str] = ()
    rival: "Version | None" = None  # to compare with, in place of the original


class OpenTheme(Request):
    """A designer's version, and the history that its changes go through."""

    edition: "Edition"
    history: "History"


class OpenTrial(Request):
    """A table at which a designer may change anything."""

    edition: "Edition"
    card: str | None = None  # it is in hand, or about to be taken


class OpenWorkshop(Request):
    game_id: str | None = None


class OpenFaults(Request):
    faults: "Sequence[Fault]"


class OpenLessons(Request):
    listing: Listing
    rule_set: "RuleSet | None" = None  # None for the one that was played last
    themed: "Edition | None" = None  # the version whose words and looks they take


class OpenPuzzles(Request):
    listing: Listing


class StartGame(Request):
    """A new deal."""

    edition: "Edition"
    setup: "Setup"
    players: "Sequence[Player]"


class PlayMatch(Request):
    match: "Match"
    save: "tuple[Path, Header] | None" = None  # the file that it was read from


class WatchReplay(Request):
    match: "Match"


class OpenSave(Request):
    """Plays on, or replays a finished game."""

    path: Path


class OpenDropped(Request):
    """A save or a version that was dropped on the window."""

    path: Path

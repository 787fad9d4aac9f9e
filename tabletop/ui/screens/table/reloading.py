"""A designer's edits reaching a game that is under way, and the next at its table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.content.compare import with_new_looks
from tabletop.content.differences import differences
from tabletop.content.rule_sets import under_usable_rules
from tabletop.content.values import with_values
from tabletop.core.errors import UsageError
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.house_rules import changed_values
from tabletop.play.match import Match
from tabletop.ui.requests import OpenFaults, StartGame
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import Answer, Dialog, confirm, points
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop.restyling import restyled
from tabletop.workshop.watching import VersionWatcher


class Reloader:
    def __init__(self, app: Host, match: Match, changed: Callable[[], object]) -> None:
        self._app, self._match, self._changed = app, match, changed
        edition = match.edition
        shipped = not edition.is_editable
        self._watcher = None if shipped else VersionWatcher(edition.game, edition.folder)
        self._last_good = self._watcher.read().edition if self._watcher else None
        self._house_rules = dict(edition.values)

    def _ruled(self, filed: Edition) -> Edition:
        return under_usable_rules(filed, self._match.edition.rule_set, self._match.setup)

    def update(self) -> None:
        news = self._watcher.news() if self._watcher else None
        if news is None or not news.is_save:
            return
        playing = self._match.edition
        edited, faults = news.reading
        if edited is None:
            self._app.open(OpenFaults(faults))
            return
        earlier = self._ruled(self._last_good) if self._last_good else playing
        self._last_good, edited = edited, self._ruled(edited)
        content = restyled(playing.game, playing.content, edited.content)
        self._match.use(replace(playing, content=content, theme=edited.theme))
        self._changed()
        for name in changed_values(earlier, edited):  # the later of two choices holds
            self._house_rules.pop(name, None)
        if self._as_shown(earlier, edited) != edited.content:
            self._offer_restart()

    @staticmethod
    def _as_shown(playing: Edition, edited: Edition) -> Any:
        """Without the differences that are no reason to restart."""
        if playing.game.listing.is_folder:
            return restyled(playing.game, playing.content, edited.content)
        return with_new_looks(playing.content, edited.content)

    def _as_edited(self) -> tuple[Edition, list[str]]:
        """For a new game, and how that would differ from this one."""
        playing = self._match.edition
        if self._last_good is None:
            return playing, []
        edited = self._ruled(self._last_good)
        with suppress(UsageError):  # house rules that no longer fit are listed as changes
            edited = with_values(edited, self._house_rules)
        played = self._as_shown(playing, edited)
        # These only describe the values in force, and a save may hold them in either form.
        about = edited.content.game.about_rules
        header = structs.replace(played.game, recommended=None, about_rules=about)
        with edited.terms.in_use():
            changes = differences(structs.replace(played, game=header), edited.content)
        return edited, changes

    def _offer_restart(self) -> None:
        app, match = self._app, self._match
        edited, changes = self._as_edited()
        if changes:
            advice = "Restart begins a new game. This one stays in Saved games, unchanged."
            text = f"{points(changes)}\n\n{advice}"
            restart = partial(app.open, StartGame(edited, match.setup, match.players_anew))
            confirm(app, "Restart with your changes?", text, "Restart", restart, "Play on")

    def deal_again(self, setup: Setup, players: Sequence[Player]) -> None:
        app, (edited, changes) = self._app, self._as_edited()
        as_before, anew = (
            partial(app.open, StartGame(each, setup, players))
            for each in (self._match.edition, edited)
        )
        if not changes:
            anew()
            return
        answers = (
            Answer("no", "As before", as_before),
            Answer("yes", "As it is now", anew, theme.ACCENT),
        )
        app.push(Dialog(app, "Play the version as it is now?", points(changes), answers))

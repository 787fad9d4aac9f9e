"""A designer's edits reaching a game that is under way."""

from collections.abc import Callable
from dataclasses import replace

from tabletop.content.compare import with_new_looks
from tabletop.content.differences import differences
from tabletop.content.rule_sets import under_rules, usable
from tabletop.content.values import with_values
from tabletop.core.game import Edition
from tabletop.play.house_rules import changed_values
from tabletop.play.match import Match
from tabletop.ui.requests import OpenFaults, StartGame
from tabletop.ui.toolkit.dialogs import confirm, points
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop.watching import VersionWatcher


class Reloader:
    def __init__(self, app: Host, match: Match, changed: Callable[[], object]) -> None:
        self._app, self._match, self._changed = app, match, changed
        edition = match.edition
        shipped = edition.version is None
        self._watcher = None if shipped else VersionWatcher(edition.game, edition.folder)
        self._last_good = self._watcher.read().edition if self._watcher else None
        self._house_rules: dict[str, str] = {}
        if self._last_good:
            self._house_rules = changed_values(self._ruled(self._last_good), edition)

    def _ruled(self, filed: Edition) -> Edition:
        rule_set, setup = self._match.edition.rule_set, self._match.setup
        return under_rules(filed, usable(filed, rule_set, setup), setup)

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
        content = with_new_looks(playing.content, edited.content)
        if not all(problem.warning for problem in playing.game.check(content)):
            content = playing.content  # an effect of this game still goes by a card's old name
        self._match.use(replace(playing, content=content, theme=edited.theme))
        self._changed()
        before = with_new_looks(earlier.content, edited.content)
        if before != edited.content:
            self._offer_restart(edited, differences(before, edited.content))

    def _offer_restart(self, edited: Edition, changes: list[str]) -> None:
        app, match = self._app, self._match
        advice = "Restart begins a new game. This one stays in Saved games, unchanged."
        text = f"{points(changes)}\n\n{advice}"

        def restart() -> None:
            played = with_values(edited, self._house_rules)
            app.open(StartGame(played, match.setup, match.players_anew))

        confirm(app, "Restart with your changes?", text, "Restart", restart, "Play on")

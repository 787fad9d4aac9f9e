"""A designer's edits reaching a game that is under way."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tabletop.content.compare import with_new_looks
from tabletop.content.differences import differences
from tabletop.content.rule_sets import PUBLISHED, rule_set_of, under_rules
from tabletop.content.values import with_values
from tabletop.core.errors import UsageError
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.play.house_rules import changed_values
from tabletop.play.match import Match
from tabletop.ui.requests import OpenFaults, StartGame
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop.watching import VersionWatcher

_MOST_CHANGES = 5


class Reloader:
    def __init__(self, app: Host, match: Match, changed: Callable[[], object]) -> None:
        self._app, self._match, self._changed = app, match, changed
        edition = match.edition
        shipped = edition.version is None
        self._watcher = None if shipped else VersionWatcher(edition.game, edition.folder)
        self._last_good = self._watcher.read().edition if self._watcher else None
        self._rule_set, self._house_rules = PUBLISHED, {}
        if self._last_good:
            with suppress(UsageError):  # the version's Recommended rules do not fit it
                self._rule_set = rule_set_of(self._last_good, edition, match.setup) or PUBLISHED
            if self._rule_set == PUBLISHED:
                self._house_rules = changed_values(self._last_good, edition)

    def update(self) -> None:
        news = self._watcher.news() if self._watcher else None
        if news is None or not news.is_save:
            return
        playing = self._match.edition
        edited, faults = news.reading
        if edited is None:
            self._app.open(OpenFaults(faults))
            return
        content = with_new_looks(playing.content, edited.content)
        if not all(problem.warning for problem in playing.game.check(content)):
            content = playing.content  # an effect of this game still goes by a card's old name
        self._match.use(replace(playing, content=content, theme=edited.theme))
        self._changed()
        before = with_new_looks((self._last_good or playing).content, edited.content)
        self._last_good = edited
        if before != edited.content:
            self._offer_restart(edited, differences(before, edited.content))

    def _offer_restart(self, edited: Edition, changes: list[str]) -> None:
        app, match = self._app, self._match
        lines = [f"• {change}" for change in changes[:_MOST_CHANGES]]
        if len(changes) > _MOST_CHANGES:
            lines.append(say("• and {count} more", count=len(changes) - _MOST_CHANGES))
        text = "\n".join(
            [*lines, "", "Restart begins a new game. This one stays in Saved games, unchanged."]
        )

        def restart() -> None:
            played = with_values(
                under_rules(edited, self._rule_set, match.setup), self._house_rules
            )
            app.open(StartGame(played, match.setup, match.players_anew))

        confirm(app, "Restart with your changes?", text, "Restart", restart, "Play on")

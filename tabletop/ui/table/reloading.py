"""A designer's edits reaching a game that is under way."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tabletop.content.compare import with_new_looks
from tabletop.content.differences import differences
from tabletop.content.loading import read_edition
from tabletop.content.values import with_values
from tabletop.core.game import Edition
from tabletop.play.house_rules import changed_values
from tabletop.ui.opening import start_game
from tabletop.ui.scenes.dialogs import confirm
from tabletop.workshop.watching import FolderWatcher

if TYPE_CHECKING:
    from tabletop.ui.table.playing import TableScene

_MOST_CHANGES = 5


class Reloader:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        edition = scene.match.edition
        shipped = edition.version is None
        self._watcher = None if shipped else FolderWatcher(edition.folder)
        self._last_good = None if shipped else read_edition(edition.game, edition.folder).edition
        self._house_rules = changed_values(self._last_good, edition) if self._last_good else {}

    def update(self) -> None:
        if self._watcher is None or not self._watcher.changed():
            return
        scene, playing = self._scene, self._scene.match.edition
        edited, faults = read_edition(playing.game, playing.folder)
        if edited is None:
            from tabletop.ui.workshop.faults import FaultsScene

            scene.app.push(FaultsScene(scene.app, faults))
            return
        scene.match.use(replace(playing, content=with_new_looks(playing.content, edited.content)))
        scene.changed_hands()
        before = with_new_looks((self._last_good or playing).content, edited.content)
        self._last_good = edited
        if before != edited.content:
            self._offer_restart(edited, differences(before, edited.content))

    def _offer_restart(self, edited: Edition, changes: list[str]) -> None:
        app, match = self._scene.app, self._scene.match
        lines = [f"• {change}" for change in changes[:_MOST_CHANGES]]
        if len(changes) > _MOST_CHANGES:
            lines.append(f"• and {len(changes) - _MOST_CHANGES} more")
        text = "\n".join(
            [*lines, "", "Restart begins a new game. This one stays in Saved games, unchanged."]
        )

        def restart() -> None:
            start_game(app, with_values(edited, self._house_rules), match.setup, match.players)

        confirm(app, "Restart with your changes?", text, "Restart", restart, "Play on")

"""A designer's trial: every seat is theirs, and so is every piece and card."""

from typing import Any

import pygame

from tabletop.core.errors import TabletopError
from tabletop.core.wording import capitalised, say
from tabletop.play.picker import Picker
from tabletop.play.tryout import Tryout
from tabletop.ui.requests import OpenFaults
from tabletop.ui.screens.table.mode import Mode, Prompt
from tabletop.ui.screens.table.modes.trial_drawer import Drawer
from tabletop.ui.screens.table.modes.trial_pieces import PiecesTable
from tabletop.ui.toolkit.dialogs import NameDialog
from tabletop.ui.toolkit.menu import Entry, MenuScene
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import positions
from tabletop.workshop.watching import VersionWatcher

_KEYS = (
    "You play every seat, and nothing here is recorded.\n"
    "M move pieces  ·  E set up  ·  U undo  ·  R rules"
)

_WENT_BACK = "Back at the start of this turn. Drag a piece to any space."


class TrialMode(Mode):
    def __init__(self, app: Host, tryout: Tryout) -> None:
        super().__init__(app, tryout.match)
        self.tryout = tryout
        self._table = tryout.match.table
        self._pieces: PiecesTable | None = None  # in the table's place, while pieces are moved
        edition = tryout.match.edition
        self._watcher = (
            VersionWatcher(edition.game, edition.folder) if edition.is_editable else None
        )

    def update(self, seconds: float) -> None:
        news = self._watcher.news() if self._watcher else None
        if news is None or not news.is_save:
            return
        edition, faults = news.reading
        if edition is None:
            self.app.open(OpenFaults(faults))
            return
        self.view.catch_up()
        self.controls.put_down()
        try:
            self.tryout.take_up(edition)
        except TabletopError as error:
            self.app.tell("This table keeps the old rules", capitalised(str(error)) + ".")
            return
        self._table, self._pieces = self.match.table, None
        self.on_changed()

    def prompt(self) -> Prompt:
        is_untouched = self.view.picker and not self.view.picker.picks
        if self.tryout.note and is_untouched and len(self.match.steps) == 1:
            return Prompt(self.controls.preview.text or self.tryout.note, "Try it")
        return super().prompt()

    def menu_button(self) -> Entry:
        return Entry("back", "Back", "back", self.app.pop)

    def open_menu(self) -> None:
        entries = [
            Entry("resume", "Play on", "play", self.app.pop),
            self.rules_button(),
            Entry("leave", "Leave the trial", "back", self._leave),
        ]
        self.app.push(MenuScene(self.app, "Trying it out", entries, _KEYS))

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def on_back(self) -> None:
        self.toggle_moving() if self._pieces else super().on_back()

    def tools(self) -> list[Entry]:
        tryout, tools = self.tryout, []
        if self._can_move() and not self._pieces:
            tools.append(Entry("move", "Move pieces", "move", self.toggle_moving))
        if tryout.position:
            tools.append(Entry("set-up", "Set up", "settings", self.open_drawer))
        return [
            *tools,
            Entry("undo", "Undo", "undo", self.undo if tryout.can_undo else None),
            Entry("reset", "Reset", "again", self.reset),
        ]

    def offers(self) -> list[Entry]:
        return [Entry("done", "Done", "", self.toggle_moving)] if self._pieces else super().offers()

    def on_key(self, key: int) -> bool:
        if key in (pygame.K_u, pygame.K_z):
            self.undo()
        elif key == pygame.K_m and self._can_move():
            self.toggle_moving()
        elif key == pygame.K_e and self.tryout.position:
            self.open_drawer()
        else:
            return False
        return True

    def _can_move(self) -> bool:
        position = self.tryout.position
        return bool(position and self.tryout.trial.pieces(position))

    def toggle_moving(self) -> None:
        """In the middle of a turn, the table goes back to that turn's start."""
        self.controls.put_down()
        self.tryout.note = ""
        if self._pieces is None and len(self.match.steps) > 1:
            is_mid_turn = self.tryout.is_mid_turn
            self.tryout.change(self.tryout.position)  # which may number identical pieces anew
            self.tryout.note = _WENT_BACK * is_mid_turn
        self._pieces = None if self._pieces else PiecesTable(self._table, self.tryout)
        self.match.table = self._pieces or self._table
        self.on_changed()

    def new_picker(self) -> Picker | None:
        if self._pieces is None:
            return super().new_picker()
        shifts = self._pieces.shifts(self.seen(), self.view.stage())
        return Picker(self.match.rules, self._pieces, self.seen(), shifts)

    def make(self, move: Any) -> None:
        if self._pieces is None:
            super().make(move)
            return
        try:
            self.tryout.change(self.tryout.trial.moved(self.tryout.position, *move))
        except TabletopError as error:
            near, size = self.view.area.centre, self.app.settings.text_size
            self.view.effects.refuse(capitalised(str(error)) + ".", near, self.view.area, size, [])
            self.begin_decision()
        else:
            self.begin_decision()
            self.view.animator.finish()  # or identical pieces would be seen to change places

    def undo(self) -> None:
        self.controls.put_down()
        self.tryout.undo()
        if self._pieces and len(self.match.steps) > 1:
            self.toggle_moving()
        self.on_changed()

    def reset(self) -> None:
        self.controls.put_down()
        self.tryout.reset()
        self.on_changed()

    def on_changed(self) -> None:
        """Other than by a move."""
        self.view.start_afresh()
        self.begin_decision()
        if self.app.scene is not self.scene:  # only the scene on top is animated
            self.view.animator.finish()

    def open_drawer(self) -> None:
        self.view.catch_up()
        self.controls.put_down()
        self.app.push(Drawer(self.app, self.tryout, self.on_changed, self._ask_name))

    def _ask_name(self) -> None:
        prompt = "It is saved as a YAML file among your documents."
        self.app.push(
            NameDialog(self.app, "Name this position", prompt, "Position", "Save", self._save)
        )

    def _save(self, name: str) -> None:
        file = positions.save(self.tryout.prepared, name)
        text = "To come back to it, drop this file on the window.\n\n{file}"
        self.app.tell("The position is saved", say(text, file=str(file)))

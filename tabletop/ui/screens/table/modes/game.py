"""A game in play: turns, bots, the curtain, undo and hints."""

from collections.abc import Iterator
from typing import Any

import pygame

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import View
from tabletop.core.table import Cue
from tabletop.core.wording import say
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.play.picker import Picker
from tabletop.play.records import Recorder
from tabletop.play.worker import Thought
from tabletop.ui.screens.table import undoing
from tabletop.ui.screens.table.arranging import Arranging
from tabletop.ui.screens.table.curtain import Curtain
from tabletop.ui.screens.table.ending import EndScene
from tabletop.ui.screens.table.game_menu import GameMenu
from tabletop.ui.screens.table.hints import Hint
from tabletop.ui.screens.table.mode import Mode, Prompt
from tabletop.ui.screens.table.reloading import Reloader
from tabletop.ui.screens.table.story import Recap, recap_of
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget

_BOT_PAUSE = 0.3
_WITHIN_A_TURN = 0.3  # of that pause
_AUTOMATIC_PAUSE = 0.35
_END_PAUSE = 0.9
_COMMIT = "commit"
_UNSAVED = (
    "The save in {folder} {fault}.\n\n"
    "You can play on. Earlier saves are unharmed, and saving starts again as soon as it can."
)


class GameMode(Mode):
    def __init__(self, app: Host, match: Match, autosave: Autosave | None = None) -> None:
        super().__init__(app, match)
        self.autosave = autosave
        self._recorder = Recorder(match) if autosave else None
        self.arranging = Arranging(match)
        self._thought: Thought | None = None
        self._hint: Hint | None = None
        self._automatic: Any = None
        self._end_shown = False
        self._save_fault_told = False
        self._reloader = Reloader(app, match, self.on_match_changed)
        self._menu = GameMenu(app, match, autosave, self.on_match_changed, self._reloader)
        self.save()

    def on_attached(self) -> None:
        self._curtain = Curtain(self.scene, self.match, self.lift_curtain)

    def opening(self) -> Cue:
        return self.match.table.opening(self.match.view(None))

    def seen(self) -> View[Any]:
        return self.arranging.now.view if self.arranging.now else super().seen()

    def recap(self) -> Recap | None:
        return recap_of(self.match)

    def save(self) -> None:
        if self.autosave:
            self.autosave.save()
        try:
            if self._recorder:
                self._recorder.update()
        except TabletopError as error:
            self.app.tell("The records are not up to date", str(error))

    def begin_decision(self) -> None:
        match = self.match
        self._curtain.close()
        if match.curtained:  # Enter must lead to the hand, whatever was looked at meanwhile
            self.scene.focus_key = ""
        self.arranging.refresh()
        super().begin_decision()
        can_be_automatic = self.view.picker and match.table.automatic_label
        self._automatic = (
            match.table.automatic_move(self.seen(), match.moves()) if can_be_automatic else None
        )

    def new_picker(self) -> Picker | None:
        if laid := self.arranging.now:
            return Picker(self.match.rules, self.match.table, laid.view, laid.changes)
        return super().new_picker()

    def make(self, move: Any) -> None:
        if self.arranging.now:
            self.arranging.change(move)
            self._rearrange()
        else:
            super().make(move)

    def _rearrange(self) -> None:
        self._forget_thoughts()
        self.begin_decision()
        self.scene.focus_key = _COMMIT if self._can_commit() else ""

    def _can_commit(self) -> bool:
        return bool(self.arranging.now and self.arranging.now.is_complete)

    def _commit(self) -> None:
        *earlier, last = self.arranging.moves
        self.arranging.clear()
        for move in earlier:  # the table shows them already
            self.match.play(move)
        self.make(last)

    def on_moved(self) -> None:
        self._forget_thoughts()
        self.save()

    def on_match_changed(self) -> None:
        """Other than by a move."""
        self._forget_thoughts()
        self._end_shown = False
        self.arranging.clear()
        self.save()
        self._show_afresh()

    def on_covered(self) -> None:
        """Whatever it is, anyone at the table may come to read it."""
        self.match.drop_curtain()
        if self.view.shows_a_secret:
            self._show_afresh()

    def _show_afresh(self) -> None:
        self.view.start_afresh()
        self.begin_decision()
        self.view.animator.finish()  # only the scene on top is animated

    def on_closed(self) -> None:
        self._forget_thoughts()
        if self.autosave:
            self.autosave.finish()

    def _forget_thoughts(self) -> None:
        for thought in (self._thought, self._hint):
            if thought:
                thought.cancel()
        self._thought = self._hint = self._automatic = None

    def update(self, seconds: float) -> None:
        self._curtain.update(seconds)
        if self.autosave and self.autosave.fault and not self._save_fault_told:
            self._save_fault_told = True
            text = say(_UNSAVED, folder=str(self.autosave.path.parent), fault=self.autosave.fault)
            self.app.tell("This game is not being saved", text)
        else:
            self._reloader.update()
        if self.app.scene is self.scene:
            self._play_on()

    def _play_on(self) -> None:
        settings, still_for = self.app.settings, self.view.still_for
        if level := self.match.bot_to_act:
            self._thought = self._thought or self.app.worker.ask(self.match, level)
            if self._bot_may_move() and (move := self._thought.move()) is not None:
                self.make(move)
        elif self._automatic is not None and settings.automatic_moves:
            if still_for > _AUTOMATIC_PAUSE * settings.animation:
                self.make(self._automatic)
        elif self._hint and not self.view.telling and self._hint.has_just_come():
            self.scene.focus_key = ""
            self.controls.ignore_resting_pointer()
            self.view.settle()
        elif (
            self.match.outcome
            and not self._end_shown
            and still_for > _END_PAUSE * settings.animation
        ):
            self._end_shown = True
            self.app.sounds.play("win" if self.match.outcome.winners else None)
            self.show_end()

    def _bot_may_move(self) -> bool:
        """After a breath, which is shorter at a large table. A move would take a banner down."""
        match, pace = self.match, self.app.settings.pace
        if pace >= 1 and self.view.effects.showing("banner"):
            return False
        share = (
            min(1, 4 / match.setup.seats)
            if match.steps[-1].seat != match.to_act
            else _WITHIN_A_TURN
        )
        return self.view.still_for > _BOT_PAUSE * share * pace

    def show_end(self) -> None:
        has_ended_before = bool(self._recorder and self._recorder.has_ended_before)
        self.app.push(EndScene(self.app, self.match, has_ended_before, self._reloader.deal_again))

    def _can_hint(self) -> bool:
        return self.view.picker is not None and not self._can_commit()

    def ask_hint(self) -> None:
        if self._can_hint() and not self._hint:
            self.controls.put_down()
            self._hint = Hint(self.app.worker, self.arranging.as_if_made())
            self.scene.refresh()

    def suggestion(self) -> Any | None:
        return self._hint.move if self._hint else None

    def _step_to_undo(self) -> int | None:
        automatic = self.app.settings.automatic_moves and bool(self.match.table.automatic_label)
        return undoing.step_to_undo(self.match, automatic)

    def undo(self) -> None:
        self.controls.put_down()
        if self.arranging.take_back():
            self._rearrange()
        elif (index := self._step_to_undo()) is not None:
            undoing.undo(self.app, self.match, index, self.on_match_changed)

    def lift_curtain(self) -> None:
        self.match.lift_curtain()
        self.view.start_afresh()
        self.begin_decision()

    def on_key(self, key: int) -> bool:
        if key in (pygame.K_u, pygame.K_z):
            self.undo()
        elif key == pygame.K_h:
            self.view.catch_up()
            self.ask_hint()
        else:
            return False
        return True

    def tools(self) -> list[Entry]:
        can_undo = self.arranging.moves or self._step_to_undo() is not None
        return [
            *self._automatic_switch(),
            Entry("undo", "Undo", "undo", self.undo if can_undo else None),
            Entry("hint", "Hint", "hint", self.ask_hint if self._can_hint() else None),
            self.rules_button(),
        ]

    def _automatic_switch(self) -> Iterator[Entry]:
        is_on = self.app.settings.automatic_moves
        if text := self.match.table.automatic_label:
            symbol = "ticked" if is_on else "unticked"
            yield Entry(
                "automatic",
                text,
                symbol,
                lambda: self.app.change_settings(automatic_moves=not is_on),
            )

    def offers(self) -> list[Entry]:
        if self._end_shown:
            return [Entry("results", "Results", "", self.show_end)]
        if laid := self.arranging.now:
            commit = Entry(_COMMIT, laid.button, "", self._commit if laid.is_complete else None)
            return [*super().offers(), commit]
        return super().offers()

    def prompt(self) -> Prompt:
        # A hint names cards, so it goes behind the curtain with the hand.
        if self._hint and self.view.picker and self.controls.previewed in (None, self._hint.move):
            return Prompt(self._hint.text, "Hint")
        return super().prompt()

    def widgets(self) -> Iterator[Widget]:
        actor, hand = self.match.to_act, self.view.layout.hand
        if actor is not None and hand and not self.view.telling and self.match.curtained:
            yield from self._curtain.widgets(hand, actor)

    def menu_entries(self) -> list[Entry]:
        return self._menu.entries()

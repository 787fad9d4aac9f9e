"""A game in play: turns, bots, the curtain, undo and hints."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pygame

from tabletop.core.table import Cue
from tabletop.play import saves
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.play.worker import Thought
from tabletop.ui.requests import OpenSettings
from tabletop.ui.screens.table.curtain import curtain
from tabletop.ui.screens.table.ending import EndScene
from tabletop.ui.screens.table.mode import Mode, Prompt
from tabletop.ui.screens.table.reloading import Reloader
from tabletop.ui.screens.table.seats import SeatsScene
from tabletop.ui.toolkit.dialogs import NameDialog, confirm
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget

_BOT_PAUSE = 0.3
_CURTAIN_GUARD = 0.35  # the second half of a double click must not lift the curtain
_END_PAUSE = 0.9
_HINT_LEVEL = "hard"


class GameMode(Mode):
    def __init__(self, app: Host, match: Match, autosave: Autosave | None = None) -> None:
        super().__init__(app, match)
        self.autosave = autosave
        self._thought: Thought | None = None
        self._hint: Any = None
        self._hint_text = ""
        self._end_shown = False
        self._save_fault_told = False
        self._reloader = Reloader(app, match, self.on_match_changed)
        self.save()

    def opening(self) -> Cue:
        return self.match.table.opening(self.match.view(None))

    def save(self) -> None:
        if self.autosave:
            self.autosave.save()

    def on_closed(self) -> None:
        self._forget_thought()
        if self.autosave:
            self.autosave.finish()

    def on_moved(self) -> None:
        self._forget_thought()
        self.save()

    def on_match_changed(self) -> None:
        """Other than by a move."""
        self._forget_thought()
        self._end_shown = False
        self.view.peeks.clear()
        self.save()
        self.view.animator.finish()
        self.begin_decision()
        self.view.animator.finish()  # a hand that is now secret must not be seen fading out

    def _forget_thought(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought, self._hint, self._hint_text = None, None, ""

    def update(self, seconds: float) -> None:
        if self.autosave and self.autosave.fault and not self._save_fault_told:
            self._save_fault_told = True
            self.app.tell("This game is not being saved", _unsaved(self.autosave))
        else:
            self._reloader.update()
        if self.app.scene is self.scene:
            self._play_on()

    def _play_on(self) -> None:
        slowness, still_for = self.app.settings.animation, self.view.still_for
        if level := self.match.bot_to_act:
            self._thought = self._thought or self.app.worker.ask(self.match, level)
            if (
                still_for > self._bot_pause() * slowness
                and (move := self._thought.move()) is not None
            ):
                self.make(move)
        elif self._thought and (move := self._thought.move()) is not None:
            self._thought = None
            self._show_hint(move)
        elif self.match.outcome and not self._end_shown and still_for > _END_PAUSE * slowness:
            self._end_shown = True
            self.app.sounds.play("win")
            self.show_end()

    def _bot_pause(self) -> float:
        """A breath between one seat and the next, and a shorter one at a large table."""
        match = self.match
        return _BOT_PAUSE * min(1, 4 / match.setup.seats) * (match.steps[-1].seat != match.to_act)

    def show_end(self) -> None:
        self.app.push(EndScene(self.app, self.match))

    def ask_hint(self) -> None:
        if self.view.picker and not self._thought:
            self.controls.put_down()
            self._thought = self.app.worker.ask(self.match, _HINT_LEVEL)
            self._hint_text = "Thinking…"
            self.scene.refresh()

    def _show_hint(self, move: Any) -> None:
        seen = self.seen()
        self._hint, self.scene.focus_key = move, ""
        self.controls.ignore_resting_pointer()
        self._hint_text = self.match.brain.explain(seen.public, seen.hand, move)
        self.view.settle()

    def suggestion(self) -> Any | None:
        return self._hint

    def undo(self) -> None:
        self.controls.put_down()
        index = self.match.undoable()
        if index is None:
            return
        if self.match.undo_is_free():
            self._take_back()
            return
        confirm(self.app, *_undo_question(self.match, index), "Undo", self._take_back, "Play on")

    def _take_back(self) -> None:
        self.match.undo()
        self.on_match_changed()

    def lift_curtain(self) -> None:
        if self.view.still_for >= _CURTAIN_GUARD:
            self.match.lift_curtain()
            self.view.peeks.clear()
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
        return [
            Entry("undo", "Undo", "undo", None if self.match.undoable() is None else self.undo),
            Entry("hint", "Hint", "hint", self.ask_hint if self.view.picker else None),
            self.rules_button(),
        ]

    def offers(self) -> list[Entry]:
        if self._end_shown:
            return [Entry("results", "Results", "", self.show_end)]
        return super().offers()

    def prompt(self) -> Prompt:
        if self._hint_text and self.controls.previewed in (None, self._hint):
            return Prompt(self._hint_text, "Hint")
        return super().prompt()

    def widgets(self) -> Iterator[Widget]:
        match, hand = self.match, self.view.layout.hand
        actor = None if self.view.telling else match.to_act
        if actor is not None and match.curtained and hand:
            name, style = match.players[actor].name, match.table.seat_style(actor)
            yield from curtain(hand, name, style, match.table.palette.accent, self.lift_curtain)

    def menu_entries(self) -> list[Entry]:
        app = self.app
        return [
            Entry("resume", "Play on", "play", app.pop),
            self.rules_button(),
            Entry("seats", "People and bots", "bot", self._open_seats),
            Entry("save-copy", "Save a copy", "save", self._ask_name),
            Entry("settings", "Settings", "settings", partial(app.open, OpenSettings())),
            Entry("home", "Save and go home" if self.autosave else "Go home", "home", app.go_home),
        ]

    def _open_seats(self) -> None:
        self.app.replace(SeatsScene(self.app, self.match, self.on_match_changed))

    def _ask_name(self) -> None:
        match = self.match
        suggestion = f"{match.edition.title}, turn {match.rules.turns(match.public)}"
        text = "The game saves itself as you play. A named copy stays just as it is now."
        self.app.push(NameDialog(self.app, "Save a copy", text, suggestion, "Save", self._save_as))

    def _save_as(self, name: str) -> None:
        saves.write(saves.new_path(self.match.edition.game.listing.id), self.match, name)
        self.save()  # so that Continue still means this game, and not the copy
        self.app.tell("Saved", f"“{name}” is under Saved games on the home screen.")


def _undo_question(match: Match, index: int) -> tuple[str, str]:
    step, undone = match.steps[index], match.steps[index:]
    assert step.seat is not None
    people = {player.name for player in match.players if not player.bot}
    title = "Does everyone agree to undo?" if len(people) > 1 else "Take your move back?"
    point = step.log[0] if step.log else f"The last choice by {match.players[step.seat].name}."
    notes = []
    if len(undone) > 1:
        notes.append("The bots’ moves since then go back too.")
    elif match.to_act not in (None, step.seat):
        notes.append("The turn has already passed on.")
    if any(each.reveals for each in undone):
        notes.append("A card was drawn or a die rolled, and it will come out the same again.")
    return title, f"The game goes back to just before this:\n{point}\n\n{' '.join(notes)}".strip()


def _unsaved(autosave: Autosave) -> str:
    return (
        f"The save in {autosave.path.parent} {autosave.fault}.\n\n"
        "You can play on. Earlier saves are unharmed, and saving starts again as soon as it can."
    )

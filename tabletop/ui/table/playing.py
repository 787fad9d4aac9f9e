"""A game in play: turns, bots, the curtain, undo and hints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.table import Cue
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.play.picker import Picker
from tabletop.play.worker import Thought
from tabletop.ui import focus
from tabletop.ui.app import App
from tabletop.ui.canvas import Stamp
from tabletop.ui.scenes.dialogs import confirm
from tabletop.ui.scenes.pause import PauseScene
from tabletop.ui.table.animator import Animator
from tabletop.ui.table.bar import Tool, bar, prompt
from tabletop.ui.table.curtain import curtain
from tabletop.ui.table.reloading import Reloader
from tabletop.ui.table.seat import TableSeat
from tabletop.ui.widgets import Widget

_BOT_PAUSE = 0.3
_CURTAIN_GUARD = 0.35  # the second half of a double click must not lift the curtain
_END_PAUSE = 0.9
_HINT_LEVEL = "hard"


class TableScene(TableSeat):
    def __init__(self, app: App, match: Match, autosave: Autosave | None = None) -> None:
        super().__init__(app, match)
        self.autosave = autosave
        self._thought: Thought | None = None
        self._hint: Any = None
        self._hint_text = ""
        self._still_for = 0.0
        self._end_shown = False
        self._save_fault_told = False
        self._reloader = Reloader(self)
        if len(match.steps) == 1:
            layout = self.lay_out(opening=True)
            self.animator = Animator(layout, self.announce)
            self.animator.tell(lambda: layout, self.opening())
        self.save()

    def opening(self) -> Cue:
        return self.match.table.opening(self.match.view(None))

    def view(self) -> View[Any]:
        return self.match.view(self.match.viewer)

    def save(self) -> None:
        if self.autosave:
            self.autosave.save()

    def new_picker(self) -> Picker | None:
        return Picker(self.match.rules, self.match.table, self.view(), self.match.moves())

    def begin_decision(self) -> None:
        """After anything that changes who may act, or what they may do."""
        match = self.match
        can_act = match.to_act is not None and match.viewer == match.to_act
        self.picker = self.new_picker() if can_act else None
        self.grip, self._still_for = None, 0
        self.ignore_resting_pointer()
        self.settle()

    def on_told(self) -> None:
        self.begin_decision()

    def on_shown(self) -> None:
        if self.animator.telling:
            self.refresh()
        else:
            self.begin_decision()

    def on_closed(self) -> None:
        self._forget_thought()
        if self.autosave:
            self.autosave.finish()

    def make(self, move: Any) -> None:
        self._forget_thought()
        self.picker, self.grip = None, None
        beats = self.match.play(move)
        self.save()
        self.tell(beats)

    def changed_hands(self) -> None:
        """The match has changed other than by a move."""
        self._forget_thought()
        self._end_shown = False
        self.peeks.clear()
        self.save()
        self.animator.finish()
        self.begin_decision()
        self.animator.finish()  # a hand that is now secret must not be seen fading out

    def _forget_thought(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought, self._hint, self._hint_text = None, None, ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._still_for = 0 if self.animator.telling else self._still_for + seconds
        if self.autosave and self.autosave.fault and not self._save_fault_told:
            self._save_fault_told = True
            self.app.tell("This game is not being saved", _unsaved(self.autosave))
        else:
            self._reloader.update()
        if self.app.scene is self:
            self.play_on(self._still_for)

    def play_on(self, still_for: float) -> None:
        slowness = self.app.settings.animation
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
            self.app.sounds.play("win")
            self.show_end()

    def show_end(self) -> None:
        from tabletop.ui.scenes.ending import EndScene

        self._end_shown = True
        self.app.push(EndScene(self.app, self.match))

    def ask_hint(self) -> None:
        if self.picker and not self._thought:
            self.put_down()
            self._thought = self.app.worker.ask(self.match, _HINT_LEVEL)
            self._hint_text = "Thinking…"
            self.refresh()

    def _show_hint(self, move: Any) -> None:
        view = self.view()
        self._hint, self.focus_key = move, ""
        self.ignore_resting_pointer()
        self._hint_text = self.match.brain.explain(view.public, view.hand, move)
        self.settle()

    def suggestion(self) -> Any | None:
        return self._hint

    def undo(self) -> None:
        self.put_down()
        index = self.match.undoable()
        if index is None:
            return
        if self.match.undo_is_free():
            self._take_back()
            return
        confirm(self.app, *_undo_question(self.match, index), "Undo", self._take_back, "Play on")

    def _take_back(self) -> None:
        self.match.undo()
        self.changed_hands()

    def lift_curtain(self) -> None:
        if self._still_for >= _CURTAIN_GUARD:
            self.match.lift_curtain()
            self.peeks.clear()
            self.begin_decision()

    def on_back(self) -> None:
        if not (self.put_down() or self.close_peek()):
            self.app.push(PauseScene(self.app, self))

    def on_key(self, key: int, modifiers: int) -> None:
        if key in (pygame.K_u, pygame.K_z):
            self.undo()
        elif key == pygame.K_h:
            self.catch_up()
            self.ask_hint()
        else:
            super().on_key(key, modifiers)

    def tools(self) -> list[Tool]:
        return [
            Tool("Undo", "undo", None if self.match.undoable() is None else self.undo),
            Tool("Hint", "hint", self.ask_hint if self.picker else None),
            Tool("Rules", "rules", self.open_rules),
        ]

    def _offers(self) -> list[Tool]:
        if self._end_shown:
            return [Tool("Results", "", self.show_end, "results")]
        offered, near = self.stage().offered, self.table_area.centre
        return [
            Tool(each.label, "", partial(self.pick, each.pick, near), each.pick)
            for each in self.layout.buttons
            if each.pick in offered
        ]

    def build(self, area: Box) -> Iterator[Widget]:
        match, table, offers = self.match, self.match.table, self._offers()
        actor = None if self.animator.telling else match.to_act
        yield from self.log_widgets()
        yield from self.item_widgets()
        if actor is not None and match.curtained and self.layout.hand:
            name, style = match.players[actor].name, table.seat_style(actor)
            yield from curtain(
                self.layout.hand, name, style, table.palette.accent, self.lift_curtain
            )
        menu = Tool("Menu", "menu", lambda: self.app.push(PauseScene(self.app, self)))
        widgets, room = bar(area, table.palette, menu, offers, self.tools())
        # With nothing lit on the table, Enter presses the game's first button.
        first = self.advised_pick() or (offers[0].key if offers else None)
        yield from (replace(each, default=each.key == first) for each in widgets)
        text, tag = self.prompt_text()
        seat = match.steps[-1].seat if self.animator.telling else actor
        emblem = None if seat is None else table.seat_style(seat).emblem
        yield from prompt(room, text, table.palette, emblem, tag, self.app.settings.text_size)

    def prompt_text(self) -> tuple[str, str]:
        """And its tag, if it is about a move that has not been made."""
        if self._hint_text and self.previewed in (None, self._hint):
            return self._hint_text, "Hint"
        return (self.preview.text, "Preview") if self.preview.text else (self.layout.prompt, "")

    def _bot_pause(self) -> float:
        """A breath between one seat and the next, and a shorter one at a large table."""
        match = self.match
        return _BOT_PAUSE * min(1, 4 / match.setup.seats) * (match.steps[-1].seat != match.to_act)

    def ringed(self) -> list[Box]:
        """What a hint or a tutorial points at."""
        move = self.suggestion()
        if move is None or self.picker is None:
            return []
        boxes = {item.pick: item.box for item in self.layout.items}
        boxes |= {widget.key: widget.box for widget in self.widgets}
        return [boxes[pick] for pick in self.picker.still_needed(move) if pick in boxes]

    def floating_stamps(self) -> list[Stamp]:
        rings = [focus.ring(self.app.canvas, box, "#6fe3ff", 4) for box in self.ringed()]
        return rings + super().floating_stamps()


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

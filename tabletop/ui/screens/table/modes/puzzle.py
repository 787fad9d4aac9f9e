"""A puzzle: a prepared table, a limit on turns, and a bot that defends."""

from collections.abc import Callable
from typing import Any

import pygame

from tabletop.core.table import Cue
from tabletop.core.wording import say
from tabletop.play.picker import Picker
from tabletop.play.puzzles import DEFENDER, Attempt
from tabletop.play.worker import Thought
from tabletop.ui.screens.table.mode import Mode, Prompt
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import Answer, Dialog
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host

_REPLY_PAUSE, _END_PAUSE = 0.4, 0.8


class PuzzleMode(Mode):
    def __init__(
        self, app: Host, attempt: Attempt, again: Callable[[], None], following: Entry | None
    ) -> None:
        super().__init__(app, attempt.match)
        self.attempt, self._again, self._following = attempt, again, following
        self._thought: Thought | None = None
        self._is_hinting = self._is_over = False

    def opening(self) -> Cue:
        return Cue(seconds=0.3, banner=self.attempt.puzzle.goal)

    def prompt(self) -> Prompt:
        text, tag = super().prompt()
        left = say("{left:Out of turns|Win this turn|Win in # turns}", left=self.attempt.turns_left)
        return Prompt(text, tag or ("" if self.match.outcome else left))

    def new_picker(self) -> Picker | None:
        return None if self.attempt.has_failed else super().new_picker()

    def suggestion(self) -> Any | None:
        return self.attempt.next_in_solution() if self._is_hinting else None

    def on_moved(self) -> None:
        self._thought, self._is_hinting = None, False

    def on_closed(self) -> None:
        if self._thought:
            self._thought.cancel()

    def tools(self) -> list[Entry]:
        can_hint = self.view.picker and self.attempt.next_in_solution() is not None
        has_moved = len(self.match.steps) > 1
        return [
            Entry("again", "Start again", "again", self._again if has_moved else None),
            Entry("hint", "Hint", "hint", self._hint if can_hint else None),
            self.rules_button(),
        ]

    def menu_entries(self) -> list[Entry]:
        resume, *others = super().menu_entries()
        return [resume, Entry("puzzles", "All puzzles", "back", self._leave), *others]

    def _leave(self) -> None:
        self.app.pop()  # the menu
        self.app.pop()

    def _hint(self) -> None:
        self._is_hinting = True
        self.controls.find_pointed()
        self.scene.refresh()

    def on_key(self, key: int) -> bool:
        if key == pygame.K_h:
            self._hint()
        elif key in (pygame.K_u, pygame.K_z):
            self._again()
        return key in (pygame.K_h, pygame.K_u, pygame.K_z)

    def update(self, seconds: float) -> None:
        still_for, slowness = self.view.still_for, self.app.settings.animation
        if self._is_over or self.view.telling:
            return
        if self.attempt.is_solved or self.attempt.has_failed:
            if still_for > _END_PAUSE * slowness:
                self._finish()
        elif self.match.bot_to_act:
            self._thought = self._thought or self.app.worker.ask(self.match, DEFENDER)
            if still_for > _REPLY_PAUSE * slowness and (move := self._thought.move()) is not None:
                self.make(move)

    def _finish(self) -> None:
        self._is_over = True
        app, puzzle = self.app, self.attempt.puzzle
        leave = Answer("puzzles", "All puzzles", app.pop)
        if not self.attempt.is_solved:
            text = say(
                "That did not win {turns:this turn|within # turns}. There is a way that needs no "
                "luck, and Hint shows how it begins.",
                turns=puzzle.turns,
            )
            again = Answer("again", "Try again", self._again, theme.ACCENT)
            app.push(Dialog(app, "Not this time", text, (leave, again)))
            return
        game = self.match.edition.game.listing.id
        done = sorted({*app.settings.puzzles_done.get(game, ()), puzzle.id})
        app.change_settings(puzzles_done={game: tuple(done)})
        app.sounds.play("win")
        answers = [leave._replace(colour=theme.ACCENT)]
        if self._following:
            answers = [leave, Answer("next", "Next puzzle", self._following.action, theme.ACCENT)]
        text = say("You have solved {count:# puzzle|# puzzles} of this game.", count=len(done))
        app.push(Dialog(app, "Solved!", text, answers))

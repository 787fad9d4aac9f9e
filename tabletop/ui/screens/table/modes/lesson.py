"""A tutorial: the real table, with a coach and only the scripted move allowed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Rect, Text
from tabletop.core.wording import say
from tabletop.play.lesson import Lesson
from tabletop.play.picker import Picker
from tabletop.render.lettering import text_height
from tabletop.ui.requests import OpenSetup
from tabletop.ui.screens.table.mode import Mode, Prompt
from tabletop.ui.screens.table.tips import covered, least_covering
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import Answer, Dialog
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget, drawn, icon, local, primary

_REPLY_PAUSE = 0.7
_NEEDED_WEIGHT = 40
_HIDDEN = 0.1
_LAST_WORDS = (
    "In a game, point at anything to learn what it is. "
    "Hint suggests a move, and Rules has every detail."
)


class LessonMode(Mode):
    def __init__(self, app: Host, lesson: Lesson, following: Entry | None = None) -> None:
        self.lesson, self._following = lesson, following
        self._coach: Box | None = None
        self._step_made = False
        self._over = False
        lesson.match.lift_curtain()
        super().__init__(app, lesson.match)

    def begin_decision(self) -> None:
        # The coach moves on only when the table has finished showing the move.
        if self._step_made:
            self._step_made = False
            self.lesson.advance()
        self.match.lift_curtain()
        super().begin_decision()
        self._coach = None
        self.scene.refresh()

    def may_show(self, seat: Seat) -> bool:
        """One person plays all the learner's seats, whatever their names."""
        return seat in self.lesson.tutorial.learner

    def on_resized(self) -> None:
        self._coach = None

    def new_picker(self) -> Picker | None:
        move = self.lesson.expected()
        if move is None or self.match.bot_to_act:
            return None
        return Picker(self.match.rules, self.match.table, self.seen(), [move], self.match.moves())

    def suggestion(self) -> Any | None:
        return self.lesson.expected() if self.view.picker else None

    def on_moved(self) -> None:
        self._step_made = True

    def update(self, seconds: float) -> None:
        if self.view.still_for <= _REPLY_PAUSE * self.app.settings.animation or self._over:
            return
        if self.lesson.step is None:
            self._finish()
        elif self.match.bot_to_act and (move := self.lesson.expected()) is not None:
            self.make(move)

    def _next(self) -> None:
        self._step_made = True
        self.begin_decision()

    def _finish(self) -> None:
        self._over = True
        app, game, title = self.app, self.match.edition.game.listing, self.lesson.title
        app.sounds.play("win")
        setup = partial(app.open, OpenSetup(game, None, self.match.setup.expansions))
        home = Answer("home", "Home", app.go_home)
        play = Answer("play", say("Play {game}", game=self.match.edition.title), setup)
        if following := self._following:
            text = say(
                "You have finished “{done}”. Next comes “{next}”.", done=title, next=following.text
            )
            go_on = Answer("next-lesson", "Next lesson", following.action, theme.ACCENT)
            app.push(Dialog(app, "Lesson done", text, (home, play, go_on)))
        else:
            answers = home, play._replace(colour=theme.ACCENT)
            app.push(Dialog(app, "You are ready to play", _LAST_WORDS, answers))
        app.change_settings(
            tutorials_done=tuple(sorted({*app.settings.tutorials_done, game.id})),
            lessons_done={
                game.id: tuple(
                    sorted(
                        {
                            *app.settings.lessons_done.get(game.id, ()),
                            self.lesson.tutorial.title_in(),
                        }
                    )
                )
            },
        )

    def tools(self) -> list[Entry]:
        return [self.rules_button(), Entry("leave", "Leave", "close", self.app.go_home)]

    def _pointed_at(self) -> list[Box]:
        keys = self.lesson.step.point if self.lesson.step else ()
        return [item.box for item in self.view.layout.items if item.key in keys]

    def ringed(self) -> list[Box]:
        if self.view.telling:
            return []
        return super().ringed() or self._pointed_at()

    def prompt(self) -> Prompt:
        if self.lesson.waiting:
            return Prompt(self.lesson.title, "Tutorial")
        return super().prompt()

    def log_widgets(self) -> Iterable[Widget]:
        """None, when the coach would slice its lines."""
        coach = next(self.widgets(), None)
        hidden = coach is not None and covered(self.view.layout.log, coach.box) > _HIDDEN
        return () if hidden else super().log_widgets()

    def keep_clear(self) -> Sequence[Box]:
        return [self._coach] * _NEEDED_WEIGHT if self._coach else []

    def shows_suggestion(self) -> bool:
        # Before anything is picked, a ghost would pass for a piece that is already there.
        return bool(self.view.stage().picks)

    def widgets(self) -> Iterator[Widget]:
        if self.lesson.step is None:
            return
        size, w = 17.5 * self.app.settings.text_size, self.view.layout.log.w
        text_h = text_height(self.lesson.words, "text", size, w - 36)
        box = self._place_coach(w, text_h + (112 if self.lesson.waiting else 62))
        title, text = local(box).inset(18, 14).cut_top(26, 6)
        count = say(
            "Step {step} of {steps}",
            step=self.lesson.index + 1,
            steps=len(self.lesson.tutorial.steps),
        )
        yield drawn(
            box,
            Rect(local(box).inset(2), theme.PAPER, "#35b6d8", 4, 18),
            icon("learn", title._replace(w=24), theme.TEAL),
            Text(count, title.moved(32, 0), 17, theme.TEAL, "title", "left"),
            Text(
                self.lesson.words, text._replace(h=text_h), size, theme.INK, "text", "left", "top"
            ),
            shadow=True,
        )
        if self.lesson.waiting and not self.view.animator.pause:
            yield primary(
                "next", "Next", Box(box.right - 128, box.bottom - 56, 110, 42), self._next
            )

    def _place_coach(self, w: float, h: float) -> Box:
        """In the log's place, unless it would hide something there that the step is about."""
        area, log = self.view.area.inset(8), self.view.layout.log
        if self._coach is None:
            needed = list(self._needed())
            # By its foot, so that Next stays under the pointer from step to step.
            self._coach = Box(log.right - w, log.bottom - h, w, h).kept_inside(area)
            if any(covered(box, self._coach) > _HIDDEN for box in needed):
                places = [
                    Box.around(cell.centre, w, h).kept_inside(area) for cell in area.grid(9, 6)
                ]
                others = [item.box for item in self.view.layout.items if item.picture and item.tip]
                self._coach = least_covering(
                    [self._coach, *places], needed * _NEEDED_WEIGHT + others
                )
        return self._coach._replace(h=h).kept_inside(area)

    def _needed(self) -> Iterator[Box]:
        """All that this step has the learner look at or pick, at any stage of its move."""
        yield from self._pointed_at()
        move, table = self.suggestion(), self.match.table
        if move is None:
            return
        picker = Picker(self.match.rules, table, self.seen(), [move])
        for pick in picker.still_needed(move):
            stage = replace(self.view.stage(), picks=picker.picks, offered=picker.offered)
            yield from (
                item.box for item in table.layout(self.seen(), stage).items if item.pick == pick
            )
            if picker.pick(pick):
                yield from (ghost.box for ghost in table.preview(self.seen(), stage, move).items)

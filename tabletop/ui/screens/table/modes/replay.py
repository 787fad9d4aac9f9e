"""A finished game, to step through with every hand open."""

from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.hidden import View
from tabletop.core.ids import Seat, all_seats
from tabletop.core.shapes import Path, Picture, Rect, Shape, disc, through
from tabletop.core.table import AnyTable, Item, Tip
from tabletop.core.wording import say, whose
from tabletop.play.match import Match
from tabletop.play.stand_ins import as_told
from tabletop.play.standings import chances, turning_points
from tabletop.play.step import Step
from tabletop.ui.requests import PlayMatch
from tabletop.ui.screens.table.mode import Mode
from tabletop.ui.screens.table.tips import tip_stamps
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, panel

_STEP_SECONDS = 0.5
_JUDGED_PER_FRAME = 25
_CHART_POINTS = 400
_LINES_TOLD_APART = 4
_CHART_TIP = Tip(
    "Who was ahead",
    "The higher a line, the better that side’s chances. A badge marks a turning point, "
    "and who gained by it. Drag along the chart to jump.",
)


class ReplayMode(Mode):
    is_replay = True

    def __init__(self, app: Host, match: Match) -> None:
        self.step = 0
        self.playing = True
        self._chances: list[Sequence[float]] = []
        self._chart: Picture | None = None
        self._chart_box = Box(0, 0, 0, 0)
        self._turning: list[int] = []
        super().__init__(app, match)

    @property
    def last(self) -> int:
        return len(self.match.steps) - 1

    def history(self) -> Sequence[Step]:
        return self.match.steps[: self.step + 1]

    def seen(self) -> View[Any]:
        return self.match.view(self._viewer(self.step + 1), self.step)

    def table(self) -> AnyTable:
        return self.match.table_of(self.match.steps[self.step].seated)

    def may_show(self, seat: Seat) -> bool:
        return self.match.outcome is not None

    def opening(self) -> None:
        return None

    def new_picker(self) -> None:
        return None

    def _viewer(self, step: int) -> Seat | None:
        """Whoever makes this step. A game that is not over keeps its secrets."""
        return self.match.steps[min(step, self.last)].seat if self.match.outcome else None

    def go_to(self, step: int, keep_playing: bool = False) -> None:
        step = max(0, min(self.last, step))
        self.playing = keep_playing and step < self.last
        self.view.animator.finish()
        before, self.step = self.step, step
        beats = self.match.retell(step, self._viewer(step)) if step == before + 1 else []
        self.view.tell(beats)

    def toggle(self) -> None:
        self.go_to(0 if self.step == self.last else self.step, not self.playing)

    def update(self, seconds: float) -> None:
        if (judged := len(self._chances)) <= self.last:
            steps = range(judged, min(self.last + 1, judged + _JUDGED_PER_FRAME))
            self._chances += [chances(self.match, step) for step in steps]
            if len(self._chances) > self.last:
                self._turning = turning_points(self._chances)
                self.scene.refresh()
        if self.playing and self.view.still_for > _STEP_SECONDS * max(
            0.3, self.app.settings.animation
        ):
            self.go_to(self.step + 1, True)

    def on_key(self, key: int) -> bool:
        later = next((step for step in self._turning if step > self.step), self.last)
        targets = {
            pygame.K_LEFT: self.step - 1,
            pygame.K_RIGHT: self.step + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self.last,
            pygame.K_t: later,
        }
        if key in targets:
            self.go_to(targets[key])
        return key in targets

    def on_resized(self) -> None:
        self._chart = None

    def on_back(self) -> None:
        self.app.pop()

    def menu_button(self) -> Entry:
        return Entry("back", "Back", "back", self.app.pop)

    def _play_on(self) -> None:
        self.app.open(PlayMatch(self.match.branch(self.step)))

    def _show_hands(self) -> None:
        self.app.push(_Hands(self.app, self.match, self.step))

    def _tell_why(self) -> None:
        summary = self.table().summary(self.seen(), self.view.area)
        self.app.tell(summary.headline, summary.reason)

    def tools(self) -> list[Entry]:
        over = self.match.outcome if self.step == self.last else None
        tools = [Entry("play-on", "Play from here", "again", None if over else self._play_on)]
        if over and over.stopped:
            tools = [Entry("why", "Why it stopped", "warning", self._tell_why)]
        if self.match.rules.secret_hands and self.match.outcome:
            tools.insert(0, Entry("hands", "Hands", "cards", self._show_hands))
        return tools

    def bar_middle(self, room: Box) -> Iterator[Widget]:
        palette = self.match.table.palette
        controls = (
            ("first", lambda: self.go_to(0)),
            ("back", lambda: self.go_to(self.step - 1)),
            ("pause" if self.playing else "play", self.toggle),
            ("next", lambda: self.go_to(self.step + 1)),
            ("last", lambda: self.go_to(self.last)),
        )
        for index, (symbol, action) in enumerate(controls):
            place, room = room.cut_left(40, 4)
            colour = palette.accent if index == 2 else mix(palette.panel, palette.ink, 0.13)
            yield button(
                f"control:{index}", "", place, action, colour, symbol=symbol, default=index == 2
            )
        caption, room = room.inset(6, -4).cut_left(210, 4)
        turns = self.step in self._turning
        words = "Move {step} of {last}: a turning point!" if turns else "Move {step} of {last}"
        lines = say(words, step=self.step, last=self.last), self.maker()
        for line, place in zip(lines, caption.rows(2), strict=True):
            yield label(line, place, 14, palette.ink, "bold")
        yield from self._timeline(room)
        self._chart_box = room

    def maker(self) -> str:
        """Who made the move in view. A save of format 1 knows only whose seat it was."""
        step = self.match.steps[self.step]
        if step.seat is None:
            return "The deal"
        if step.by is None:
            return say("{whose} seat", whose=whose(self.match.players[step.seat].name))
        if step.by.bot is None:
            return say("By {name}", name=step.by.name)
        template = "By {level!a} bot, for {name}" if step.by.person else "By {name}, {level!a} bot"
        return say(template, name=step.by.name, level=step.by.bot)

    def stamps(self) -> list[Stamp]:
        if not self._chart_box.contains(self.app.pointer):
            return []
        chart = Item("chart", self._chart_box, tip=_CHART_TIP)
        return tip_stamps(self.app, self.view.cache, chart, self.view.area, ())

    def _timeline(self, box: Box) -> Iterator[Widget]:
        plot = Box(0, 0, box.w, box.h).inset(12, 7)

        def scrub(point: Point) -> None:
            self.go_to(round((point[0] - box.x - plot.x) / plot.w * self.last))

        if self._chart is None and len(self._chances) > self.last:
            self._chart = Picture.of(box.w, box.h, *self._chart_shapes(plot))
        yield Widget(box, self._chart, "timeline", slide=scrub)
        x = box.x + plot.x + plot.w * self.step / max(1, self.last)
        yield drawn(
            Box(x - 2, box.y, 4, box.h),
            Rect(Box(0, 0, 4, box.h), self.match.table.palette.ink, radius=2),
        )

    def _stands_out(self, seat: Seat) -> bool:
        outcome, player = self.match.outcome, self.match.players[seat]
        return player.is_a_persons_seat or (outcome is not None and seat in outcome.winners)

    def _chart_shapes(self, plot: Box) -> Iterator[Shape]:
        table, rules = self.match.table, self.match.rules
        # With many seats nobody's chance is high before the end, and the lines would lie flat.
        top = max(map(max, self._chances[:-1]), default=1) or 1

        def at(step: int, seat: Seat) -> Point:
            height = min(1, self._chances[step][seat] / top)
            return plot.x + plot.w * step / max(1, self.last), plot.bottom - plot.h * height

        yield Rect(plot.inset(-12, -7), faded(table.palette.ink, 0.1), radius=8)
        sides = {rules.side(seat): seat for seat in reversed(all_seats(self.match.setup.seats))}
        steps = [*range(0, self.last, 1 + self.last // _CHART_POINTS), self.last]
        for seat in sorted(sides.values(), key=self._stands_out):
            colour, line = table.seat_style(seat).colour, through(at(step, seat) for step in steps)
            bold = len(sides) <= _LINES_TOLD_APART or self._stands_out(seat)
            yield Path(line, None, colour, 2.2) if bold else Path(line, None, faded(colour, 0.3), 1)
        for step in self._turning:
            gains = {
                seat: self._chances[step][seat] - self._chances[step - 1][seat]
                for seat in sides.values()
            }
            gainer = max(gains, key=gains.__getitem__)
            point = at(step, gainer)[0], max(plot.y + 4, min(plot.bottom - 4, at(step, gainer)[1]))
            yield disc(point, 10.5, table.palette.panel, table.palette.ink, 1.5)
            yield table.seat_style(gainer).emblem.placed(Box.around(point, 18, 18))


class _Hands(Scene):
    overlay = True

    def __init__(self, app: Host, match: Match, step: int) -> None:
        super().__init__(app)
        self._match, self._step = match, step

    def build(self, area: Box) -> Iterator[Widget]:
        match, frame = self._match, area.inset(12)
        top, rest = frame.inset(20, 14).cut_top(theme.CONTROL, 8)
        yield panel(frame)
        yield label(say("Every hand after move {step}", step=self._step), top, 26, face="title")
        yield button("close", "Close", top.cut_right(110)[0], self.app.pop, default=True)
        for seat, row in zip(
            all_seats(match.setup.seats), rest.rows(match.setup.seats, 8), strict=True
        ):
            who, cards = row.cut_left(130, 10)
            emblem, name = Box.around(who.centre, who.w, 100).cut_top(48, 4)
            yield Widget(emblem.fit(1, 1), match.table.seat_style(seat).emblem)
            holder = as_told(match.steps[self._step].seated[seat]).name
            yield label(holder, name, 20, face="title", align="centre")
            faces = [
                face
                for card in match.view(seat, self._step).hand
                if (face := match.table.hand_card(card))
            ]
            for face, place in zip(faces, _side_by_side(faces, cards), strict=False):
                yield Widget(place.fit(face.w, face.h), face, shadow=True)


def _side_by_side(faces: Sequence[Picture], room: Box) -> list[Box]:
    """In as many rows as makes them largest."""
    if not faces:
        return []
    count, (w, h) = len(faces), (faces[0].w, faces[0].h)
    grids = ((-(-count // rows), rows) for rows in range(1, count + 1))
    columns, rows = max(grids, key=lambda grid: room.grid(grid[0], grid[1], 4)[0].fit(w, h).w)
    wide = room.grid(columns, rows, 4)[0].fit(w, h).w
    return room._replace(w=columns * (wide + 4) - 4).grid(columns, rows, 4)

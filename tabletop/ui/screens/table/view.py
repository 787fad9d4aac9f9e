"""What the table shows: the game's layout in motion, the log, and what floats over them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.table import Cue, Item, Layout, Stage
from tabletop.play.match import Beat, Match, Step
from tabletop.play.picker import Picker
from tabletop.ui.screens.table import bar
from tabletop.ui.screens.table.animator import Animator, Pose
from tabletop.ui.screens.table.effects import Effects
from tabletop.ui.screens.table.pieces import Pieces
from tabletop.ui.screens.table.story import log_widgets
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget


class Subject(Protocol):
    """What a view needs of a mode."""

    match: Match
    is_replay: bool

    def seen(self) -> View[Any]: ...

    def history(self) -> Sequence[Step]: ...

    def on_told(self) -> None: ...


class TableView:
    def __init__(self, app: Host, subject: Subject, changed: Callable[[], None]) -> None:
        """`changed` is called whenever there is a new layout."""
        self._app, self._subject, self._changed = app, subject, changed
        self.match = subject.match
        self.picker: Picker | None = None  # what is lit and picked, while a person can act
        self.peeks: dict[str, str] = {}
        self.effects = Effects()
        self.still_for = 0.0  # seconds since the last move was told
        self._log_back = 0
        self._log: tuple[object, list[Widget]] = None, []
        self._pieces: tuple[object, list[Stamp]] = None, []
        self._stamper = Pieces(app.canvas, self.match.table.palette)
        self._backdrop: Stamp | None = None
        self.animator = Animator(self.lay_out(), self._announce)

    @property
    def area(self) -> Box:
        return self._app.canvas.area.cut_top(bar.HEIGHT)[1]

    @property
    def layout(self) -> Layout:
        return self.animator.layout

    @property
    def telling(self) -> bool:
        return self.animator.telling

    def stage(self) -> Stage:
        picker = self.picker
        picks, offered = (picker.picks, picker.offered) if picker else ((), frozenset())
        return Stage(self.area, picks, offered, dict(self.peeks), replay=self._subject.is_replay)

    def lay_out(self, view: View[Any] | None = None, opening: bool = False) -> Layout:
        stage = replace(self.stage(), opening=opening)
        return self.match.table.layout(view or self._subject.seen(), stage)

    def tell_opening(self, cue: Cue) -> None:
        layout = self.lay_out(opening=True)
        self.animator = Animator(layout, self._announce)
        self.animator.tell(lambda: layout, cue)

    def settle(self) -> None:
        """Bring the table up to date with the game and with what is picked."""
        self.animator.settle(self.lay_out())
        self._changed()

    def tell(self, beats: Sequence[Beat]) -> None:
        for beat in beats:
            self.animator.tell(partial(self.lay_out, beat.view), beat.cue)
        self.still_for = 0
        self._changed()
        if not self.telling:
            self._subject.on_told()

    def catch_up(self) -> None:
        """Input never waits on an animation."""
        if self.telling:
            self.animator.finish()
            self._subject.on_told()
            self.animator.finish()

    def resize(self) -> None:
        self._backdrop = None
        self._stamper = Pieces(self._app.canvas, self.match.table.palette)
        self.effects.dismiss("pop", "banner", "refusal")
        self.catch_up()
        self.settle()
        self.animator.finish()

    def update(self, seconds: float) -> None:
        if self.animator.moving:
            telling = self.telling
            self.animator.advance(seconds, self._app.settings.animation)
            self._app.redraw()
            if telling and not self.telling:
                self._subject.on_told()
        self.still_for = 0 if self.telling else self.still_for + seconds
        if self.effects.advance(seconds):
            self._app.redraw()

    def _announce(self, cue: Cue) -> None:
        self._log_back = 0
        self._app.sounds.play(cue.sound)
        if cue.banner:
            self.effects.banner(cue.banner, self.match.table.palette, self._app.canvas.area)
        boxes = {item.key: item.box for item in self.layout.items}
        for pop in cue.pops:
            if pop.key in boxes:
                self.effects.pop(pop, boxes[pop.key], self.area)
        self._changed()

    def peek(self, item: Item) -> None:
        if item.peek:
            self.peeks[item.peek[0]] = item.peek[1]
            self._app.sounds.play("card")
            self.settle()

    def close_peek(self) -> bool:
        """Whether a panel was open."""
        closer = next((item for item in self.layout.items if item.peek and not item.peek[1]), None)
        if closer:
            self.peek(closer)
        return closer is not None

    def scroll_log(self, distance: float) -> None:
        lines = sum(len(step.log) for step in self._subject.history())
        by = (3 if abs(distance) > 200 else 1) * (1 if distance < 0 else -1)
        self._log_back = max(0, min(lines - 1, self._log_back + by))

    def log_widgets(self) -> list[Widget]:
        """Made again only when the log changes, and not for each preview."""
        table, steps = self.match.table, self._subject.history()
        scroll = self.animator.untold_lines, self._log_back
        look = self.layout.log, *scroll, self._app.settings.text_size
        if self._log[0] != (showing := (table, len(steps), steps[-1], look)):
            self._log = showing, list(log_widgets(table, steps, *look))
        return self._log[1]

    def stamps(self, hovered: str, carried: str, ghosts: Sequence[Item]) -> list[Stamp]:
        """The cloth and the items, but for the one that is carried."""
        canvas, table = self._app.canvas, self.match.table
        self._backdrop = self._backdrop or canvas.backdrop(
            table.backdrop(canvas.area.w, canvas.area.h)
        )
        poses, picker = self.animator.poses(), self.picker
        showing = poses, picker, picker and picker.picks, hovered, carried, ghosts, self._stamper
        if self._pieces[0] != showing:
            stage = self.stage()
            lying = [pose for pose in poses if pose.item.key != carried]
            stamps = self._stamper.stamps(lying, stage.offered, stage.picks, hovered)
            stamps += Pieces(canvas, table.palette).stamps(Pose(each, each.box) for each in ghosts)
            self._pieces = showing, stamps
        return [self._backdrop, *self._pieces[1]]

"""What the table shows: the game's layout in motion, the log, and what floats over them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Cache
from tabletop.core.table import AnyTable, Cue, Item, Layout, Pick, Stage
from tabletop.play.match import Beat, Match
from tabletop.play.picker import Picker
from tabletop.play.step import Step
from tabletop.ui.screens.table import bar
from tabletop.ui.screens.table.animator import Animator, Pose
from tabletop.ui.screens.table.effects import Effects
from tabletop.ui.screens.table.hand_order import Gap, HandOrder
from tabletop.ui.screens.table.log_panel import LogPanel
from tabletop.ui.screens.table.pieces import Pieces
from tabletop.ui.screens.table.story import Recap
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget

_LEAST_PAUSE = 0.4


class Subject(Protocol):
    """What a view needs of a mode."""

    match: Match
    is_replay: bool

    def seen(self) -> View[Any]: ...

    def table(self) -> AnyTable: ...

    def may_show(self, seat: Seat) -> bool: ...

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
        self._paused_for = 0.0
        self.cache = Cache(64)
        self.log = LogPanel(self.match)
        self.hands = HandOrder()
        self._laid_out: View[Any]
        self._also_held: dict[Seat, Sequence[Card]] = {}
        self._pieces: tuple[object, list[Stamp]] = None, []
        self._stamper = Pieces(app.canvas, self.match.table.palette)
        self._arrivals = app.canvas.arrivals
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

    @property
    def holder(self) -> Seat | None:
        """Whose hand is laid out."""
        return self._laid_out.seat

    @property
    def shows_a_secret(self) -> bool:
        return self._is_secret(self._laid_out)

    def _is_secret(self, view: View[Any]) -> bool:
        return view.seat is not None and not self._subject.may_show(view.seat)

    @property
    def offered(self) -> frozenset[Pick]:
        return self.picker.offered if self.picker else frozenset()

    def stage(self) -> Stage:
        return Stage(
            self.area,
            self.picker.picks if self.picker else (),
            self.offered,
            dict(self.peeks),
            replay=self._subject.is_replay,
            also_held=self._also_held,
            text_size=self._app.settings.text_size,
        )

    def lay_out(self, view: View[Any] | None = None, opening: bool = False) -> Layout:
        """Every layout is made here, so none holds a hand that may not be shown."""
        table, view = self._subject.table(), view or self._subject.seen()
        view = view.covered() if self._is_secret(view) else view
        self._laid_out, self._also_held = view, self._other_hands(view.seat)
        stage = replace(self.stage(), opening=opening)
        return table.layout(self.hands.ordered(view, table.hand_sorts), stage)

    def _other_hands(self, seat: Seat | None) -> dict[Seat, Sequence[Card]]:
        match = self.match
        if seat is None or self._subject.is_replay or not match.rules.secret_hands:
            return {}
        others = (other for other in match.seats_of_person(seat) if other != seat)
        return {
            other: self.hands.ordered(match.view(other), match.table.hand_sorts).hand
            for other in others
        }

    def tell_opening(self, cue: Cue) -> None:
        layout = self.lay_out(opening=True)
        self.animator = Animator(layout, self._announce)
        self.animator.tell(lambda: layout, cue)

    def jump_to(self, view: View[Any]) -> None:
        self.animator = Animator(self.lay_out(view), self._announce)

    def _cover_secret(self) -> None:
        """Before any motion, in which the hand would be seen fading or gliding away."""
        if self.shows_a_secret:
            self.animator.cut_to(self.lay_out(self._laid_out))

    def settle(self) -> None:
        """Bring the table up to date with the game and with what is picked."""
        self._cover_secret()
        self.animator.settle(self.lay_out)
        self._changed()

    def tell(self, beats: Sequence[Beat]) -> None:
        """Nobody is there to end a pause in a replay, or at a table of bots."""
        pauses = not self._subject.is_replay and not all(each.bot for each in self.match.players)
        self.effects.dismiss("banner", "refusal")
        self._cover_secret()
        for beat in beats:
            cue = beat.cue if pauses else replace(beat.cue, pause="")
            self.animator.tell(partial(self.lay_out, beat.view), cue)
            if cue.rest:
                self.animator.tell(partial(self.lay_out, beat.view), Cue(seconds=cue.rest))
        self.still_for = 0
        self._changed()
        if not self.telling:
            self._subject.on_told()

    def catch_up(self) -> None:
        """Input never waits on an animation."""
        if self.telling:
            self.animator.finish()
            if not self.animator.pause:
                self._subject.on_told()
                self.animator.finish()

    def resume(self) -> None:
        """The key or the click that skipped to a pause may come twice, and must not end it."""
        if self._paused_for >= _LEAST_PAUSE:
            self.animator.resume()
            self._paused_for = 0
            self.tell(())

    def start_afresh(self) -> None:
        """Nothing from before is left to be told, read or closed."""
        self.peeks.clear()
        self.effects.dismiss("pop", "banner", "refusal")
        self.animator.abandon()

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
        self._paused_for = self._paused_for + seconds if self.animator.pause else 0
        self.still_for = 0 if self.telling else self.still_for + seconds
        self.effects.follow(self.layout.items, self.holder, self.area)
        if self.effects.advance(seconds):
            self._app.redraw()

    def _announce(self, cue: Cue) -> None:
        self.log.back = 0
        self._app.sounds.play(cue.sound)
        if self.animator.pause:
            self.effects.dismiss("banner")
        elif cue.banner:
            self.effects.banner(cue.banner, self.match.table.palette, self._app.canvas.area)
        items = {item.key: item for item in self.layout.items}
        for pop in cue.pops:
            if pop.key in items:
                self.effects.pop(pop, items[pop.key], self.holder, self.area)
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

    def sort_hand(self) -> None:
        self.catch_up()
        seat, sorts = self._subject.seen().seat, self.match.table.hand_sorts
        if seat is not None and sorts and not self.telling:
            self.hands.sort_again(seat, sorts)
            self.settle()

    def move_in_hand(self, card: Card, gap: Gap) -> bool:
        """Whether that has changed the order."""
        seen = self.hands.ordered(self._subject.seen(), self.match.table.hand_sorts)
        return self.hands.move(seen, card, gap)

    def log_widgets(self, recap: Recap | None) -> list[Widget]:
        steps, untold = self._subject.history(), self.animator.untold_lines
        return self.log.widgets(steps, self.layout.log, untold, recap, self._app.settings.text_size)

    def stamps(self, hovered: str, carried: str, ghosts: Sequence[Item]) -> list[Stamp]:
        """The cloth and the items, but for the one that is carried."""
        canvas, table = self._app.canvas, self.match.table
        self._backdrop = self._backdrop or canvas.backdrop(
            table.backdrop(canvas.area.w, canvas.area.h)
        )
        if self._arrivals != canvas.arrivals:
            self._arrivals, self._stamper = canvas.arrivals, Pieces(canvas, table.palette)
        poses, picker = self.animator.poses(), self.picker
        showing = poses, picker, picker and picker.picks, hovered, carried, ghosts, self._stamper
        if self._pieces[0] != (showing, self.animator.progress):
            stage = self.stage()
            lying = [pose for pose in poses if pose.item.key != carried]
            stamps = self._stamper.stamps(
                lying, stage.offered, stage.picks, hovered, self.animator.progress < 1
            )
            stamps += Pieces(canvas, table.palette).stamps(Pose(each, each.box) for each in ghosts)
            self._pieces = (showing, self.animator.progress), stamps
        return [self._backdrop, *self._pieces[1]]

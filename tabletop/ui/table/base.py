"""A table to look at. Playing, learning and replaying each build on it."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tabletop.core.geometry import Box, Point
from tabletop.core.hidden import View
from tabletop.core.table import Cue, Item, Layout, Pick, Stage
from tabletop.play.match import Beat, Match, Step
from tabletop.ui.app import App
from tabletop.ui.canvas import Stamp
from tabletop.ui.scene import Scene
from tabletop.ui.table import bar
from tabletop.ui.table.animator import Animator, Pose
from tabletop.ui.table.effects import Effects
from tabletop.ui.table.pieces import Pieces
from tabletop.ui.table.pointer import item_at
from tabletop.ui.table.story import log_widgets
from tabletop.ui.table.tips import tip_stamps
from tabletop.ui.widgets import Widget

_TIP_DELAY = 0.4
_RESTING = 6
_ITEM = "item:"


class TableView(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.peeks: dict[str, str] = {}
        self.effects = Effects()
        self.pointed: Item | None = None  # under the pointer, or in focus
        self._pointed_for = 0.0
        self._left_at: Point | None = None
        self._inspecting = False
        self._log_back = 0
        self._pieces: list[Stamp] | None = None
        self._stamper = Pieces(app.canvas, match.table.palette)
        self._log: tuple[object, list[Widget]] = None, []
        self._backdrop: Stamp | None = None
        self.animator = Animator(self.lay_out(), self.announce)

    @abstractmethod
    def view(self) -> View[Any]: ...

    def history(self) -> Sequence[Step]:
        return self.match.steps

    @property
    def table_area(self) -> Box:
        return self.app.canvas.area.cut_top(bar.HEIGHT)[1]

    @property
    def layout(self) -> Layout:
        return self.animator.layout

    def stage(self) -> Stage:
        return Stage(self.table_area, peeks=dict(self.peeks))

    def lay_out(self, view: View[Any] | None = None, opening: bool = False) -> Layout:
        return self.match.table.layout(view or self.view(), replace(self.stage(), opening=opening))

    def settle(self) -> None:
        """Bring the table up to date with the game and with what is picked."""
        self.animator.settle(self.lay_out())
        self.refresh()
        self.find_pointed()

    def tell(self, beats: Sequence[Beat]) -> None:
        for beat in beats:
            self.animator.tell(partial(self.lay_out, beat.view), beat.cue)
        self.find_pointed()
        self.refresh()
        if not self.animator.telling:
            self.on_told()

    def catch_up(self) -> None:
        """Input never waits on an animation."""
        if self.animator.telling:
            self.animator.finish()
            self.on_told()
            self.animator.finish()

    def on_told(self) -> None:
        self.settle()

    def refresh(self) -> None:
        self._pieces = None
        super().refresh()

    def on_shown(self) -> None:
        self.catch_up()
        self.settle()

    def on_resized(self) -> None:
        self._backdrop = None
        self._stamper = Pieces(self.app.canvas, self.match.table.palette)
        self.effects.dismiss("pop", "banner", "refusal")
        self.catch_up()
        self.settle()
        self.animator.finish()

    def update(self, seconds: float) -> None:
        if self.animator.moving:
            telling = self.animator.telling
            self.animator.advance(seconds, self.app.settings.animation)
            self._pieces = None
            self.app.redraw()
            if telling and not self.animator.telling:
                self.on_told()
        waited, self._pointed_for = self._pointed_for, self._pointed_for + seconds
        if self.effects.advance(seconds) or waited < _TIP_DELAY <= self._pointed_for:
            self.app.redraw()

    def announce(self, cue: Cue) -> None:
        self._log_back = 0
        self.app.sounds.play(cue.sound)
        if cue.banner:
            self.effects.banner(cue.banner, self.match.table.palette, self.app.canvas.area)
        boxes = {item.key: item.box for item in self.layout.items}
        for pop in cue.pops:
            if pop.key in boxes:
                self.effects.pop(pop, boxes[pop.key], self.table_area)
        self.refresh()

    def item_under(self, point: Point) -> Item | None:
        if self.widget_at(point):
            return None
        return item_at(self.layout.items, point, self.stage().offered)

    def find_pointed(self) -> None:
        if self.animator.telling or self.app.scene is not self:
            item = None
        elif self.app.keyboard:
            key = self.focused.key if self.focused else ""
            item = next((item for item in self.layout.items if _ITEM + item.key == key), None)
        elif self._left_at and math.dist(self._left_at, self.app.pointer) < _RESTING:
            item = None
        else:
            self._left_at, item = None, self.item_under(self.app.pointer)
        before, self.pointed = self.pointed, item
        if (item and item.key) != (before and before.key):
            self._pointed_for = 0
            self._pieces = None
            self.app.redraw()
        self.on_pointed()

    def ignore_resting_pointer(self) -> None:
        """What merely turns up under the pointer is not being asked about."""
        self._left_at = self.app.pointer

    def on_pointed(self) -> None:
        """`pointed` has been looked for again."""

    def use_item(self, item: Item) -> None:
        if item.peek:
            self.peeks[item.peek[0]] = item.peek[1]
            self.app.sounds.play("card")
            self.settle()

    def close_peek(self) -> bool:
        """Whether a panel was open."""
        closer = next((item for item in self.layout.items if item.peek and not item.peek[1]), None)
        if closer:
            self.use_item(closer)
        return closer is not None

    def on_back(self) -> None:
        if not self.close_peek():
            super().on_back()

    def wants_hand_cursor(self) -> bool:
        item = self.pointed
        live = item is not None and (item.peek is not None or item.pick in self.stage().offered)
        return live or super().wants_hand_cursor()

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        self.find_pointed()

    def on_press(self, point: Point) -> None:
        self._left_at = None
        self.effects.dismiss("banner", "refusal")
        if not self.widget_at(point):
            self.catch_up()
        super().on_press(point)
        if item := self.item_under(point):
            self.press_item(item, point)

    def press_item(self, item: Item, point: Point) -> None:
        self.use_item(item)

    def on_scroll(self, point: Point, distance: float) -> None:
        lines = sum(len(step.log) for step in self.history())
        by = (3 if abs(distance) > 200 else 1) * (1 if distance < 0 else -1)
        self._log_back = max(0, min(lines - 1, self._log_back + by))
        self.refresh()

    def on_key(self, key: int, modifiers: int) -> None:
        self.effects.dismiss("banner", "refusal")
        self.catch_up()
        if key in (pygame.K_r, pygame.K_F1):
            self.open_rules()
        elif key == pygame.K_i:
            self._inspecting = not self._inspecting
            self.refresh()
        else:
            super().on_key(key, modifiers)
        self.find_pointed()

    def open_rules(self) -> None:
        from tabletop.ui.scenes.rules import RulesScene

        self.app.push(RulesScene(self.app, self.match.edition, self.match.setup.expansions))

    def advised_pick(self) -> Pick | None:
        """What a hint would have picked next. The keyboard's focus begins there."""
        return None

    def item_widgets(self) -> Iterator[Widget]:
        """The keyboard reaches what is lit and what opens; after I, all that has a tip."""
        offered = self.stage().offered
        wanted = {advised} if (advised := self.advised_pick()) else offered
        able = [item for item in self.layout.items if item.pick in wanted]
        # Enter then only picks something up, and a second Enter by habit makes no move.
        first = max(able, key=lambda item: item.draggable, default=None)
        for item in self.layout.items:
            if item.pick in offered or item.peek or (self._inspecting and item.tip):
                use = partial(self.use_item, item)
                yield Widget(
                    item.box, None, _ITEM + item.key, use, default=item is first, clickable=False
                )

    def log_widgets(self) -> Iterator[Widget]:
        """Made again only when the log changes, and not for each preview."""
        table, steps = self.match.table, self.history()
        scroll = self.animator.untold_lines, self._log_back
        look = self.layout.log, *scroll, self.app.settings.text_size
        if self._log[0] != (showing := (table, len(steps), steps[-1], look)):
            self._log = showing, list(log_widgets(table, steps, *look))
        return iter(self._log[1])

    def shown_items(self) -> tuple[str, Sequence[Item]]:
        """The key of an item to leave out, and ghosts to draw over the rest."""
        return "", ()

    def stamps(self) -> list[Stamp]:
        canvas, table = self.app.canvas, self.match.table
        self._backdrop = self._backdrop or canvas.backdrop(
            table.backdrop(canvas.area.w, canvas.area.h)
        )
        if self._pieces is None:
            stage, hovered = self.stage(), self.pointed.key if self.pointed else ""
            left_out, ghosts = self.shown_items()
            poses = [pose for pose in self.animator.poses() if pose.item.key != left_out]
            self._pieces = self._stamper.stamps(poses, stage.offered, stage.picks, hovered)
            self._pieces += Pieces(canvas, table.palette).stamps(
                Pose(ghost, ghost.box) for ghost in ghosts
            )
        stamps = [self._backdrop, *self._pieces, *self.widget_stamps()]
        if self.app.scene is self:
            stamps += self.floating_stamps() + self.effects.stamps(canvas)
        return stamps

    def in_the_way(self) -> list[Box]:
        """What a tip should not cover; the more often it is listed, the less."""
        offered = self.stage().offered
        lit = [item.box for item in self.layout.items if item.pick in offered]
        return lit + [ghost.box for ghost in self.shown_items()[1]] * 3

    def floating_stamps(self) -> list[Stamp]:
        item, stage = self.pointed, self.stage()
        if not (item and item.tip) or self._pointed_for < _TIP_DELAY:
            return []
        aiming = stage.picks and not item.draggable and item.pick in stage.offered
        if aiming or item.pick in stage.picks or self.effects.showing("refusal"):
            return []
        if self.app.keyboard and not self.focus_key:  # the focus came here by itself
            return []
        return tip_stamps(self.app, item, self.table_area, self.in_the_way())

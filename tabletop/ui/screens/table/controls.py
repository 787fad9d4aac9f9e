"""Drag, click and keyboard at the table. All three end in picks, and picks in a move."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from tabletop.core.geometry import Box, Point
from tabletop.core.hidden import View
from tabletop.core.table import OPEN_CHOICES, TOGGLE, Item, Pick, Preview
from tabletop.play.picker import NO_REASON, Chosen, Picker, Refused
from tabletop.ui.screens.table.hand_order import Gap, gap_at
from tabletop.ui.screens.table.pieces import carried_stamps, gap_stamp, goal_stamp
from tabletop.ui.screens.table.pointer import Grip, drop_target, item_at
from tabletop.ui.screens.table.tips import tip_stamps
from tabletop.ui.screens.table.view import TableView
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Action, Widget

ITEM = "item:"  # before an item's key, as the key of its widget
_TIP_DELAY = 0.4
_RESTING = 6
_PUT_BACK = 40  # a drop this near to where it came from is a change of mind


class Mover(Protocol):
    """What the controls need of a mode."""

    def seen(self) -> View[Any]: ...

    def make(self, move: Any) -> None: ...

    def suggestion(self) -> Any | None: ...

    def shows_suggestion(self) -> bool: ...

    def keep_clear(self) -> Sequence[Box]: ...

    def browse(self, name: str) -> None: ...


class Controls:
    def __init__(self, scene: Scene, view: TableView, mover: Mover, previewing: Action) -> None:
        """`previewing` is called when the preview has changed."""
        self._previewing = previewing
        self._app, self._scene, self._view, self._mover = scene.app, scene, view, mover
        self.grip: Grip | None = None
        self.pointed: Item | None = None  # under the pointer, or in focus
        self.preview = Preview()
        self.previewed: Any = None
        self.inspecting = False  # the keyboard reaches all that has a tip
        self._pointed_for = 0.0
        self._left_at: Point | None = None

    @property
    def carried(self) -> Grip | None:
        return self.grip if self.grip and self.grip.dragging else None

    def update(self, seconds: float) -> None:
        waited, self._pointed_for = self._pointed_for, self._pointed_for + seconds
        if waited < _TIP_DELAY <= self._pointed_for:
            self._app.redraw()

    def pick(self, pick: Pick, near: Point, dropped: bool = False) -> None:
        picker = self._view.picker
        if picker is None:
            return
        result = picker.pick(pick, may_switch=not dropped)
        if isinstance(result, Chosen):
            self._app.sounds.play("drop")
            for move in result.moves:
                self._mover.make(move)
            return
        if isinstance(result, Refused):
            if result.reason == NO_REASON and (opener := self._hidden_choices()):
                self._view.peek(opener)
            else:
                self._refuse(result.reason, near)
            if dropped:
                picker.step_back()
        else:
            self._app.sounds.play("lift")
            if not pick.startswith(TOGGLE):  # the next toggle is likely to lie beside this one
                self._scene.focus_key = ""
        self._view.settle()

    def _hidden_choices(self) -> Item | None:
        """What brings them back, if nothing on the table is lit."""
        items = self._view.layout.items
        if any(item.pick in self._view.offered for item in items):
            return None
        return next((item for item in items if item.key == OPEN_CHOICES), None)

    def _refuse(self, reason: str, near: Point) -> None:
        self._app.sounds.play("refuse")
        size = self._app.settings.text_size
        self._view.effects.refuse(reason, near, self._view.area, size, self._in_the_way())

    def use_item(self, item: Item) -> None:
        is_offered = item.pick in self._view.offered
        if item.peek and not is_offered:
            self._view.peek(item)
        elif item.browse and not is_offered:
            self._mover.browse(item.browse)
        elif item.pick:
            self.pick(item.pick, item.box.centre)

    def item_under(self, point: Point) -> Item | None:
        items, offered = self._view.layout.items, self._view.offered
        if grip := self.carried:
            aims = grip.is_picked and not self._gap(point)
            return drop_target(items, point, offered, grip.item) if aims else None
        return None if self._scene.widget_at(point) else item_at(items, point, offered)

    def _gap(self, point: Point) -> Gap | None:
        grip = self.carried
        return gap_at(self._view.layout, grip.item, point, self._view.offered) if grip else None

    def press(self, point: Point) -> None:
        self._left_at = None
        item, picker = self.item_under(point), self._view.picker
        if item is None or self._view.telling:
            return
        was_picked = (
            bool(picker and picker.picks[-1:] == (item.pick,))
            and item.pick not in self._view.offered
        )
        only_in_order = not was_picked and not (picker and picker.takes(item.pick))
        is_toggle = (item.pick or "").startswith(TOGGLE)
        if item.goes_to or (item.held is not None and (only_in_order or is_toggle)):
            self.grip = Grip(item, point, point, False, is_picked=False)  # picked on release
            return
        if not was_picked:
            self.use_item(item)
        is_held = picker and picker is self._view.picker and picker.picks[-1:] == (item.pick,)
        if is_held and not is_toggle:
            self.grip = Grip(item, point, point, was_picked)

    def move(self, point: Point) -> None:
        if self.grip:
            self.grip.move(point)
            self._app.redraw()
        self.find_pointed()

    def release(self, point: Point) -> None:
        grip, picker = self.grip, self._view.picker
        if grip is None:
            return
        grip.move(point)
        target, gap = self.item_under(point) if grip.dragging else None, self._gap(point)
        self._let_go()
        if gap and grip.item.held is not None and self._view.move_in_hand(grip.item.held, gap):
            self._app.sounds.play("card")
            if picker and grip.is_picked:
                picker.step_back()
            self._view.settle()
        elif picker and grip.is_picked:
            self._drop(grip, picker, target, point)
        else:
            self._view.settle()
            is_put_back = grip.dragging and grip.item.goes_to and not self._has_left(grip)
            if not (gap or is_put_back):
                self.use_item(grip.item)  # which makes its move, or says why it cannot be played

    def _has_left(self, grip: Grip) -> bool:
        """Whether an item with `goes_to` has been carried far enough to be meant."""
        layout = self._view.layout
        goal = next((item for item in layout.items if item.key == grip.item.goes_to), None)
        home = (grip.item.held is not None and layout.hand) or grip.item.box.inset(-_PUT_BACK)
        return bool(goal and goal.box.contains(grip.now)) or not home.contains(grip.now)

    def _drop(self, grip: Grip, picker: Picker, target: Item | None, point: Point) -> None:
        at_home = grip.item.box.contains(point) and not (target and target.pick in picker.offered)
        if target and not at_home:
            if target.pick in picker.offered or not target.peek:
                self.pick(target.pick or "", point, dropped=True)
            else:
                self.use_item(target)
            return
        # An unsteady click leaves the item picked; a second click, or a drop on nothing, does not.
        if grip.was_picked or not at_home:
            picker.step_back()
        hand = self._view.layout.hand if grip.item.held is not None else None
        if not (hand or grip.item.box.inset(-_PUT_BACK)).contains(point):
            self._refuse("Drop it on one of the places that light up.", point)
        self._view.settle()

    def _let_go(self) -> None:
        if self.carried:
            self._view.animator.drop(self.carried.item.key, self.carried.box)
        self.grip = None

    def put_down(self) -> bool:
        """Cancel the move being made. Whether there was one."""
        picker, carried = self._view.picker, self.carried
        self._let_go()
        if not (carried or (picker and picker.picks)):
            return False
        if picker:
            picker.cancel()
        self._view.settle()
        return True

    def ignore_resting_pointer(self) -> None:
        """What merely turns up under the pointer is not being asked about."""
        self._left_at = self._app.pointer

    def on_laid_out(self) -> None:
        self.previewed, self.preview = None, Preview()
        self.find_pointed()

    def find_pointed(self) -> None:
        app, items = self._app, self._view.layout.items
        if self._view.telling or app.scene is not self._scene:
            item = None
        elif app.keyboard:
            key = focused.key if (focused := self._scene.focused) else ""
            item = next((item for item in items if ITEM + item.key == key), None)
        elif self._left_at and math.dist(self._left_at, app.pointer) < _RESTING:
            item = None
        else:
            self._left_at, item = None, self.item_under(app.pointer)
        before, self.pointed = self.pointed, item
        if (item and item.key) != (before and before.key):
            self._pointed_for = 0
            app.redraw()
        self._show_preview(self._foreseen())

    def _foreseen(self) -> Any | None:
        picker = self._view.picker
        if picker is None:
            return None
        aimed = self.carried.item if self.carried and self.carried.item.goes_to else self.pointed
        move = picker.foreseen(aimed.pick if aimed else self._button_pick())
        if move is None and self._mover.shows_suggestion() and self.advised_picks():
            return self._mover.suggestion()
        return move

    def _button_pick(self) -> Pick | None:
        app, scene = self._app, self._scene
        widget = scene.focused if app.keyboard else scene.widget_at(app.pointer)
        return widget.key if widget else None

    def _show_preview(self, move: Any | None) -> None:
        if move != self.previewed or type(move) is not type(self.previewed):
            self.previewed, self.preview = move, Preview()
            if move is not None:
                table = self._view.match.table
                self.preview = table.preview(self._mover.seen(), self._view.stage(), move)
            self._previewing()

    def advised_picks(self) -> Sequence[Pick]:
        """What is left to pick for the move that a hint or a lesson suggests."""
        picker, move = self._view.picker, self._mover.suggestion()
        return picker.still_needed(move) if picker and move is not None else ()

    def item_widgets(self) -> Iterator[Widget]:
        """The keyboard reaches what is lit and what opens; after I, all that has a tip."""
        items, offered = self._view.layout.items, self._view.offered
        wanted = self.advised_picks()[:1] or offered
        able = [item for item in items if item.pick in wanted]
        # Enter then only picks something up, and a second Enter by habit makes no move.
        first = max(able, key=lambda item: item.draggable, default=None)
        for item in items:
            if item.pick in offered or item.peek or item.browse or (self.inspecting and item.tip):
                use = partial(self.use_item, item)
                yield Widget(
                    item.box, None, ITEM + item.key, use, default=item is first, clickable=False
                )

    def points_at_something_live(self) -> bool:
        item = self.pointed
        return item is not None and (
            bool(item.peek or item.browse) or item.pick in self._view.offered
        )

    def _in_the_way(self) -> list[Box]:
        """What a tip should not cover; the more often it is listed, the less."""
        offered = self._view.offered
        lit = [item.box for item in self._view.layout.items if item.pick in offered]
        return [*lit, *[ghost.box for ghost in self.preview.items] * 3, *self._mover.keep_clear()]

    def stamps(self) -> list[Stamp]:
        """What is carried, or else the tip of what is pointed at."""
        item, stage = self.pointed, self._view.stage()
        if grip := self.carried:
            over_target = item is not None and item.pick in stage.offered
            canvas, gap = self._app.canvas, self._gap(grip.now)
            marks = [gap_stamp(canvas, gap.mark, self._view.match.table.palette)] if gap else []
            goals = [it.box for it in self._view.layout.items if it.key == grip.item.goes_to]
            lit = [goal_stamp(canvas, box, box.contains(grip.now)) for box in goals]
            carried = carried_stamps(canvas, grip.item, grip.box, over_target or bool(gap))
            return lit + carried + marks
        if not (item and item.tip) or self._pointed_for < _TIP_DELAY:
            return []
        aiming = stage.picks and not item.draggable and item.pick in stage.offered
        if aiming or item.pick in stage.picks or self._view.effects.showing("refusal"):
            return []
        if self._app.keyboard and not self._scene.focus_key:  # the focus came here by itself
            return []
        return tip_stamps(self._app, self._view.cache, item, self._view.area, self._in_the_way())

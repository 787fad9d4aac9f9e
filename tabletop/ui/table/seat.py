"""A table at which a person can make moves: by drag, by click or by keyboard."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from tabletop.core.geometry import Point
from tabletop.core.table import Item, Pick, Preview, Stage
from tabletop.play.match import Match
from tabletop.play.picker import Chosen, Picker, Refused
from tabletop.ui.app import App
from tabletop.ui.canvas import Stamp
from tabletop.ui.table.base import TableView
from tabletop.ui.table.pieces import carried_stamps
from tabletop.ui.table.pointer import Grip, drop_target

_PUT_BACK = 40  # a drop this near to where it came from is a change of mind


class TableSeat(TableView):
    def __init__(self, app: App, match: Match) -> None:
        self.picker: Picker | None = None  # only while a person can act
        self.grip: Grip | None = None
        self.preview = Preview()
        self.previewed: Any = None
        super().__init__(app, match)

    @abstractmethod
    def make(self, move: Any) -> None: ...

    def suggestion(self) -> Any | None:
        """A move to show as a ghost while the pointer foretells none."""
        return None

    def advised_pick(self) -> Pick | None:
        needed = self.picker.still_needed(self.suggestion()) if self.picker else ()
        return needed[0] if needed else None

    def wants_ghost(self) -> bool:
        return True

    def stage(self) -> Stage:
        if self.picker is None:
            return super().stage()
        return Stage(self.table_area, self.picker.picks, self.picker.offered, dict(self.peeks))

    def settle(self) -> None:
        self.previewed, self.preview = None, Preview()
        super().settle()

    def pick(self, pick: Pick, near: Point, dropped: bool = False) -> None:
        if self.picker is None:
            return
        result = self.picker.pick(pick, may_switch=not dropped)
        if isinstance(result, Chosen):
            self.app.sounds.play("drop")
            self.make(result.move)
            return
        if isinstance(result, Refused):
            self._refuse(result.reason, near)
            if dropped:
                self.picker.step_back()
        else:
            self.app.sounds.play("lift")
            self.focus_key = ""
        self.settle()

    def _refuse(self, reason: str, near: Point) -> None:
        self.app.sounds.play("refuse")
        size = self.app.settings.text_size
        self.effects.refuse(reason, near, self.table_area, size, self.in_the_way())

    def use_item(self, item: Item) -> None:
        if item.peek and not (self.picker and item.pick in self.picker.offered):
            super().use_item(item)
        elif item.pick:
            self.pick(item.pick, item.box.centre)

    def press_item(self, item: Item, point: Point) -> None:
        picker = self.picker
        held = (
            picker is not None
            and picker.picks[-1:] == (item.pick,)
            and item.pick not in picker.offered
        )
        if not held:
            self.use_item(item)
        if picker and picker is self.picker and picker.picks[-1:] == (item.pick,):
            self.grip = Grip(item, point, point, held)

    def item_under(self, point: Point) -> Item | None:
        if self.picker and self.grip and self.grip.dragging:
            return drop_target(self.layout.items, point, self.picker.offered, self.grip.item)
        return super().item_under(point)

    def on_move(self, point: Point) -> None:
        if self.grip:
            was_dragging = self.grip.dragging
            self.grip.move(point)
            self.app.redraw()
            if self.grip.dragging != was_dragging:
                self.refresh()
        super().on_move(point)

    def on_release(self, point: Point) -> None:
        grip, picker = self.grip, self.picker
        if grip is None or picker is None:
            super().on_release(point)
            return
        grip.move(point)
        target = self.item_under(point) if grip.dragging else None
        self.grip = None
        if grip.dragging:
            self.animator.drop(grip.item.key, grip.box)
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
        if not grip.item.box.inset(-_PUT_BACK).contains(point):
            self._refuse("Drop it on one of the places that light up.", point)
        self.settle()

    def on_unheld(self) -> None:
        super().on_unheld()
        if self.grip:
            self.put_down()

    def on_cancel(self) -> None:
        super().on_cancel()
        self.put_down()

    def put_down(self) -> bool:
        """Cancel the move being made. Whether there was one."""
        if self.grip and self.grip.dragging:
            self.animator.drop(self.grip.item.key, self.grip.box)
        self.grip = None
        if not (self.picker and self.picker.picks):
            return False
        self.picker.cancel()
        self.settle()
        return True

    def on_pointed(self) -> None:
        move = None
        if self.picker:
            move = self.picker.foreseen(self.pointed.pick if self.pointed else self._button_pick())
            if move is None and self.wants_ghost() and self.advised_pick():
                move = self.suggestion()
        if move != self.previewed or type(move) is not type(self.previewed):
            self.previewed = move
            table = self.match.table
            self.preview = (
                Preview() if move is None else table.preview(self.view(), self.stage(), move)
            )
            self.refresh()

    def _button_pick(self) -> Pick | None:
        widget = self.focused if self.app.keyboard else self.widget_at(self.app.pointer)
        return widget.key if widget else None

    def shown_items(self) -> tuple[str, Sequence[Item]]:
        carried = self.grip.item.key if self.grip and self.grip.dragging else ""
        return carried, self.preview.items

    def floating_stamps(self) -> list[Stamp]:
        if not (self.grip and self.grip.dragging):
            return super().floating_stamps()
        over_target = self.pointed is not None and self.pointed.pick in self.stage().offered
        return carried_stamps(self.app.canvas, self.grip.item, self.grip.box, over_target)

"""The table's screen. It hands each event to its view, its controls or its mode."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from tabletop.core.colour import mix
from tabletop.core.geometry import Box, Point
from tabletop.ui.screens.table.bar import bar
from tabletop.ui.screens.table.controls import ITEM, Controls
from tabletop.ui.screens.table.mode import Mode
from tabletop.ui.screens.table.notice import notice
from tabletop.ui.screens.table.view import TableView
from tabletop.ui.toolkit import focus
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Widget, button

_RING = "#6fe3ff"


class TableScene(Scene):
    def __init__(self, app: Host, mode: Mode) -> None:
        super().__init__(app)
        self.mode, self.match = mode, mode.match
        self._built: tuple[list[Widget], Box] | None = None
        self.view = TableView(app, mode, self._on_laid_out)
        self.controls = Controls(self, self.view, mode, super().refresh)
        mode.attach(self, self.view, self.controls)

    def refresh(self) -> None:
        self._built = None
        super().refresh()

    def _on_laid_out(self) -> None:
        self.refresh()
        self.controls.on_laid_out()

    def on_shown(self) -> None:
        self.view.effects.dismiss("pop", "banner", "refusal")
        if self.view.telling:
            self.refresh()
        else:
            self.mode.begin_decision()

    def on_covered(self) -> None:
        self.mode.on_covered()

    def on_resized(self) -> None:
        self.view.resize()
        self.mode.on_resized()
        self.refresh()

    def on_closed(self) -> None:
        self.mode.on_closed()

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self.controls.update(seconds)
        self.mode.update(seconds)

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        self.controls.move(point)

    def on_press(self, point: Point) -> None:
        self.view.effects.dismiss("banner", "refusal")
        if not self.widget_at(point):
            self.view.catch_up()
        super().on_press(point)
        self.controls.press(point)

    def on_release(self, point: Point) -> None:
        if self.controls.grip:
            self.controls.release(point)
        else:
            super().on_release(point)

    def on_unheld(self) -> None:
        super().on_unheld()
        if self.controls.grip:
            self.controls.put_down()

    def on_cancel(self) -> None:
        super().on_cancel()
        self.controls.put_down()

    def on_scroll(self, point: Point, distance: float) -> None:
        self.view.log.scroll(self.mode.history(), distance)
        self.refresh()

    def on_back(self) -> None:
        if self.view.animator.pause:
            self.view.resume()
        elif not (self.controls.put_down() or self.view.close_peek()):
            self.mode.on_back()

    def on_key(self, key: int, modifiers: int) -> None:
        if self.mode.on_key(key):
            return
        self.view.effects.dismiss("banner", "refusal")
        self.view.catch_up()
        if key in (pygame.K_r, pygame.K_F1):
            self.mode.open_rules()
        elif key == pygame.K_l:
            self.mode.open_log()
        elif key == pygame.K_s:
            self.view.sort_hand()
        elif key == pygame.K_i:
            self.controls.inspecting = not self.controls.inspecting
            self.refresh()
        else:
            super().on_key(key, modifiers)
        self.controls.find_pointed()

    def arrows_reach(self, focusable: list[Widget]) -> list[Widget]:
        """In mid-move, only what the move can go on with. They never stray from table to bar."""
        if self.controls.inspecting or not (self.focused and self.focused.key.startswith(ITEM)):
            return focusable
        view = self.view
        if view.picker and view.picker.picks:
            keys = {ITEM + item.key for item in view.layout.items if item.pick in view.offered}
            return [each for each in focusable if each.key in keys or each.key in view.offered]
        return [each for each in focusable if each.key.startswith(ITEM) or each.key in view.offered]

    def wants_hand_cursor(self) -> bool:
        return self.controls.points_at_something_live() or super().wants_hand_cursor()

    def build(self, area: Box) -> list[Widget]:
        """A new preview changes only the prompt, so the rest is kept until `refresh`."""
        widgets, room = self._built = self._built or self._all_but_the_prompt(area)
        return [*widgets, *self.mode.bar_middle(room)]

    def _all_but_the_prompt(self, area: Box) -> tuple[list[Widget], Box]:
        mode, offers = self.mode, self.mode.offers()
        dimmed = {each.pick for each in self.view.layout.buttons if each.waits}
        palette, is_wide = self.match.table.palette, self.view.layout.wide_bar
        buttons, room = bar(
            area, palette, mode.menu_button(), offers, mode.tools(), dimmed, is_wide
        )
        # With nothing lit on the table, Enter presses the game's first button.
        first = [
            *self.controls.advised_picks(),
            *(it.key for it in offers if it.key not in dimmed),
        ][:1]
        widgets = [
            *(() if self.view.layout.covers_log else mode.log_widgets()),
            *self.controls.item_widgets(),
            *self._sort_button(),
            *mode.widgets(),
            *self._notice(),
            *(replace(each, default=True) if each.key in first else each for each in buttons),
        ]
        return widgets, room

    def _notice(self) -> Iterator[Widget]:
        if cue := self.view.animator.pause:
            palette, size = self.match.table.palette, self.app.settings.text_size
            yield from notice(cue, self.view.area, palette, size, self.view.resume)

    def _sort_button(self) -> Iterator[Widget]:
        table, place, seat = self.match.table, self.view.layout.sort, self.view.holder
        if place and table.hand_sorts and seat is not None:
            colour = mix(table.palette.panel, table.palette.ink, 0.13)
            text = self.view.hands.label(seat, table.hand_sorts)
            yield button("sort", text, place, self.view.sort_hand, colour, symbol="sort")

    def stamps(self) -> list[Stamp]:
        controls, canvas = self.controls, self.app.canvas
        hovered = controls.pointed.key if controls.pointed else ""
        carried = controls.carried.item.key if controls.carried else ""
        stamps = self.view.stamps(hovered, carried, controls.preview.items) + self.widget_stamps()
        if self.app.scene is self:
            stamps += [focus.ring(canvas, box, _RING, 4) for box in self.mode.ringed()]
            stamps += controls.stamps() + self.mode.stamps() + self.view.effects.stamps(canvas)
        return stamps

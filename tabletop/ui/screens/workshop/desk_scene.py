"""What the gallery and its editors share: following the files, undo and redo, and a form."""

from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from tabletop.content.faults import Trail
from tabletop.content.values import replaced
from tabletop.content.varied import as_published
from tabletop.core.geometry import Box, Point
from tabletop.ui.requests import OpenFaults, OpenTrial
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.live import LiveVersion
from tabletop.ui.shared.form import Form
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.keyboard import is_command
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, button_width, heading, label
from tabletop.workshop import art
from tabletop.workshop.editing.forms import Input, words_for


class DeskScene(Scene):
    def __init__(self, app: Host, desk: Desk) -> None:
        super().__init__(app)
        self.desk = desk
        self.form = Form(self, self)
        self.pointed = ""  # the key of the widget under the pointer

    @property
    def live(self) -> LiveVersion:
        return self.desk.live

    @property
    def widgets(self) -> list[Widget]:
        with self.live.terms.in_use():
            return super().widgets

    def update(self, seconds: float) -> None:
        self.form.update(seconds)
        if self.desk.update():
            self.on_reloaded()

    def on_reloaded(self) -> None:
        """Another program has saved, or a step was undone or redone."""
        self.refresh()

    def on_closed(self) -> None:
        self.form.finish()

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        widget = self.widget_at(point)
        if (key := widget.key if widget else "") != self.pointed:
            has_help = self.form.about.get(key) or self.form.about.get(self.pointed)
            self.pointed = key
            if has_help:
                self.refresh()

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        self.form.update(0)

    def on_key(self, key: int, modifiers: int) -> None:
        if is_command(modifiers) and key in (pygame.K_z, pygame.K_y):
            is_redo = key == pygame.K_y or modifiers & pygame.KMOD_SHIFT
            self.redo() if is_redo else self.undo()
            return
        before = self.focus_key
        super().on_key(key, modifiers)
        if self.focus_key != before:
            self.form.update(0)
            self.refresh()

    def on_submit(self) -> None:
        self.form.finish()
        super().on_submit()

    def undo(self) -> None:
        self._step(self.desk.undo)

    def redo(self) -> None:
        self._step(self.desk.redo)

    def _step(self, step: Action) -> None:
        self.form.finish()
        self.form.complaint = ""
        step()
        self.on_reloaded()

    def is_sound(self) -> bool:
        """If it is not, its faults are shown."""
        if self.live.is_broken:
            self.app.open(OpenFaults(self.live.faults))
        return not self.live.is_broken

    def is_readable(self) -> bool:
        return self.live.content is not None or self.is_sound()

    def try_out(self, card: str | None = None) -> None:
        self.form.finish()
        if self.is_sound() and self.live.shown:
            self.app.open(OpenTrial(self.live.shown.edition, card))

    # For the form

    def form_trail(self) -> Trail:
        """From the content to the struct that the form is for."""
        return ()

    def may_type(self) -> bool:
        is_own = not self.live.is_original
        self.desk.with_own_version(self.refresh)
        return is_own

    def set_value(self, entry: Input, value: Any, run: object = None) -> None:
        self.desk.change(lambda content: replaced(content, entry.trail, value), run)

    def words_for(self, entry: Input) -> Sequence[Any]:
        if entry.kind == "art":
            return art.pictures_in(self.live.folder)
        return words_for(self.desk.game, as_published(self.desk.content), self.form_trail(), entry)

    # Parts of the screen

    def top_bar(self, title: str, area: Box, uses: Sequence[Entry]) -> tuple[list[Widget], Box]:
        """The last of the uses is the usual one. Also gives the room below."""
        (back, name), rest = heading("", area, self.on_back)
        room, history = name.box.inset(4), self.desk.history
        widgets: list[Widget] = []
        for use in reversed(uses):
            place, room = room.cut_right(button_width(use.text, True) + 4, 8)
            colour = theme.PAPER_SHADE if widgets else theme.ACCENT
            widgets.insert(
                0, button(use.key, use.text, place, use.action, colour, symbol=use.symbol)
            )
        room = room.cut_right(12)[1]
        for key, text, action in (
            ("redo", "Redo", self.redo if history.can_redo else None),
            ("undo", "Undo", self.undo if history.can_undo else None),
        ):
            place, room = room.cut_right(button_width(text, True) - 4, 8)
            widgets.insert(0, button(key, text, place, action, theme.GROUND_LIGHT, symbol=key))
        return [back, label(title, room, 30, theme.ON_GROUND, "title"), *widgets], rest

    def help_line(self, box: Box, usual: str) -> Iterator[Widget]:
        """On what the pointer or the keyboard is at. It must be built after the form."""
        key = self.focus_key if self.app.keyboard else self.pointed
        if self.form.complaint:
            yield label(self.form.complaint, box, 16, theme.DANGER, "bold")
        else:
            yield label(self.form.about.get(key) or usual, box, 16, theme.MUTED)

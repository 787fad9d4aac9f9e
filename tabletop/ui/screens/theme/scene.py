"""The form for a version's theme, beside what it looks like."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from tabletop.content.art_files import art_verdict
from tabletop.content.loading import Reading
from tabletop.content.pictures.waiting import PendingPictures, without_waiting
from tabletop.content.values import replaced
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.geometry import Box, Point
from tabletop.core.theme.parts import COVER
from tabletop.core.wording import say
from tabletop.ui.screens.theme.pages import TITLE, Pages
from tabletop.ui.screens.theme.preview import Preview
from tabletop.ui.shared.form import Form
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.keyboard import is_command
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Action, Widget, button, choices, heading, label, panel
from tabletop.workshop import art
from tabletop.workshop.changing import planned
from tabletop.workshop.editing.forms import Input
from tabletop.workshop.history import History
from tabletop.workshop.themes import theme_rewrite, with_value
from tabletop.workshop.watching import VersionWatcher

_TABS = {"box": "The box", "words": "Words", "colours": "Colours", "pictures": "Pictures"}
_SAVED = "Every change is saved at once. What you leave empty stays as in the original."


class ThemeScene(Scene):
    def __init__(self, app: Host, edition: Edition, history: History) -> None:
        super().__init__(app)
        self.edition, self._history = edition, history
        self.form = Form(self, self)
        self._tab, self._place, self._pointed, self._fault = "box", COVER.key, "", ""
        self._page, self._side = self.scroller(), self.scroller()
        self._dropped: list[tuple[str, Path, PendingPictures]] = []  # while they are being decoded
        self._preview = Preview(edition)
        self._watcher = VersionWatcher(edition.game, edition.folder)

    def update(self, seconds: float) -> None:
        self.form.update(seconds)
        if self._dropped and self._dropped[0][2].all_arrived():
            self._give_picture(*self._dropped.pop(0)[:2])
        if news := self._watcher.news():
            self._show(news.reading)

    def _read_again(self) -> None:
        self._watcher = VersionWatcher(self.edition.game, self.edition.folder)
        self._show(self._watcher.read())

    def _show(self, reading: Reading) -> None:
        """While a file is faulty, the form keeps what it showed."""
        self._fault = ""
        if reading.edition:
            self.edition, self._preview = reading.edition, Preview(reading.edition)
        else:
            place, message = reading.faults[0].place, reading.faults[0].message
            template = "{file}, line {line}: {message}."
            self._fault = say(template, file=place.file.name, line=place.line, message=message)
        self.refresh()

    # For the form

    def may_type(self) -> bool:
        return True

    def set_value(self, entry: Input, value: Any, run: object = None) -> None:
        folder = self.edition.folder
        if entry.trail == TITLE:
            edit = partial(replaced, trail=TITLE, value=value)
            planned(self.edition.game, folder, edit).make(self._history, run=run)
        else:
            rewrites = theme_rewrite(folder, partial(with_value, trail=entry.trail, value=value))
            self._history.do(rewrites, run)
        self._read_again()

    def words_for(self, entry: Input) -> Sequence[str]:
        return art.pictures_in(self.edition.folder)

    # Input

    def on_drop(self, file: Path) -> bool:
        if art.is_picture(file):
            self.form.finish()
            self._tab = "pictures"
            self._give_picture(self._place, file)
        return art.is_picture(file)

    def _give_picture(self, place: str, file: Path) -> None:
        with without_waiting() as pending:
            verdict = art_verdict(file)
        if pending:
            self._dropped.append((place, file, pending))
            return
        if verdict.fault:
            raise TabletopError(say("{file} {fault}.", file=file.name, fault=verdict.fault))
        folder = self.edition.folder
        name, picture = art.copied_in(folder, file)
        edit = partial(with_value, trail=("pictures", place), value=name)
        self._history.do_with_picture(picture, partial(theme_rewrite, folder, edit))
        self._read_again()

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        widget = self.widget_at(point)
        if (key := widget.key if widget else "") != self._pointed:
            self._pointed = key
            self.refresh()

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        self.form.update(0)

    def on_key(self, key: int, modifiers: int) -> None:
        if is_command(modifiers) and key in (pygame.K_z, pygame.K_y):
            is_redo = key == pygame.K_y or modifiers & pygame.KMOD_SHIFT
            self._step(self._history.redo if is_redo else self._history.undo)
            return
        if key == pygame.K_TAB:  # a word that is written brings the field for its plural
            self.form.finish()
        super().on_key(key, modifiers)
        self.form.update(0)

    def on_submit(self) -> None:
        self.form.finish()
        super().on_submit()

    def on_closed(self) -> None:
        self.form.finish()

    def _step(self, step: Action) -> None:
        self.form.finish()
        self.form.complaint = ""
        step()
        self._read_again()

    def _open_tab(self, tab: str) -> None:
        self.form.finish()
        self._tab, self._page.offset, self.form.complaint = tab, 0, ""

    def _choose_place(self, place: str) -> None:
        self._place = place

    # The screen

    def build(self, area: Box) -> Iterator[Widget]:
        (back, name), rest = heading("", area, self.on_back)
        steps, title = name.box.inset(4).cut_right(232, 12)
        yield back
        text = say("The theme of {version}", version=self.edition.version)
        yield label(text, title, 30, theme.ON_GROUND, "title")
        yield from self._undo_and_redo(steps)
        side, main = rest.cut_right(min(rest.w * 0.42, rest.h * 0.86), 20)
        tabs, page = main.cut_top(theme.CONTROL, 14)
        yield from choices("tab", list(_TABS.items()), self._tab, tabs, self._open_tab)
        yield panel(page)
        foot, viewport = page.inset(24, 12).cut_bottom(40, 6)
        viewport = viewport._replace(w=viewport.w + 20)
        column = Column(viewport.cut_right(BAR - 12)[1].moved(0, 8))
        yield from self._page.wrap("form", self._fields(column), viewport)
        if complaint := self.form.complaint or self._fault:
            yield label(complaint, foot, 16, theme.DANGER, "bold")
        else:
            key = self.focus_key if self.app.keyboard else self._pointed
            yield label(self.form.about.get(key) or _SAVED, foot, 16, theme.MUTED)
        shown = self._preview.widgets(Column(side, self.app.settings.text_size))
        yield from self._side.wrap("preview", shown, side._replace(w=side.w + 20))

    def _undo_and_redo(self, box: Box) -> Iterator[Widget]:
        history = self._history
        steps = (
            ("undo", "Undo", history.undo, history.can_undo),
            ("redo", "Redo", history.redo, history.can_redo),
        )
        for (key, text, step, can), place in zip(steps, box.columns(2, 8), strict=True):
            action = partial(self._step, step) if can else None
            yield button(key, text, place, action, theme.GROUND_LIGHT, symbol=key)

    def _fields(self, column: Column) -> Iterator[Widget]:
        pages = Pages(self.form, self.edition)
        if self._tab == "pictures":
            return pages.pictures(column, self._place, self._choose_place)
        return {"box": pages.box, "words": pages.words, "colours": pages.colours}[self._tab](column)

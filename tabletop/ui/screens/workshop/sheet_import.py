"""What a sheet would change, or why it cannot, before anything is written."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tabletop.content.faults import ContentError, Fault
from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import say
from tabletop.render.lettering import text_height
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import MOST_LISTED, WARNING, Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    button_width,
    drawn,
    icon,
    label,
    local,
    panel,
    primary,
)
from tabletop.workshop.sheets.importing import SheetImport, read_sheet
from tabletop.workshop.sheets.letters import DoubtfulLettersError, Spelling
from tabletop.workshop.writing import ChangedElsewhereError

_WIDTH = 760
_WHY_ASKED = (
    "This file is not Unicode, so it does not say which letters are meant. "
    "If none of these is right, save it as “CSV UTF-8” and read it again."
)


class SheetScene(Scene):
    overlay = True

    def __init__(self, app: Host, desk: Desk, file: Path, is_fresh: bool) -> None:
        """A fresh version was made for this sheet, so it has no later edits to lose."""
        super().__init__(app)
        self._desk, self._file, self._is_fresh = desk, file, is_fresh
        self._list = self.scroller()
        self._read()

    def _read(self, code_page: str | None = None) -> None:
        desk, self._code_page, self._list.offset = self._desk, code_page, 0
        self._sheet: SheetImport | None = None
        self._spellings: list[Spelling] = []
        self._faults: tuple[Fault, ...] = ()
        try:
            with desk.live.terms.in_use():
                sheet = read_sheet(desk.game, desk.live.folder, self._file, code_page)
            self._sheet = replace(sheet, is_older=False) if self._is_fresh else sheet
        except DoubtfulLettersError as error:
            self._spellings = error.spellings
        except ContentError as error:
            self._faults = error.faults
        self._notes = list(self._sheet.notes) if self._sheet else []
        self._changes = self._sheet.changes if self._sheet else []

    def _apply(self, sheet: SheetImport) -> None:
        try:
            self._desk.make(sheet.change, "a sheet was brought back" if sheet.warnings else "")
        except ChangedElsewhereError:
            self._is_fresh = False
            self._desk.live.read_again()
            self._read(self._code_page)
            self._notes.insert(0, "The version has just been saved elsewhere, so look again.")
        else:
            self.app.pop()

    def build(self, area: Box) -> Iterator[Widget]:
        measured = Column(Box(0, 0, _WIDTH - 56 - BAR, 0))
        list(self._lines(measured))
        frame = Box.around(area.centre, _WIDTH, min(measured.y + 212, area.h - 60))
        title, rest = frame.inset(28).cut_top(40)
        advice, rest = rest.cut_top(28, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 16)
        yield panel(frame)
        yield label(self._headline(), title, 26, face="title")
        unchanged = say("{file}. Nothing has been changed yet.", file=self._file.name)
        yield label(unchanged, advice, 17, theme.MUTED)
        yield from self._list.wrap("changes", self._lines(Column(rest.cut_right(BAR)[1])), rest)
        yield from self._buttons(bottom)

    def _headline(self) -> str:
        if self._spellings:
            return "Which of these did you type?"
        if self._faults:
            return say("This sheet has {faults}", faults=tally(self._faults))
        template = "This sheet {count:changes nothing|makes one change|makes # changes}"
        return say(template, count=len(self._changes))

    def _lines(self, column: Column) -> Iterator[Widget]:
        if self._spellings:
            yield column.text(_WHY_ASKED, gap=14)
        for spelling, box in zip(
            self._spellings, column.grid(len(self._spellings), 300, 56, 8), strict=True
        ):
            yield self._choice(spelling, box)
        yield from fault_list(self._faults, column)
        if self._sheet and self._sheet.warnings:
            warnings = [*self._sheet.warnings, "A checkpoint keeps the version as it is now."]
            yield from _warning(" ".join(warnings), column)
        for note in self._notes[:MOST_LISTED]:
            box = column.take(text_height(note, "text", 16, column.box.w - 24), 8)
            symbol, words = box.cut_left(16, 8)
            yield drawn(symbol, icon("info", Box(0, 2, 16, 16), WARNING))
            yield label(note, words, 16, WARNING, valign="top")
        column.take(6 * bool(self._notes))
        yield from column.bullets(self._changes, 17 * self.app.settings.text_size)

    def _choice(self, spelling: Spelling, box: Box) -> Widget:
        words, title = local(box).inset(14, 4).cut_top(28)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(local(box), theme.PAPER_SHADE, radius=12),
            Text(spelling.sample, words, 19, theme.INK, "bold", "left", min_size=14),
            Text(spelling.title, title, 14, theme.MUTED, "text", "left"),
        )
        page = spelling.code_page
        return Widget(box, picture, f"letters:{page}", partial(self._read, page))

    def _buttons(self, row: Box) -> Iterator[Widget]:
        if self._code_page:
            text = "Choose other letters"
            yield button("letters", text, row.cut_left(button_width(text))[0], self._read)
        key, text, action = "again", "Read it again", partial(self._read, self._code_page)
        if self._sheet and self._changes:
            key, text, action = "yes", "Make the changes", partial(self._apply, self._sheet)
        place, row = row.cut_right(button_width(text) + 12, theme.GAP)
        leave = "Cancel" if self._changes or self._spellings else "Close"
        yield button("no", leave, row.cut_right(120)[0], self.on_back)
        yield primary(key, text, place, action)


def _warning(text: str, column: Column) -> Iterator[Widget]:
    box = column.take(text_height(text, "bold", 18, column.box.w - 64) + 24, 14)
    symbol, words = box.inset(14, 12).cut_left(24, 12)
    tint = mix(theme.PAPER, theme.DANGER, 0.14)
    yield drawn(box, Rect(local(box).inset(1), tint, theme.DANGER, 2, 12))
    yield drawn(symbol, icon("warning", Box(0, 0, 24, 24), theme.DANGER))
    yield label(text, words, 18, face="bold", valign="top")

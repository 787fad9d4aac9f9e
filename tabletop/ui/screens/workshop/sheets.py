"""The gallery's Sheet button, and a spreadsheet that is dropped on it."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tabletop import paths
from tabletop.content.differences import in_own_words
from tabletop.content.faults import ContentError, Fault, Place
from tabletop.content.folders import portable_name
from tabletop.content.rule_sets import edition_of
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.wording import say
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.dropdown import Option
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label, panel, primary
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.writing import ChangedElsewhereError

_FORMATS = {".xlsx": "Save as a workbook (.xlsx)", ".csv": "Save as CSV"}
_OTHER_SUFFIXES = (".tsv", ".xls", ".xlsm", ".ods", ".numbers")  # the reader says what to do
_MOST_OFFERED = 3


def is_sheet(file: Path) -> bool:
    return file.suffix.lower() in (*_FORMATS, *_OTHER_SUFFIXES)


def sheet_options(app: Host, desk: Desk, edition: Edition) -> list[Option]:
    options = [
        Option(suffix[1:], text, partial(_export, app, edition, suffix), symbol="export")
        for suffix, text in _FORMATS.items()
    ]
    saved = [
        file
        for suffix in _FORMATS
        for file in itertools.takewhile(Path.exists, _files(edition, suffix))
    ]
    saved.sort(key=lambda file: -file.stat().st_mtime)
    for number, file in enumerate(saved[:_MOST_OFFERED]):
        text, take = say("Bring back {file}", file=file.name), partial(take_sheet, app, desk, file)
        options.append(Option(f"import:{number}", text, take, symbol="sheet"))
    advice = "You see what it changes before it does."
    return [*options, Option("drop", "Or drop any sheet on this window", None, advice)]


def _files(edition: Edition, suffix: str) -> Iterator[Path]:
    stem = portable_name(" - ".join(filter(None, (edition.game.listing.title, edition.version))))
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    return (paths.documents() / f"{each}{suffix}" for each in stems)


def _export(app: Host, edition: Edition, suffix: str) -> None:
    """Never over an earlier sheet, which may hold work that has not been brought back."""
    from tabletop.workshop.sheets.export import export_sheet

    file = next(each for each in _files(edition, suffix) if not each.exists())
    export_sheet(edition, file)
    text = say(
        "Change it and save it. Then choose Sheet again, or drop it here.\n\n{file}", file=str(file)
    )
    confirm(
        app, "The cards are in a sheet", text, "Open it", partial(show_in_system, file), "Close"
    )


def take_sheet(app: Host, desk: Desk, file: Path) -> None:
    desk.with_own_version(lambda: app.push(SheetScene(app, desk, file)))


class SheetScene(Scene):
    """What a sheet would change, or why it cannot."""

    overlay = True

    def __init__(self, app: Host, desk: Desk, file: Path) -> None:
        super().__init__(app)
        self._desk, self._file = desk, file
        self._list = self.scroller()
        self._read()

    def _read(self) -> None:
        from tabletop.workshop.sheets.importing import read_sheet

        desk = self._desk
        self._old = self._new = desk.content
        self._faults: tuple[Fault, ...] = ()
        self._notes: list[str] = []
        try:
            sheet = read_sheet(edition_of(desk.game, self._old, desk.live.folder), self._file)
        except ContentError as error:
            # Each names its row and column, which are no place in a line of text.
            self._faults = tuple(replace(it, place=Place(it.place.file)) for it in error.faults)
        else:
            self._change, self._new = sheet.change, sheet.change.new
            self._notes = sheet.notes
        edits = changes_in_words(desk.game, self._old, self._new)
        self._changes = [in_own_words(each, desk.live.worded) for each in edits]

    def _apply(self) -> None:
        try:
            self._desk.make(self._change, self._file.name)
        except ChangedElsewhereError:
            self._desk.live.read_again()
            self._read()
            self._notes.insert(0, "The version has just been saved elsewhere, so look again.")
        else:
            self.app.pop()

    def _lines(self, column: Column) -> Iterator[Widget]:
        yield from fault_list(self._faults, column)
        yield from column.bullets(self._changes, 17 * self.app.settings.text_size)
        for note in self._notes:
            yield column.text(note, 15, theme.MUTED)

    def build(self, area: Box) -> Iterator[Widget]:
        measured = Column(Box(0, 0, 760 - 56 - BAR, 0))
        list(self._lines(measured))
        frame = Box.around(area.centre, 760, min(measured.y + 212, area.h - 60))
        title, rest = frame.inset(28).cut_top(40)
        advice, rest = rest.cut_top(28, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 16)
        headline = say(
            "This sheet {count:changes nothing|makes one change|makes # changes}",
            count=len(self._changes),
        )
        if self._faults:
            headline = say("This sheet has {faults}", faults=tally(self._faults))
        yield panel(frame)
        yield label(headline, title, 26, face="title")
        yield label(
            say("{file}. Nothing has been changed yet.", file=self._file.name),
            advice,
            17,
            theme.MUTED,
        )
        yield from self._list.wrap("changes", self._lines(Column(rest.cut_right(BAR)[1])), rest)
        key, text, action = (
            ("yes", "Make the changes", self._apply)
            if self._changes
            else ("again", "Read it again", self._read)
        )
        place, bottom = bottom.cut_right(button_width(text) + 12, theme.GAP)
        yield button(
            "no", "Cancel" if self._changes else "Close", bottom.cut_right(120)[0], self.on_back
        )
        yield primary(key, text, place, action)

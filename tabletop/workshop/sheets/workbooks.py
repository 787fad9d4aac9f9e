"""The tabs of an .xlsx, .ods or .xls workbook, with each cell as the spreadsheet shows it."""

import datetime
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.content import watched
from tabletop.content.faults import Fault, Place, refusal, shortened
from tabletop.content.source import LINE_BREAK
from tabletop.workshop.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    Beside,
    ConstantFormula,
    Tab,
    Unreadable,
    column_letters,
    error_cell,
    unworked_formula,
)
from tabletop.workshop.sheets.markup import Formula, Markup, markup_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_MEMORY, MAX_SECONDS = 400_000_000, 20

_DAMAGED = "this is not a workbook that can be read; open it, and save it as .xlsx, .ods or .csv"
_TOO_LARGE = (
    "the workbook is too large to read; it may be damaged, or have a stray cell far from the rest. "
    "Copy the cards into a new one"
)


def is_workbook(data: bytes) -> bool:
    """By what it holds, since programs give text files the ending .xls too."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def tabs_of(file: Path, data: bytes) -> list[Tab]:
    """In another process: calamine takes room for every cell up to the farthest, and may abort."""
    process = watched.Watched(_tabs_or_fault)
    try:
        found = process.call(file, data, seconds=MAX_SECONDS, memory=MAX_MEMORY)
    except watched.NotStartedError as error:
        found = f"cannot be read, as the reading process did not start ({error})"
    except watched.CrashedError:
        found = _DAMAGED
    except watched.StoppedError:
        found = _TOO_LARGE
    finally:
        process.stop()
    if isinstance(found, str):
        raise refusal(Place(file), found)
    return found


def _tabs_or_fault(file: Path, data: bytes) -> list[Tab] | str:
    from python_calamine import CalamineError, PasswordError

    try:
        return _tabs(file, data)
    except PasswordError:
        return "the workbook is locked with a password; save a copy without one"
    except CalamineError as error:
        return _TOO_LARGE if "limit exceeded" in str(error) else _DAMAGED


def _tabs(file: Path, data: bytes) -> list[Tab]:
    from python_calamine import (
        CalamineWorkbook,
        MergedCellsNotSupported,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
    shown = [it.name for it in sheets if it.visible == SheetVisibleEnum.Visible]
    markups, tabs = markup_of(data, shown), []
    for title in (it.name for it in sheets):
        if title not in shown:
            tabs.append(Tab(title, [], is_hidden=True))
            continue
        try:
            sheet = book.get_sheet_by_name(title, load_merged_cells=True)
            markups[title].merged = sheet.merged_cell_ranges
        except MergedCellsNotSupported:  # an .ods file, whose markup has them
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        tabs.append(Tab(title, _rows(sheet, markups[title]), cut_short=_past_limits(file, sheet)))
    return tabs


def _past_limits(file: Path, sheet: "CalamineSheet") -> Fault | None:
    row, column = sheet.end or (0, 0)
    if row < MAX_ROWS and column < MAX_COLUMNS:
        return None
    message = (
        f"the tab “{sheet.name}” reaches to {column_letters(column + 1)}{row + 1}, over the limit "
        f"of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns; delete what lies so far out"
    )
    return Fault(Place(file), message)


def _rows(sheet: "CalamineSheet", markup: Markup) -> list[list[str]]:
    values = sheet.to_python(skip_empty_area=False, nrows=MAX_ROWS, preserve_errors=True)
    rows = [[_text(value) for value in row[:MAX_COLUMNS]] for row in values]
    for (row, column), formula in markup.formulas.items():
        if row < MAX_ROWS and column < MAX_COLUMNS:
            cells = _reaching(rows, row, column)
            cells[column] = _result(cells[column], formula)
    for (top, left), (bottom, right) in markup.merged:
        if top < len(rows) and left < len(rows[top]) and (value := rows[top][left]):
            right = min(right, MAX_COLUMNS - 1)
            beside = value if isinstance(value, Unreadable) else Beside(value)
            for row in range(top, min(bottom + 1, len(rows))):
                _reaching(rows, row, right)[left : right + 1] = [value, *[beside] * (right - left)]
    return rows


def _reaching(rows: list[list[str]], row: int, column: int) -> list[str]:
    """That row, once it is there and has that column."""
    rows += ([] for _ in range(row + 1 - len(rows)))
    rows[row] += [""] * (column + 1 - len(rows[row]))
    return rows[row]


def _result(text: str, formula: Formula) -> str:
    if formula.typed and not re.search("[A-Za-z]", formula.typed):
        result = ConstantFormula(text if formula.has_result else formula.typed)
        result.typed = formula.typed
        return result
    return text if formula.has_result else unworked_formula(shortened(formula.typed) or "here")


def _text(value: object) -> str:
    if isinstance(value, str):
        return LINE_BREAK.sub("\n", value).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}"  # all the digits that a spreadsheet shows
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable(
            "the spreadsheet has turned this into a date; format the cell as text and type it again"
        )
    return error_cell(value.value)  # type: ignore[attr-defined]

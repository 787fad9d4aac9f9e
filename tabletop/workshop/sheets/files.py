"""Rows of cells in .csv and .xlsx files. Text stays text both ways."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from tabletop.content.decoding import decoded
from tabletop.content.faults import Place, refusal
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.files import cause, write_whole

SUFFIXES = (".csv", ".xlsx")
MAX_SHEET_BYTES = 20_000_000  # also when unpacked
MAX_ROWS, MAX_COLUMNS = 20_000, 200

Row = Sequence[str | int]

# What a spreadsheet program would take for a formula, a number, a date or a switch.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_MISREAD = re.compile(
    r"'*(?:[=+\-@\t\r].*|true|false"
    r"|[\s.,:/%$€£()]*\d[\d\s.,:/%$€£()e+-]*(?:[ap]m?)?"
    rf"|(?:\d+[ ./-]*)?{_MONTH}[ ./-]*\d+(?:[ ,/-]+\d+)?|\d+[ ./-]*{_MONTH})",
    re.IGNORECASE | re.DOTALL,
)
_WIDEST_COLUMN = 48


class Unreadable(str):
    """A cell whose value is lost. Its text says why, and what to do."""


class Sum(str):
    """The result of a formula that refers to nothing, such as =1+1."""

    typed: str  # in a column of text, this is what was meant


def write_rows(file: Path, rows: Sequence[Row]) -> None:
    if file.suffix.lower() not in SUFFIXES:
        raise UsageError(f"{file}: name a file that ends in .csv or .xlsx")
    write_whole(file, _csv(rows) if file.suffix.lower() == ".csv" else _workbook(rows))


def _csv(rows: Sequence[Row]) -> bytes:
    """A CSV file has no types, so an apostrophe marks text that would be misread."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _MISREAD.fullmatch(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def _workbook(rows: Sequence[Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        is_text = not any(isinstance(value, int) for value in cells)
        for row, value in enumerate(cells, 1):
            cell = sheet.cell(row, column, None if value == "" else value)
            if value != "" and isinstance(value, str):
                cell.data_type = "s"
            cell.number_format = "@" if is_text else "General"
        top = sheet.cell(1, column)
        top.font = Font(bold=True)
        size = sheet.column_dimensions[column_letters(column)]
        size.width = min(max(len(str(value)) for value in cells) + 3, _WIDEST_COLUMN)
        size.number_format = top.number_format  # for the rows that a designer adds
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def column_letters(column: int) -> str:
    """As a spreadsheet heads it. The first column is 1."""
    rest, last = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)


def readings(file: Path) -> Iterator[list[list[str]]]:
    """Each table that the file may hold: one for each worksheet, or for each separator."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_SHEET_BYTES + 1)
    except OSError as error:
        raise TabletopError(f"{file}: cannot be read: {cause(error)}") from error
    if len(data) > MAX_SHEET_BYTES:
        raise refusal(Place(file), f"the file is over the limit of {MAX_SHEET_BYTES:,} bytes")
    if data.startswith((b"PK", b"\xd0\xcf\x11\xe0")):
        yield from _worksheets(file, data)
        return
    text = decoded(file, data).text.rstrip("\x1a")
    for separator in ",;\t":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            yield _limited(file, ([_unguarded(cell) for cell in row] for row in reader))
        except csv.Error as error:
            message = "this line cannot be read; look for a quote that is never closed"
            raise refusal(Place(file, reader.line_num), message) from error


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    if formula := re.fullmatch('="([^"]*)"', cell):  # the other way to keep 007 in Excel
        return formula[1]
    return cell[1:] if cell.startswith("'") and _MISREAD.fullmatch(cell[1:]) else cell


def _limited(file: Path, rows: Iterator[list[str]]) -> list[list[str]]:
    table = [row[:MAX_COLUMNS] for row in islice(rows, MAX_ROWS + 1)]
    if len(table) > MAX_ROWS and any(table[-1]):
        raise refusal(Place(file), f"the sheet is over the limit of {MAX_ROWS:,} rows")
    return table


def _worksheets(file: Path, data: bytes) -> list[list[list[str]]]:
    from openpyxl import load_workbook

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_SHEET_BYTES:
            raise refusal(Place(file), f"it unpacks to over the limit of {MAX_SHEET_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # of features that it would not save again
            books = [load_workbook(io.BytesIO(data), True, data_only=it) for it in (True, False)]
            return [
                _limited(file, map(_cells, *(_rows_of(sheet) for sheet in pair)))
                for pair in zip(*(book.worksheets for book in books), strict=True)
            ]
    except TabletopError:
        raise
    except Exception as error:  # openpyxl lets every error of zip and XML through
        message = "this is not a workbook that can be read; save it as .xlsx or .csv"
        raise refusal(Place(file), message) from error


def _rows_of(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs state a wrong size
    return sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)


def _cells(values: Sequence[Any], typed: Sequence[Any]) -> list[str]:
    return list(map(_text, values, typed))


def _text(value: Any, typed: Any) -> str:
    is_formula = isinstance(typed, str) and typed.startswith("=") and typed != value
    if is_formula and value is None:
        return str(typed)
    if is_formula and not re.search("[A-Za-z]", typed):
        result = Sum(_text(value, value))
        result.typed = typed
        return result
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable(
            "the spreadsheet has turned this into a date; format the cell as text and type it again"
        )
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()

"""Rows of cells in .csv and .tsv files. Text stays text both ways."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.content.faults import Fault, Place, shortened
from tabletop.content.source import END_OF_FILE, LINE_BREAK
from tabletop.workshop.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    Tab,
    error_cell,
    unworked_formula,
)

if TYPE_CHECKING:
    from _csv import Reader

_TOO_LARGE = f"the sheet is over the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns"
_LONG_CELL = "a cell is too long to read; shorten it, or close its quotation mark"
_OPEN_QUOTE = (
    "a quotation mark opens a cell, and does not close at the very end of it; "
    "put the closing one there, or delete the first"
)
# A text file has an error as the spreadsheet showed it, in its user's language.
_ERROR = (
    r"#(?:N/[ABD]|NV|DIV/0!|NAME\?|NOM\?|NOME\?|NAAM\?|¿NOMBRE\?|ИМЯ\?|Н/Д|ДЕЛ/0!|¡DIV/0!"
    r"|¡?(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|VALORE?|RIF|ЗНАЧ|ССЫЛКА)!)"
    r"|Err:5\d\d"
)
_REFERRING_FORMULA = re.compile(r"=.*\b[A-Z]{1,2}\$?\d.*")
# What a spreadsheet program would take for a formula, a number, a date, a switch or an error.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_MISREAD = re.compile(
    rf"'*(?:[=+\-@\t\r].*|true|false|{_ERROR}"
    r"|[\s.,:/%$€£()]*\d[\d\s.,:/%$€£()e+-]*(?:[ap]m?)?"
    rf"|(?:\d+[ ./-]*)?{_MONTH}[ ./-]*\d+(?:[ ,/-]+\d+)?|\d+[ ./-]*{_MONTH})",
    re.IGNORECASE | re.DOTALL,
)


def as_csv(rows: Sequence[Sequence[str | int]]) -> bytes:
    """A CSV file has no types, so an apostrophe marks text that would be misread."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _MISREAD.fullmatch(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def readings(file: Path, text: str) -> list[Tab]:
    """One for each separator that it has. Only the header can tell which is meant."""
    text = LINE_BREAK.sub("\n", text.rstrip(END_OF_FILE))
    separators = [it for it in ",;\t" if it in text] or [","]
    return [_reading(file, text, separator) for separator in separators]


def _reading(file: Path, text: str, separator: str) -> Tab:
    has_quoting = separator != "\t" or _quotes_its_cells(text)
    reader = _reader(text, separator, has_quoting)
    rows: list[list[str]] = []
    line, fault = 1, ""
    try:
        for row in reader:
            is_past = len(rows) >= MAX_ROWS
            if "".join(row if is_past else row[MAX_COLUMNS:]).strip():
                fault = _TOO_LARGE
                break
            if not is_past:
                rows.append([_meant(cell.strip()) for cell in row[:MAX_COLUMNS]])
            line = reader.line_num + 1
    except csv.Error as error:
        fault = _LONG_CELL if "limit" in str(error) else _OPEN_QUOTE
    cut_short = Fault(Place(file, line), f"line {line}: {fault}") if fault else None
    return Tab("", rows, cut_short=cut_short)


def _reader(text: str, separator: str, has_quoting: bool) -> "Reader":
    """Unless it is strict, it drops stray quotation marks, and an open one takes all the rest."""
    return csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if has_quoting else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )


def _quotes_its_cells(text: str) -> bool:
    """Excel's tab-separated text does, where it must. Google Sheets' has each cell as typed."""
    typed = set(re.split("[\t\n]", text))
    if '"name"' in map(str.lower, typed):
        return True
    try:
        cells = {cell for row in _reader(text, "\t", has_quoting=True) for cell in row}
    except csv.Error:
        return False
    is_any_bare = any('"' in cell and cell in typed for cell in cells)
    plain = (cell for cell in cells if not re.search('[\t\n",;]|^ | $|^$', cell))
    return not is_any_bare and not any(f'"{cell}"' in typed for cell in plain)


def _meant(cell: str) -> str:
    if not cell.startswith(("=", "'", "#", "Err")):
        return cell
    if formula := re.fullmatch('="([^"]*)"', cell):  # the other way to keep 007 in Excel
        return formula[1]
    if re.fullmatch(_ERROR, cell):
        return error_cell(cell)
    if _REFERRING_FORMULA.fullmatch(cell):
        return unworked_formula(shortened(cell))
    return cell[1:] if cell.startswith("'") and _MISREAD.fullmatch(cell[1:]) else cell

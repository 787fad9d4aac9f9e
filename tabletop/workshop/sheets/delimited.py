"""Rows of cells in .csv and .tsv files. Text stays text both ways."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tabletop.content.faults import Fault, Place, shortened
from tabletop.workshop.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    Tab,
    error_cell,
    unworked_formula,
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
    """One for each separator. Only the header can tell which is meant."""
    text = re.sub("\r*\n|\r", "\n", text.rstrip("\x1a"))
    return [_reading(file, text, separator) for separator in ",;\t"]


def _reading(file: Path, text: str, separator: str) -> Tab:
    has_quoting = separator != "\t" or _quotes_its_cells(text)
    rows: list[list[str]] = []
    row: list[str] = []
    for found in _cells(text, separator, has_quoting):
        is_bare = found["quoted"] is None
        cell = found["cell"].strip() if is_bare else found["quoted"].replace('""', '"').strip()
        fault = ""
        if has_quoting and is_bare and cell.startswith('"') and cell.count('"') % 2:
            fault = (
                f"the quotation mark in {shortened(cell)} does not close at the end of its cell; "
                "add the closing one, or delete this one"
            )
        elif cell and (len(rows) >= MAX_ROWS or len(row) >= MAX_COLUMNS):
            fault = f"the sheet is over the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns"
        if fault:
            line = text.count("\n", 0, found.start()) + 1
            place = Place(file, line, found.start() - text.rfind("\n", 0, found.start()))
            return Tab("", rows, cut_short=Fault(place, f"line {line}: {fault}"))
        if len(row) < MAX_COLUMNS:
            row.append(_meant(cell))
        if found["end"] != separator:
            if len(rows) < MAX_ROWS:
                rows.append(row)
            row = []
    return Tab("", rows)


def _cells(text: str, separator: str, has_quoting: bool) -> Iterator[re.Match[str]]:
    """The csv module either drops the marks of `"Go" she said`, or refuses `"Go" ,` too."""
    quoted = ' *+"(?P<quoted>(?:[^"]++|"")*+)" *+' + ("" if has_quoting else "(?!)")
    return re.finditer(rf"(?P<cell>{quoted}|[^{separator}\n]*+)(?P<end>[{separator}\n]|\Z)", text)


def _quotes_its_cells(text: str) -> bool:
    """Excel's tab-separated text does, where it must. Google Sheets' has each cell as typed."""
    if re.search(r'(?im)(^|\t)"name"(\t|$)', text):
        return True
    return all(
        '"' not in found["cell"]
        if found["quoted"] is None
        else re.search('[\t\n",;]|^ | $|^$', found["quoted"])
        for found in _cells(text, "\t", has_quoting=True)
    )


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

"""Writing rows as a .csv or .xlsx file, and never over a designer's work."""

import contextlib
import hashlib
import io
import itertools
import os
import re
from collections.abc import Sequence
from pathlib import Path

from tabletop import paths
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.files import write_whole
from tabletop.workshop.sheets.cells import column_letters
from tabletop.workshop.sheets.delimited import as_csv
from tabletop.workshop.writing import Rewrite, bytes_in, carry_out

Rows = Sequence[Sequence[str | int]]
_WIDEST_COLUMN = 48
_LONGEST_STEM = 200  # in bytes; a whole name may have 255


class SheetFile:
    """What is there already is kept under another name, unless it is as Tabletop wrote it."""

    def __init__(self, file: Path, rows: Rows) -> None:
        if file.suffix.lower() not in (".csv", ".xlsx"):
            raise UsageError(f"{file}: name a file that ends in .csv or .xlsx")
        self._data = as_csv(rows) if file.suffix.lower() == ".csv" else _as_workbook(rows)
        before = bytes_in(file)
        self._rewrites = [Rewrite(file, before, self._data)]
        self.kept_as: Path | None = None
        if before and before != self._data and not _mark(before).exists():
            names = itertools.chain(["edited"], (f"edited {n}" for n in itertools.count(2)))
            stem = file.stem.encode(errors="replace")[:_LONGEST_STEM].decode(errors="ignore")
            others = (file.with_stem(f"{stem} ({name})") for name in names)
            self.kept_as = next(other for other in others if not os.path.lexists(other))
            self._rewrites.insert(0, Rewrite(self.kept_as, None, before))

    def write(self) -> None:
        carry_out(self._rewrites)
        with contextlib.suppress(TabletopError):  # without its mark, the file is only kept as well
            write_whole(_mark(self._data), b"")


def _mark(data: bytes) -> Path:
    return paths.cache() / "sheets" / hashlib.sha256(data).hexdigest()


def _as_workbook(rows: Rows) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        is_text = not any(isinstance(value, int) for value in cells)
        for row, value in enumerate(cells, 1):
            cell = sheet.cell(row, column)
            if isinstance(value, int):
                cell.value = value
            elif value:
                # In a workbook, _x000D_ stands for the character with that number.
                cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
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

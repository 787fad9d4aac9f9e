"""What a file holds, whatever its format: tabs of rows of text."""

from dataclasses import dataclass

from tabletop.content.faults import Fault

MAX_ROWS, MAX_COLUMNS = 20_000, 200


class Unreadable(str):
    """A cell whose value is lost. Its text says why, and what to do."""


class ConstantFormula(str):
    """The result of a formula that refers to nothing, such as =1+1."""

    typed: str  # in a column of text, this is what was meant


class Beside(str):
    """The value of the cell to the left, with which this one is merged."""


@dataclass(frozen=True)
class Tab:
    title: str  # empty for a text file
    rows: list[list[str]]
    is_hidden: bool = False
    cut_short: Fault | None = None  # why `rows` are not all of it


def error_cell(shown: str) -> Unreadable:
    return Unreadable(f"this cell shows the error {shown}; mend its formula, or type the value")


def unworked_formula(typed: str) -> Unreadable:
    return Unreadable(
        f"the formula {typed} has no saved result; "
        "open the sheet in a spreadsheet program, have it recalculate, and save it"
    )


def column_letters(column: int) -> str:
    """As a spreadsheet heads it. The first column is 1."""
    rest, last = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)

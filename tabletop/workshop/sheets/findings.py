"""What an import has to tell, each thing with its tab, row and column."""

from dataclasses import dataclass, field
from pathlib import Path

from tabletop.content.faults import ContentError, Fault, Place, in_order
from tabletop.core.wording import say
from tabletop.workshop.sheets.cells import column_letters

_MOST_NAMED = 12


@dataclass
class Findings:
    file: Path
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what was left out
    names_tabs: bool = False  # where the file has several
    strange_tabs: list[str] = field(default_factory=list)  # with none of the version's cards

    def place(self, tab: str, row: int, column: int) -> Place:
        """Its text is the cell's address in words, since a sheet has no lines to show."""
        address = f"row {row}, column {column_letters(column)}"
        return Place(self.file, row, column, _on_tab(tab) * self.names_tabs + address)

    def fail(self, place: Place, message: str) -> None:
        message = f"{place.text}: {message}" if place.text else message
        self.faults.append(Fault(Place(self.file, place.line, place.column), message))

    def raise_faults(self) -> None:
        advice = "the tab “{tab}” has none of this version's cards; if it holds no cards, hide it"
        causes = [
            Fault(Place(self.file), say(advice, tab=tab))
            for tab in self.strange_tabs
            if any(fault.message.startswith(_on_tab(tab)) for fault in self.faults)
        ]
        if self.faults:
            raise ContentError(in_order(causes + self.faults))


def first_of(names: list[str]) -> list[str]:
    more = len(names) - _MOST_NAMED
    return names[:_MOST_NAMED] + [f"{more:,} more"] * (more > 0)


def _on_tab(tab: str) -> str:
    return f"tab “{tab}”, "

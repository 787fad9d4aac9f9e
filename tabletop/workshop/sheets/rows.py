"""The rows of a tab that are cards, among its titles, headers, headings and totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Any, Literal

from tabletop.content.faults import Place, shortened
from tabletop.content.nodes import Scalar
from tabletop.content.values import card_lists
from tabletop.core.wording import say
from tabletop.workshop.sheets.cells import Beside, ConstantFormula, Tab, Unreadable, column_letters
from tabletop.workshop.sheets.columns import COUNT, LIST, NAME, Column
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.headers import Headers
from tabletop.workshop.sheets.totals import Sums, is_number, mentions_total, says_total

_UNFILLED = ("", "0", "FALSE")  # as formulas and tick boxes show them, below the last card
_FEWEST_LABELLED, _FEWEST_UNLABELLED = 2, 3  # rows in a sum; fewer add up too often by chance
_TOTAL_OR_CARD = "Delete a total's row, or give a card some words in a column headed flavour"


@dataclass(frozen=True, eq=False)
class Row:
    cells: dict[Column, Scalar]
    tab: str
    heading: str  # the last one above it

    @property
    def name(self) -> str:
        return " ".join(self.cells[NAME].text.split())

    def text(self, column: Column) -> str:
        return self.cells[column].text if column in self.cells else ""


def rows_of(tab: Tab, content: Any, findings: Findings) -> list[Row]:
    """The tab has a header."""
    return _TabReader(tab, content, findings).rows()


class _TabReader:
    def __init__(self, tab: Tab, content: Any, findings: Findings) -> None:
        self._tab, self._findings = tab, findings
        self._headers, self._lists = Headers(content), card_lists(content)
        self._homes = {card.name: key for key, cards in self._lists.items() for card in cards}
        self._names = self._homes.keys()
        texts = {" ".join(text.split()) for text in chain.from_iterable(tab.rows)}
        pairs = chain.from_iterable(map(pairwise, self._lists.values()))
        self._above_gone = {card.name for card, below in pairs if below.name not in texts}
        self._header: Sequence[str] = ()
        self._columns: dict[int, Column] = {}
        self._unheaded: set[int] = set()
        self._sums = Sums()

    def rows(self) -> list[Row]:
        top, heading = self._headers.found_in(self._tab).top, ""
        rows: list[Row] = []
        self._head(top)
        for index, texts in enumerate(self._tab.rows):
            if index == top or all(text in _UNFILLED for text in texts):
                continue
            row = Row(self._cells(index), self._tab.title, heading)
            if index < top:
                heading = self._above_header(row, texts) or heading
            elif self._is_header(texts):
                self._head(index)
            elif found := self._heading_in(row, texts):
                self._leave_out(index, "a heading", heading := found)
                self._sums.pass_heading()
            elif (kind := self._kind_of(row, index, rows[-1].name if rows else "")) == "total":
                self._leave_out(index, "a total", row.name)
                self._sums.pass_total()
            elif kind == "either":
                message = f"is “{shortened(row.name)}” a total or a card? {_TOTAL_OR_CARD}"
                self._findings.fail(row.cells[NAME].place, message)
            elif self._is_card(row, index):
                rows.append(row)
                self._sums.add(row.text(COUNT), row.text(LIST) or self._homes.get(row.name, ""))
        return rows

    def _place(self, index: int, at: int) -> Place:
        return self._findings.place(self._tab.title, index + 1, at + 1)

    def _head(self, index: int) -> None:
        self._header = self._tab.rows[index]
        place_of = partial(self._place, index)
        self._columns = self._headers.columns(self._header, place_of, self._findings)

    def _cells(self, index: int) -> dict[Column, Scalar]:
        texts, cells = self._tab.rows[index], {}
        for at, column in self._columns.items():
            text = texts[at] if at < len(texts) else ""
            if isinstance(text, ConstantFormula) and not column.is_number:
                text = text.typed
            cells[column] = Scalar(self._place(index, at), text, style='"')
        return cells

    def _above_header(self, row: Row, texts: Sequence[str]) -> str:
        """Gives a heading, if the row is one."""
        if row.name in self._names and len(_typed(texts)) > 1:
            message = "this card stands above the header; was the header sorted in with the cards?"
            self._findings.fail(row.cells[NAME].place, message)
        return _typed(texts)[0] if len(_typed(texts)) == 1 else ""

    def _is_header(self, texts: Sequence[str]) -> bool:
        """A tab may repeat its header, or hold one table below another."""
        if any(text in self._names or is_number(text) for text in texts):
            return False
        return texts == self._header or len(self._headers.keys_in(texts)) > 1

    def _heading_in(self, row: Row, texts: Sequence[str]) -> str:
        """A text alone in its row, where a card would have a count, or merged across the row."""
        typed = _typed(texts)
        if len(typed) != 1 or row.name in self._names or isinstance(typed[0], Unreadable):
            return ""
        has_room = COUNT in row.cells or any(isinstance(text, Beside) for text in texts)
        return typed[0] if (row.name and has_room) or row.text(LIST) else ""

    def _kind_of(self, row: Row, index: int, above: str) -> Literal["card", "total", "either"]:
        """A total has numbers alone, with both a label and a sum. One of the two is a doubt."""
        if row.name in self._names:
            return "card"
        is_label = partial(says_total, lists=self._lists)
        filled = [key for key in row.cells.keys() - {NAME, LIST} if row.text(key) not in _UNFILLED]
        values = _typed([row.text(key) for key in filled])
        if not all(is_number(it) or is_label(it) or isinstance(it, Unreadable) for it in values):
            return "card"
        summed = self._sums.rows_summed(row.text(COUNT))
        is_sum, has_word = summed >= _FEWEST_UNLABELLED, mentions_total(row.name)
        below = chain.from_iterable(self._tab.rows[index + 1 :])
        is_last_sum = is_sum and self._names.isdisjoint(below)
        if not row.name:
            return "total" if is_last_sum or any(map(is_label, self._tab.rows[index])) else "card"
        if is_label(row.name):
            return "total" if summed >= _FEWEST_LABELLED else "either"
        if not row.text(COUNT) or len(values) > (COUNT in filled):  # it has values, as a card does
            return "either" if is_last_sum or (has_word and is_sum) else "card"
        if has_word and is_sum and above not in self._above_gone:  # or it may be a renaming
            return "total"
        return "either" if has_word or is_sum else "card"

    def _leave_out(self, index: int, kind: str, label: str) -> None:
        where = f"Row {index + 1}" + f" of “{self._tab.title}”" * self._findings.names_tabs
        where += f", “{shortened(label)}”," if label else ""
        note = "{where} was taken for {kind}, and not for a card."
        self._findings.notes.append(say(note, where=where, kind=kind))

    def _is_card(self, row: Row, index: int) -> bool:
        self._check_unheaded(index)
        lost = [cell for cell in row.cells.values() if isinstance(cell.text, Unreadable)]
        for cell in lost:
            self._findings.fail(cell.place, cell.text)
        is_filled = any(row.text(column) not in _UNFILLED for column in row.cells.keys() - {LIST})
        if is_filled and not row.name:
            message = "this card has no name; type one, or clear the row"
            self._findings.fail(row.cells[NAME].place, message)
        return bool(row.name) and not lost

    def _check_unheaded(self, index: int) -> None:
        for at, text in enumerate(self._tab.rows[index]):
            has_header = at < len(self._header) and self._header[at]
            if not text or has_header or isinstance(text, Beside) or at in self._unheaded:
                continue
            self._unheaded.add(at)
            if at < min(self._columns):  # a margin, with row numbers or ticks
                note = "Column {letters} has no header, so it was left out."
                self._findings.notes.append(say(note, letters=column_letters(at + 1)))
            else:
                advice = "head its column with a key, or with notes"
                self._findings.fail(self._place(index, at), f"this cell has no header; {advice}")


def _typed(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if text and not isinstance(text, Beside)]

"""Rows to cards. A sheet with any fault changes nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.differences import differences
from tabletop.content.faults import ContentError, Fault, Place, Trail, in_order, refusal, shortened
from tabletop.content.nodes import Items, Node, Pairs, Scalar
from tabletop.content.reader import Reader
from tabletop.content.source import Source, read_source
from tabletop.content.spelling import inline
from tabletop.content.syntax import parse
from tabletop.content.values import card_lists, replaced, value_at
from tabletop.content.varied import varied_in
from tabletop.core.declared import type_of
from tabletop.core.game import Edition
from tabletop.core.wording import advice_on, folded, nearest, say
from tabletop.workshop.changing import Change, planned
from tabletop.workshop.sheets.columns import EFFECTS, LIST, Column, columns_of, entry_types
from tabletop.workshop.sheets.files import Sum, Unreadable, column_letters, readings

_NAME, _LIST = Column(("name",)), Column((LIST,))
_DECIMAL_COMMA = re.compile(r"([+−-]?\d+),(\d{1,2}|\d{4,})")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class SheetImport:
    """What a sheet would change."""

    change: Change
    changes: list[str]
    notes: list[str]  # on columns that were left out


@dataclass
class _Row:
    number: int
    cells: dict[Column, Scalar]
    key: str = ""  # of its list in cards.yaml
    base: int | None = None  # the card of that list which it stands for
    card: Any = None
    places: dict[Trail, Place] = field(default_factory=dict)


def read_sheet(edition: Edition, file: Path) -> SheetImport:
    """Cards keep their order in the YAML, and their values for the columns that are not there."""
    return _Import(edition, file).result()


class _Import:
    def __init__(self, edition: Edition, file: Path) -> None:
        self._edition, self._file = edition, file
        self._lists = card_lists(edition.content)
        self._faults: list[Fault] = []
        self._notes: list[str] = []
        self._known = _headers(columns_of(edition.content))

    def result(self) -> SheetImport:
        old = self._edition.content
        rows = list(self._rows())
        self._find_cards(rows)
        for row in rows:
            if row.key:
                self._read(row)
        if self._faults:
            raise ContentError(in_order(self._faults))
        ordered = {key: _in_old_order([it for it in rows if it.key == key]) for key in self._lists}
        lists = {key: tuple(row.card for row in its) for key, its in ordered.items()}
        new = structs.replace(old, cards=structs.replace(old.cards, **lists))
        for problem in self._edition.game.check(new):
            if not problem.warning:
                self._fail(self._place_of(problem.path, ordered), problem.message)
        if self._faults:
            raise ContentError(in_order(self._faults))
        change = planned(self._edition.game, self._edition.folder, partial(_with_cards, old, new))
        return SheetImport(change, differences(change.old, change.new), self._notes)

    def _fail(self, place: Place, message: str) -> None:
        where = f"row {place.line}, column {column_letters(place.column)}"
        self._faults.append(Fault(place._replace(file=self._file), f"{where}: {message}"))

    def _place_of(self, path: Trail, ordered: dict[str, list[_Row]]) -> Place:
        if len(path) < 3 or path[0] != "cards" or path[1] not in ordered:
            return self._header_place
        places = ordered[str(path[1])][int(path[2])].places
        return next(places[path[3:end]] for end in range(len(path), 2, -1) if path[3:end] in places)

    def _rows(self) -> Iterator[_Row]:
        table, top = self._table()
        columns = self._columns(table[top], top + 1)
        for number, texts in enumerate(table[top + 1 :], top + 2):
            line = " | ".join(texts).strip(" |")
            padded = [*texts, *[""] * (len(table[top]) - len(texts))]
            cells = {
                column: Scalar(
                    Place(self._file, number, at + 1, line), _meant(padded[at], column), style='"'
                )
                for at, column in columns.items()
            }
            is_header_again = all(self._known.get(_plain(it.text)) for it in cells.values())
            if not any(cell.text for cell in cells.values()) or is_header_again:
                continue
            if lost := [cell for cell in cells.values() if isinstance(cell.text, Unreadable)]:
                for cell in lost:
                    self._fail(cell.place, cell.text)
            elif not cells[_NAME].text:
                self._fail(cells[_NAME].place, "this card has no name; type one, or clear the row")
            else:
                yield _Row(number, cells)

    def _table(self) -> tuple[list[list[str]], int]:
        """The reading whose header names the most keys, and the header's index in it."""
        found = [
            (sum(_plain(cell) in self._known for cell in row), -index, table)
            for table in readings(self._file)
            for index, row in enumerate(table[:100])
            if any(self._known.get(_plain(cell)) == _NAME for cell in row)
        ]
        if not found:
            message = (
                "no row has the header name; head the columns with keys such as name and count"
            )
            raise refusal(Place(self._file), message)
        _, index, table = max(found, key=lambda each: each[:2])
        return table, -index

    def _columns(self, headers: list[str], number: int) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        present = {self._known.get(_plain(header)) for header in headers}
        missing = [text for text, column in self._known.items() if column not in present]
        for at, header in enumerate(headers):
            place, column = (
                Place(self._file, number, at + 1, header),
                self._known.get(_plain(header)),
            )
            if column == _NAME:
                self._header_place = place
            if column in columns.values():
                self._fail(place, f"{header} heads two columns; keep one")
            elif column:
                columns[at] = column
            elif header and (guess := nearest(_plain(header), missing)):
                advice = (
                    f"did you mean {self._known[guess].header}? If it holds notes, call it notes"
                )
                self._fail(place, f"{shortened(header)}: {advice}")
            elif header:
                note = "The column “{header}” is no key of a card, so it was left out."
                self._notes.append(say(note, header=shortened(header)))
        return columns

    def _find_cards(self, rows: list[_Row]) -> None:
        """By name. A new name in the place of one that has gone is that card, renamed."""
        known = {
            it.name: (key, at) for key, its in self._lists.items() for at, it in enumerate(its)
        }
        names = [" ".join(row.cells[_NAME].text.split()) for row in rows]
        gone, keys = set(known) - set(names), {folded(key): key for key in self._lists}
        after = next(iter(self._lists)), -1
        for row, name in zip(rows, names, strict=True):
            typed = row.cells[_LIST] if _LIST in row.cells and row.cells[_LIST].text else None
            row.key = keys.get(folded(typed.text), "") if typed else known.get(name, after)[0]
            if typed and not row.key:
                advice = advice_on(typed.text, self._lists)
                self._fail(typed.place, f"{shortened(typed.text)}: no such list; {advice}")
                continue
            cards, index = self._lists[row.key], after[1] + 1 if after[0] == row.key else 0
            if name in known:
                row.base = known[name][1] if known[name][0] == row.key else None
            elif index < len(cards) and cards[index].name in gone:
                row.base = index
                gone.remove(cards[index].name)
            after = row.key, index - 1 if row.base is None else row.base

    def _read(self, row: _Row) -> None:
        name = row.cells[_NAME].place
        old = inline(self._lists[row.key][row.base]) if row.base is not None else "{}"
        values = _unpacked(self._parsed(old, name))
        given = {column: cell for column, cell in row.cells.items() if column != _LIST}
        if effects := sorted((it for it in given if it.keys[0] == EFFECTS), key=lambda it: it.keys):
            lines = [node for column in effects for node in self._effects(given.pop(column))]
            values[EFFECTS] = Items(row.cells[effects[0]].place, lines) if lines else None
        for column, cell in given.items():
            *above, last = column.keys
            section = values
            for key in above:
                section = section.setdefault(key, {})
            section[last] = self._value(column, cell) if cell.text else None
        reader = Reader(Source(self._edition.folder / "cards.yaml", ("",)))
        kind = entry_types(self._edition.content)[row.key]
        row.card, row.places = reader.read(_packed(values, name), type_of(kind), ()), reader.places
        for fault in reader.faults:
            if not fault.warning:
                self._fail(fault.place, fault.message)

    def _value(self, column: Column, cell: Scalar) -> Node:
        if column.is_number and _THOUSANDS.fullmatch(cell.text):
            self._fail(cell.place, f"{cell.text} could be read in two ways; write a whole number")
        if column.is_number and (decimal := _DECIMAL_COMMA.fullmatch(cell.text)):
            return Scalar(cell.place, f"{decimal[1]}.{decimal[2]}", cell.style)
        return cell

    def _effects(self, cell: Scalar) -> list[Node]:
        """A cell holds an effect as the YAML does, with or without its braces, or several."""
        text = cell.text.strip()
        if not text.startswith(("[", "{", "- ")):
            text = ", ".join("{" + line + "}" for line in text.splitlines() if line.strip())
        try:
            node = self._parsed(text if text.startswith(("[", "- ")) else f"[{text}]", cell.place)
        except ContentError as error:
            self._fail(cell.place, f"{error.faults[0].message}; write it as do: move, distance: 2")
            return []
        return node.items if isinstance(node, Items) else [node]

    def _parsed(self, text: str, place: Place) -> Node:
        root, _, slips = parse(read_source(self._file, text.encode()))
        if slips or root is None:
            raise ContentError(slips)
        return _placed(root, place)


def _with_cards(old: Any, new: Any, written: Any) -> Any:
    """A number that the sheet leaves as it is keeps its rule sets."""
    for trail, varied in varied_in(written.cards, ("cards",)):
        cards, name = value_at(new, trail[:2]), value_at(old, trail[:3]).name
        for index in (at for at, card in enumerate(cards) if card.name == name):
            there = (*trail[:2], index, *trail[3:])
            if value_at(new, there) == varied.published:
                new = replaced(new, there, varied)
    return structs.replace(written, cards=new.cards)


def _meant(text: str, column: Column) -> str:
    return text.typed if isinstance(text, Sum) and not column.is_number else text


def _plain(header: str) -> str:
    return folded(header.replace(".", " ").replace(":", " "))


def _headers(columns: list[Column]) -> dict[str, Column]:
    """Every spelling of a header. `health` stands for `stats.health` where nothing else could."""
    ends = [column.keys[-1] for column in columns]
    known = {_plain(str(it.keys[-1])): it for it in columns if ends.count(it.keys[-1]) == 1}
    known = {text: column for text, column in known.items() if column.keys[0] != EFFECTS}
    known |= {"deck": _LIST, LIST: _LIST, EFFECTS: Column((EFFECTS,))}
    return known | {_plain(column.header): column for column in columns}


def _placed(node: Node, place: Place) -> Node:
    if isinstance(node, Scalar):
        return Scalar(place, node.text, node.style)
    if isinstance(node, Items):
        return Items(place, [_placed(item, place) for item in node.items])
    return Pairs(place, [(_placed(key, place), _placed(it, place)) for key, it in node.pairs])


def _unpacked(node: Node) -> Any:
    if not isinstance(node, Pairs):
        return node
    return {key.text: _unpacked(value) for key, value in node.pairs if isinstance(key, Scalar)}


def _packed(values: dict[str, Any], place: Place) -> Pairs:
    """Without empty cells, or sections that hold only those."""
    pairs: list[tuple[Node, Node]] = []
    for key, value in values.items():
        node = _packed(value, place) if isinstance(value, dict) else value
        if node is not None and not (isinstance(node, Pairs) and not node.pairs):
            pairs.append((Scalar(node.place, key, '"'), node))
    return Pairs(place, pairs)


def _in_old_order(rows: list[_Row]) -> list[_Row]:
    """Sorting the sheet changes no seeded game. A new card follows the row above it."""
    ranks, rank = {}, -1
    for row in rows:
        rank = rank if row.base is None else row.base
        ranks[row.number] = rank
    return sorted(rows, key=lambda row: ranks[row.number])

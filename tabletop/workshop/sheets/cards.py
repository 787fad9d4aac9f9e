"""From a row to its card, which keeps its values for the columns that are not there."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.content.faults import ContentError, Place, Trail
from tabletop.content.nodes import Items, Node, Pairs, Scalar
from tabletop.content.reader import Reader
from tabletop.content.source import Source
from tabletop.content.spelling import inline, is_rest, keyed
from tabletop.content.values import card_type
from tabletop.core.declared import fields_of, type_of
from tabletop.core.effects.grammar import MAX_EFFECTS
from tabletop.workshop.sheets.cell_yaml import parsed
from tabletop.workshop.sheets.columns import COST, EFFECTS, LIST, NAME, RULE_SETS, Column
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.rows import Row
from tabletop.workshop.sheets.statements import Statements
from tabletop.workshop.sheets.totals import is_number

_DECIMAL_COMMA = re.compile(r"([+−-]?\d+),(\d{1,2}|\d{4,})")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NEARLY_WHOLE = re.compile(r"-?\d{1,9}\.(0{9}|9{9})\d*")  # what arithmetic in binary leaves


class ReadCard(NamedTuple):
    card: Any
    places: dict[Trail, Place]  # of its values


class CardReader:
    def __init__(self, folder: Path, content: Any, findings: Findings) -> None:
        self._source, self._findings = Source(folder / "cards.yaml", ("",)), findings
        self._content = content
        self._statements = Statements(content, findings)

    def read(self, row: Row, old: Any, key: str) -> ReadCard:
        """`old` is None for a new card. `key` is the list that it is now in."""
        place, kind, faults = (
            row.cells[NAME].place,
            card_type(self._content, key),
            len(self._findings.faults),
        )
        values = self._values(row, old, kind)
        card, places = self._typed(values, place, kind)
        stated = self._statements.in_cell(row)
        for column, statement in stated.items():
            _section_for(column, values)[column.keys[-1]] = statement
        as_stated, stated_places = self._typed(values, place, kind) if stated else (None, {})
        places = stated_places | places
        if len(self._findings.faults) == faults:
            varied = {column: column.find_in(as_stated)[1] for column in stated}
            card = self._statements.applied(row, old, card, varied)
        return ReadCard(card, places)

    def trial(self, key: str, row: Row, old: Any) -> Any:
        """The card that the row would make. None if it has a fault."""
        faults = len(self._findings.faults)
        card = self.read(row, old, key).card
        return card if len(self._findings.faults) == faults else None

    def _values(self, row: Row, old: Any, kind: Any) -> dict[Any, Any]:
        keys, findings = {field.encode_name for field in fields_of(kind)}, self._findings
        takes_any = any(map(is_rest, fields_of(kind)))
        kept = {key: it for key, it in keyed(old or {}).items() if key in keys or takes_any}
        values: dict[Any, Any] = _unpacked(parsed(inline(kept), row.cells[NAME].place))
        effects = {column: cell for column, cell in row.cells.items() if column.keys[0] == EFFECTS}
        if effects:
            values[EFFECTS] = _effects(effects, values.get(EFFECTS), findings)
        for column, cell in row.cells.items():
            if column not in (LIST, RULE_SETS) and column not in effects:
                section, key = _section_for(column, values), column.keys[-1]
                _check_letters(cell, section.get(key), findings)
                if column.is_list:
                    section[key] = _listed(column, cell, findings)
                else:
                    section[key] = _number(cell, findings) if column.is_number else cell
        return values

    def _typed(self, values: dict[str, Any], place: Place, kind: Any) -> ReadCard:
        reader = Reader(self._source, may_vary=True)
        card = reader.read(_packed(values, place), type_of(kind), ())
        for fault in reader.faults:
            if not fault.warning:
                self._findings.fail(fault.place, fault.message)
        return ReadCard(card, reader.places)


def _section_for(column: Column, values: dict[Any, Any]) -> dict[Any, Any]:
    for key in column.keys[:-1]:
        values = values.setdefault(key, {})
    return values


def _check_letters(cell: Scalar, old: object, findings: Findings) -> None:
    """A spreadsheet writes ? for each letter that the code page of a CSV file lacks."""
    if not isinstance(old, Scalar) or old.text == cell.text or len(old.text) != len(cell.text):
        return
    pairs = zip(old.text, cell.text, strict=True)
    if all(now == was or (now == "?" and not was.isascii()) for was, now in pairs):
        advice = "type it again, and save the sheet as CSV UTF-8 or as a workbook"
        findings.fail(cell.place, f"{old.text} became {cell.text} when it was saved; {advice}")


def _listed(column: Column, cell: Scalar, findings: Findings) -> Node | None:
    if column.keys == (COST,) and is_number(cell.text):
        advice = "head a column of numbers with price, or write do: pay, stat: gold, amount: 2"
        findings.fail(cell.place, f"cost holds steps; {advice}")
        return None
    if column.keys == (COST,):
        return Items(cell.place, _effects_in(cell, findings))
    try:
        return parsed(f"[{cell.text}]", cell.place) if cell.text.strip() else None
    except ContentError as error:
        findings.fail(cell.place, f"{error.faults[0].message}; put commas between the entries")
        return None


def _number(cell: Scalar, findings: Findings) -> Scalar:
    text = cell.text
    if _THOUSANDS.fullmatch(text):
        findings.fail(cell.place, f"{text} could be read in two ways; write a whole number")
    if decimal := _DECIMAL_COMMA.fullmatch(text):
        text = f"{decimal[1]}.{decimal[2]}"
    if _NEARLY_WHOLE.fullmatch(text):
        text = str(round(float(text)))
    return Scalar(cell.place, text, cell.style)


def _effects(cells: dict[Column, Scalar], old: Items | None, findings: Findings) -> Items | None:
    given = {
        int(column.keys[1]) if column.keys[1:] else 0: _effects_in(cell, findings)
        for column, cell in cells.items()
    }
    is_whole = Column((EFFECTS,)) in cells
    if is_whole and len(cells) > 1:
        message = "effects stands beside numbered columns of effects; keep one or the other"
        findings.fail(cells[Column((EFFECTS,))].place, message)
    place = next(iter(cells.values())).place
    effects = _merged(given, old.items if old and not is_whole else [])
    if _merged(given, effects) != effects:
        missing = next(index for index in range(MAX_EFFECTS) if index not in given) + 1
        advice = f"add a column headed effect {missing}, to say which of them stay"
        findings.fail(place, f"this would shift the card's effects that have no column; {advice}")
    return Items(place, effects) if effects else None


def _merged(given: dict[int, list[Node]], old: list[Node]) -> list[Node]:
    """A cell with several effects covers as many places."""
    effects: list[Node] = []
    for index in range(max(MAX_EFFECTS, len(old))):
        if index in given:
            effects += given[index]
        elif len(effects) <= index:
            effects += old[index : index + 1]
    return effects


def _effects_in(cell: Scalar, findings: Findings) -> list[Node]:
    """A cell holds an effect as the YAML does, with or without its braces, or several."""
    text = cell.text.strip()
    if not text:
        return []
    if not text.startswith(("[", "{", "- ")):
        text = ", ".join("{" + line + "}" for line in text.splitlines() if line.strip())
    try:
        node = parsed(text if text.startswith(("[", "- ")) else f"[{text}]", cell.place)
    except ContentError as error:
        findings.fail(cell.place, f"{error.faults[0].message}; write it as do: move, distance: 2")
        return []
    return node.items if isinstance(node, Items) else [node]


def _unpacked(node: Node) -> Any:
    if not isinstance(node, Pairs):
        return node
    return {key.text: _unpacked(value) for key, value in node.pairs if isinstance(key, Scalar)}


def _packed(values: dict[str, Any], place: Place) -> Pairs:
    """Without empty cells, or sections that hold only those."""
    pairs: list[tuple[Node, Node]] = []
    for key, value in values.items():
        node = _packed(value, place) if isinstance(value, dict) else value
        is_empty = node is None or (isinstance(node, Scalar) and not node.text)
        if not is_empty and not (isinstance(node, Pairs) and not node.pairs):
            pairs.append((Scalar(node.place, key, '"'), node))
    return Pairs(place, pairs)

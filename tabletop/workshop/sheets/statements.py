"""The `rule sets` column, whose cells state values such as `count: {published: 3, recommended: 5}`.

The value's own cell holds the published number, so the two can disagree. A number that the
designer has changed is never overridden by a statement that they have left alone.
"""

from collections.abc import Iterator
from typing import Any

from tabletop.content.faults import ContentError, shortened
from tabletop.content.nodes import Node, Pairs, Scalar
from tabletop.content.spelling import inline
from tabletop.content.values import replaced
from tabletop.content.varied import Varied, as_published, tables_of, varied_in
from tabletop.core.schema import PUBLISHED
from tabletop.core.wording import folded, say
from tabletop.workshop.sheets.cell_yaml import parsed
from tabletop.workshop.sheets.columns import EFFECTS, RULE_SETS, Column, columns_of
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.headers import Headers
from tabletop.workshop.sheets.rows import Row

_EXAMPLE = "write it as count: {published: 3, recommended: 5}"


def statements_of(card: Any, columns: list[Column]) -> str:
    """The card's cell. An effect's cell holds its own."""
    values = {it.header: it.find_in(card)[1] for it in columns if it.keys[0] != EFFECTS}
    return ", ".join(f"{key}: {inline(it)}" for key, it in values.items() if isinstance(it, Varied))


class Statements:
    def __init__(self, content: Any, findings: Findings) -> None:
        self._headers, self._findings = Headers(content), findings
        # A list's cell holds its own lines, as an effect's does.
        self._columns = [it for it in columns_of(content, effects=0) if not it.is_list]

    def in_cell(self, row: Row) -> dict[Column, Pairs]:
        text = row.text(RULE_SETS)
        if not text:
            return {}
        place, found = row.cells[RULE_SETS].place, {}
        is_whole = "\n" in text or text.startswith("{")
        try:
            node = parsed(text if is_whole else "{" + text + "}", place)
        except ContentError as error:
            self._findings.fail(place, f"{error.faults[0].message}; {_EXAMPLE}")
            return {}
        for key, value in _flattened(node, ""):
            column = self._headers.column_for(key)
            if column in self._columns and isinstance(value, Pairs) and column not in found:
                found[column] = value
            else:
                self._findings.fail(place, f"{shortened(key or text)}: {_EXAMPLE}, once for a key")
        return found

    def applied(self, row: Row, old: Any, card: Any, stated: dict[Column, Varied]) -> Any:
        """`card` has the plain values of its cells, and the old ones where it has no cell."""
        if not stated and not any(varied_in(old)):
            return card
        for column in self._columns:
            (trail, plain), was = column.find_in(card), column.find_in(old)[1]
            value = plain
            if column in stated:
                value = self._agreed(row, column, was, plain, stated[column])
            elif RULE_SETS in row.cells or column in row.cells:
                is_kept = RULE_SETS not in row.cells and as_published(was) == plain
                value = was if is_kept and isinstance(was, Varied) else as_published(plain)
            if value is not plain:
                card = replaced(card, trail, value)
        return card

    def _agreed(self, row: Row, column: Column, was: Any, plain: Any, stated: Varied) -> Any:
        if column not in row.cells or stated.published == plain:
            return stated
        if stated == was:
            return plain
        # An earlier import of this sheet has made the value plain, and the cell still stands.
        if not isinstance(was, Varied):
            note = "{name}: its {key} holds under both rule sets, as “rule sets” does not agree."
            self._findings.notes.append(say(note, name=row.name, key=column.header))
            return plain
        message = (
            f"{column.header} is {inline(stated.published)} as published here, and "
            f"{row.text(column) or 'empty'} in its own column; make them agree, or clear this cell"
        )
        self._findings.fail(row.cells[RULE_SETS].place, message)
        return plain


def _flattened(node: Node, above: str) -> Iterator[tuple[str, Node]]:
    """`stats: {health: ...}` is the same as `stats.health: ...`."""
    pairs = node.pairs if isinstance(node, Pairs) else []
    keys = [key.text if isinstance(key, Scalar) else "" for key, _ in pairs]
    if not keys or any(folded(key) == PUBLISHED or tables_of(folded(key)) for key in keys):
        yield above, node
        return
    for key, (_, value) in zip(keys, pairs, strict=True):
        yield from _flattened(value, f"{above}.{key}".lstrip("."))

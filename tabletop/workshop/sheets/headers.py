"""Which key of a card each column holds."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tabletop.content.faults import Place, shortened
from tabletop.core.wording import folded, nearest, say
from tabletop.language.files import Content
from tabletop.workshop.sheets.cells import Beside, Tab
from tabletop.workshop.sheets.columns import (
    COUNT,
    EACH,
    EFFECTS,
    LIST,
    NAME,
    RULE_SETS,
    Column,
    columns_of,
    own_column,
)
from tabletop.workshop.sheets.findings import Findings

# These count only where the key's own header is missing.
_OTHER_NAMES = {
    "name": "card name|card|title",
    "count": "qty|quantity|copies|amount|how many|pcs|cnt|card count|number of copies|no of copies"
    "|# of copies|number of cards|no of cards|# of cards|anzahl|menge|cantidad|copias|quantité"
    "|枚数",
    "flavour": "flavor|flavour text|flavor text",
    "colour": "color",
    "list": "deck",
}
_COUNT_OR_SERIAL = ("number", "num", "no", "nr", "#", "n")
_NOTES = ("notes", "note", "comments", "comment", "remarks", "todo", "to do")
_EACH = re.compile("each (.+)")
_LOWEST_HEADER = 100


class Header(NamedTuple):
    width: int  # how many keys it names: none, in a tab with no header
    top: int  # its index among the rows


class Headers:
    def __init__(self, content: Any) -> None:
        columns = list(dict.fromkeys([*columns_of(content), LIST, RULE_SETS, Column((EFFECTS,))]))
        self._takes_any = isinstance(content, Content)  # a new header is a new property
        ends = [column.keys[-1] for column in columns]
        # `health` stands for `stats.health` where nothing else could.
        self._own = {
            _plain(str(it.keys[-1])): it
            for it in columns
            if ends.count(it.keys[-1]) == 1 and it.keys[0] not in (EFFECTS, EACH)
        } | {_plain(column.header): column for column in columns}
        self._other = {
            name: self._own[key]
            for key, names in _OTHER_NAMES.items()
            for name in names.split("|")
            if key in self._own and name not in self._own
        }

    def column_for(self, key: str) -> Column | None:
        return self._own.get(_plain(key))

    def found_in(self, tab: Tab) -> Header:
        """The first that names more than the name, since a title may be just "Card"."""
        rows = enumerate(tab.rows[:_LOWEST_HEADER])
        found = [Header(len(self.keys_in(row)), top) for top, row in rows]
        return max(found, key=lambda it: min(it.width, 2), default=Header(0, 0))

    def keys_in(self, row: Sequence[str]) -> dict[int, Column]:
        """By index. Empty for a row that has no header for the name."""
        texts = {at: _plain(it) for at, it in enumerate(row) if it and not isinstance(it, Beside)}
        own = {at: self._own[text] for at, text in texts.items() if text in self._own}
        other = {at: self._other[text] for at, text in texts.items() if text in self._other}
        found = own | {at: it for at, it in other.items() if it not in own.values()}
        return dict(sorted(found.items())) if NAME in found.values() else {}

    def columns(
        self, row: Sequence[str], place_of: Callable[[int], Place], findings: Findings
    ) -> dict[int, Column]:
        """Like `keys_in`, and says what is wrong with the other headers or left out with them."""
        keys, columns = self.keys_in(row), dict[int, Column]()
        missing = [text for text, column in self._own.items() if column not in keys.values()]
        for at, header in enumerate(row):
            shown = shortened(header)
            if at in keys and keys[at] in columns.values():
                findings.fail(place_of(at), f"{keys[at].header} heads two columns; keep one")
            elif at in keys:
                columns[at] = keys[at]
            elif isinstance(header, Beside) and at - 1 in keys:
                findings.fail(place_of(at), f"{shown} heads two columns; give each its own header")
            elif not header or isinstance(header, Beside):
                continue
            elif _plain(header) in _COUNT_OR_SERIAL and COUNT not in keys.values():
                advice = "call it count if it is the number of copies, and otherwise notes"
                findings.fail(place_of(at), f"{shown}: {advice}")
            elif self._takes_any and (mixed := _EACH.fullmatch(_plain(header))):
                self._add(
                    columns, at, Column((EACH, mixed[1]), is_list=True), place_of(at), findings
                )
            elif guess := nearest(_plain(header), missing):
                advice = f"did you mean {self._own[guess].header}? If it holds notes, call it notes"
                findings.fail(place_of(at), f"{shown}: {advice}")
            elif self._takes_any and _plain(header) not in (*_NOTES, *_COUNT_OR_SERIAL):
                self._add(columns, at, own_column(header.strip().lower()), place_of(at), findings)
                note = "The column “{header}” is a new property. If it holds notes, call it notes."
                findings.notes.append(say(note, header=shown))
            else:
                note = "The column “{header}” is no key of a card, so it was left out."
                findings.notes.append(say(note, header=shown))
        return columns

    @staticmethod
    def _add(
        columns: dict[int, Column], at: int, column: Column, place: Place, findings: Findings
    ) -> None:
        if column in columns.values():
            findings.fail(place, f"{column.header} heads two columns; keep one")
        columns[at] = column


def _plain(header: str) -> str:
    return folded(header.replace(".", " ").replace(":", " "))

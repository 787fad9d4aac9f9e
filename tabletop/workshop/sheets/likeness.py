"""How a row compares with the cards of one list that have gone."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from msgspec import Struct, structs

from tabletop.content.compare import with_new_looks, without_looks
from tabletop.content.values import card_lists
from tabletop.content.varied import Varied, as_published
from tabletop.language.files import Content
from tabletop.workshop.editing.mentions import mentioned
from tabletop.workshop.editing.references import word_for
from tabletop.workshop.sheets.columns import EFFECTS, NAME, RULE_SETS, Column, columns_of
from tabletop.workshop.sheets.rows import Row

Read = Callable[[Row, Any], Any]  # the card that a row makes over an old one; None for a fault
_Columns = tuple[Column, ...]
_Cells = frozenset[tuple[int, str]]


class Likeness:
    """Reads a row only a few times, since a sheet may replace hundreds of cards."""

    def __init__(self, content: Any, key: str, gone: set[str], read: Read) -> None:
        cards = card_lists(content).get(key, ())
        self.names = [card.name for card in cards]
        self.gone = {card.name: card for card in cards if card.name in gone}
        self._first = next(iter(self.gone.values()), None)
        self._read, self._columns = read, columns_of(content)
        self._mentions = set(map(word_for, mentioned(content)))
        if not isinstance(content, Content):
            self._mentions.update(_effect_words(content))
        self._alone = cache(lambda row: read(row, None))
        self._card = cache(lambda row: self._alone(row) or read(row, self._first))
        self._row_cells = cache(lambda row: _cells(self._card(row), _columns_in(row)))
        self._card_cells = cache(lambda name, columns: _cells(self.gone[name], columns))
        self._substance = cache(lambda name: without_looks(self.gone[name]))
        self._row_substance = cache(lambda row: (it := self._alone(row)) and without_looks(it))
        self._index, self._legacy = cache(self._by_values), cache(self._beyond)

    def cells_shared(self, row: Row, name: str) -> int:
        return len(self._row_cells(row) & self._card_cells(name, _columns_in(row)))

    def cards_like(self, row: Row) -> list[str]:
        """Those that play as the row says, in the columns that it has."""
        card, columns = self._card(row), _columns_in(row)
        return [] if card is None else self._index(columns).get(self._values(card, columns), [])

    def is_whole(self, row: Row, name: str) -> bool:
        """Whether the row itself holds every value of the card."""
        return bool(self._row_substance(row) == self._substance(name))

    def matters_which(self, row: Row, names: list[str]) -> bool:
        """Whether the result depends on which of these cards the row is."""
        legacies = {self._legacy(name, _columns_in(row)) for name in names}
        return len(legacies) > 1 or any(map(self._is_mentioned, names))

    def matters_whether(self, row: Row, name: str) -> bool:
        """Whether the result depends on the row's being this card or a new one."""
        return self._is_mentioned(name) or self._read(row, self.gone[name]) != self._alone(row)

    def _is_mentioned(self, name: str) -> bool:
        return word_for(name) in self._mentions

    def _beyond(self, name: str, columns: _Columns) -> str:
        """What a row with these columns would inherit."""
        values = []
        for column in self._columns:
            value, is_effect = column.find_in(self.gone[name])[1], column.keys[0] == EFFECTS
            has_cell = column in (NAME, *columns) or (is_effect and Column((EFFECTS,)) in columns)
            is_kept = not has_cell or (isinstance(value, Varied) and RULE_SETS not in columns)
            values.append(value if is_kept else None)
        return repr(values)

    def _by_values(self, columns: _Columns) -> dict[_Cells, list[str]]:
        index: dict[_Cells, list[str]] = {}
        for name, card in self.gone.items():
            index.setdefault(self._values(card, columns), []).append(name)
        return index

    def _values(self, card: Any, columns: _Columns) -> _Cells:
        """With the same looks for all, so that they do not count."""
        return _cells(with_new_looks(card, self._first), columns)


def _effect_words(value: Any, is_effect: bool = False) -> Iterator[str]:
    """Of cards and spaces alike. A card that an effect names is among them, in small letters."""
    if isinstance(value, Struct | dict):
        for key, inner in (value if isinstance(value, dict) else structs.asdict(value)).items():
            yield from _effect_words(inner, is_effect or key == EFFECTS)
    elif isinstance(value, tuple):
        for inner in value:
            yield from _effect_words(inner, is_effect)
    elif is_effect and isinstance(value, str):
        yield value


def _columns_in(row: Row) -> _Columns:
    return tuple(it for it in row.cells if it != NAME)


def _cells(card: Any, columns: _Columns) -> _Cells:
    published = as_published(card)
    return frozenset(enumerate(repr(column.find_in(published)[1]) for column in columns))

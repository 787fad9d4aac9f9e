"""A row with a new name and the values of a card that has gone is that card."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from tabletop.content.compare import with_new_looks, without_looks
from tabletop.content.varied import as_published
from tabletop.workshop.sheets.columns import NAME, Column
from tabletop.workshop.sheets.rows import Row

Read = Callable[[Row, Any], Any]  # the card that a row makes over an old one; None for a fault


def twins(
    rows: list[Row], cards: Iterable[Any], new: set[str], gone: set[str], read: Read
) -> dict[Row, Any]:
    """For the rows and the old cards of one list, given the names that are new and gone."""
    olds = {card.name: card for card in cards}
    staying = olds.keys() & {row.name for row in rows}
    row_gaps = _gaps(((row.name, row) for row in rows), staying, new)
    card_gaps = _gaps(((name, name) for name in olds), staying, gone)
    waiting = {name: card for name, card in olds.items() if name in gone}
    if not waiting:
        return {}
    places: dict[Row, list[str]] = {}
    replaced: set[str] = set()  # by a row of its own
    for above, strange in row_gaps.items():
        names = card_gaps.get(above, [])
        if len(names) == len(strange):
            places |= {row: [name] for row, name in zip(strange, names, strict=True)}
            replaced.update(names)
        else:
            places |= dict.fromkeys(strange, names)
    likeness = _Likeness(waiting, read)
    alike = {row: likeness.cards_like(row) for row in places}
    found = {}
    for row, place in places.items():
        if name := next((it for it in alike[row] if it in waiting and it in place), None):
            found[row] = waiting.pop(name)
    for row in (it for it in places if it not in found):
        for name in filter(waiting.__contains__, alike[row]):
            # A few columns agree too easily to part a row from the card that it replaces.
            if replaced.isdisjoint([name, *places[row]]) or likeness.is_whole(row, name):
                found[row] = waiting.pop(name)
                break
    return found


def _gaps(
    named: Iterable[tuple[str, Any]], staying: set[str], wanted: set[str]
) -> dict[str, list[Any]]:
    """The wanted ones, by the name of the nearest card above them that stays."""
    gaps: dict[str, list[Any]] = {}
    above = ""
    for name, each in named:
        if name in staying:
            above = name
        elif name in wanted:
            gaps.setdefault(above, []).append(each)
    return gaps


class _Likeness:
    """Reads a row only once or twice, since a sheet may replace hundreds of cards."""

    def __init__(self, cards: dict[str, Any], read: Read) -> None:
        self._cards, self._first = dict(cards), next(iter(cards.values()))
        self._read, self._index = read, cache(self._by_values)
        self._alone = cache(lambda row: read(row, None))

    def cards_like(self, row: Row) -> list[str]:
        """Those that play as the row says, in the columns that it has. Its own looks come first."""
        card = self._alone(row) or self._read(row, self._first)
        if card is None:
            return []
        columns = tuple(it for it in row.cells if it != NAME)
        same = self._index(columns).get(self._values(card, columns), {})
        own = same.get(_shown(card, columns), [])
        return own + [name for names in same.values() if names is not own for name in names]

    def is_whole(self, row: Row, name: str) -> bool:
        """Whether the row itself holds every value of the card."""
        card = self._alone(row)
        return card is not None and without_looks(card) == without_looks(self._cards[name])

    def _by_values(self, columns: tuple[Column, ...]) -> dict[str, dict[str, list[str]]]:
        index: dict[str, dict[str, list[str]]] = {}
        for name, card in self._cards.items():
            same = index.setdefault(self._values(card, columns), {})
            same.setdefault(_shown(card, columns), []).append(name)
        return index

    def _values(self, card: Any, columns: tuple[Column, ...]) -> str:
        """With the same looks for all, so that they do not count."""
        return _shown(with_new_looks(card, self._first), columns)


def _shown(card: Any, columns: tuple[Column, ...]) -> str:
    published = as_published(card)
    return repr([column.find_in(published)[1] for column in columns])

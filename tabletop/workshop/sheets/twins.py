"""Which card that has gone a row with a new name stands for."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tabletop.core.wording import say
from tabletop.workshop.sheets.columns import NAME
from tabletop.workshop.sheets.findings import Findings, first_of
from tabletop.workshop.sheets.likeness import Likeness
from tabletop.workshop.sheets.rows import Row

_WHICH_CARD = (
    "which card is “{name}”? {cards} have no row, and fit this one equally well. "
    "Put their rows back, then rename, add and remove cards in separate imports"
)
_WHICH_ROW = (
    "which row is {card}? It has no row of its own, and {rows} fit it equally well. "
    "Put its row back, then rename, add and remove cards in separate imports"
)


class _Fit(NamedTuple):
    cells: int
    is_in_turn: bool  # as many rows have come to the place as cards have gone, and in this order
    is_in_place: bool


def twins(rows: list[Row], new: set[str], likeness: Likeness, findings: Findings) -> dict[Row, Any]:
    """For the rows of one list. The best fits pair first, and a tie that matters is a fault."""
    fits: dict[_Fit, dict[Row, list[str]]] = {}
    for row, name, fit in _fits(rows, new, likeness):
        fits.setdefault(fit, {}).setdefault(row, []).append(name)
    waiting, found = dict(likeness.gone), dict[Row, Any]()
    for _, tied in sorted(fits.items(), reverse=True):
        for row, names in tied.items():
            if row in found or not (free := [it for it in names if it in waiting]):
                continue
            rivals = [it.name for it in tied if it not in found and free[0] in tied[it]]
            if doubt := _doubt(row, free, rivals, likeness):
                findings.fail(row.cells[NAME].place, doubt)
            found[row] = waiting.pop(free[0])
    return found


def _doubt(row: Row, names: list[str], rivals: list[str], likeness: Likeness) -> str:
    if len(names) > 1 and likeness.matters_which(row, names):
        return say(_WHICH_CARD, name=row.name, cards=first_of(names))
    if len(rivals) > len(names) and likeness.matters_whether(row, names[0]):
        return say(_WHICH_ROW, card=names[0], rows=first_of(rivals))
    return ""


def _fits(rows: list[Row], new: set[str], likeness: Likeness) -> Iterator[tuple[Row, str, _Fit]]:
    """A row may be any card that has gone from its place, or one elsewhere that plays alike."""
    if not likeness.gone:
        return
    staying = set(likeness.names) & {row.name for row in rows}
    row_gaps = _gaps(((row.name, row) for row in rows), staying, new)
    card_gaps = _gaps(((name, name) for name in likeness.names), staying, set(likeness.gone))
    turns: dict[Row, str] = {}
    for above, strange in row_gaps.items():
        if len(card_gaps.get(above, [])) == len(strange):
            turns.update(zip(strange, card_gaps[above], strict=True))
    replaced = set(turns.values())
    for above, strange in row_gaps.items():
        place = dict.fromkeys(card_gaps.get(above, []))
        for row in strange:
            turn = turns.get(row)
            for name in place:
                cells = likeness.cells_shared(row, name)
                # A lone cell agrees too easily to part a row from the card that it replaces.
                is_better = turn is None or cells > max(1, likeness.cells_shared(row, turn))
                if name == turn or is_better or likeness.is_whole(row, name):
                    yield row, name, _Fit(cells, name == turn, True)
            for name in likeness.cards_like(row):
                is_free = turn is None and name not in replaced
                if name not in place and (is_free or likeness.is_whole(row, name)):
                    yield row, name, _Fit(likeness.cells_shared(row, name), False, False)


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

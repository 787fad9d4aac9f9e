"""Which list each row is in, and which card it stands for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from tabletop.content.faults import shortened
from tabletop.content.values import card_lists
from tabletop.core.wording import advice_on, folded, nearest
from tabletop.language.files import Content
from tabletop.workshop.editing.entries import FIRST_DECK
from tabletop.workshop.sheets.columns import LIST, NAME
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.likeness import Likeness
from tabletop.workshop.sheets.rows import Row
from tabletop.workshop.sheets.tabs import list_named
from tabletop.workshop.sheets.twins import twins

Lists = dict[str, tuple[Any, ...]]
# The card that a row would make in a list, or None.
CardFromRow = Callable[[str, Row, Any], Any]


@dataclass(frozen=True)
class Matched:
    row: Row
    old: Any  # the card that it stands for, in whichever list; None for a new one
    rank: int  # the index in the old list of that card, or else of the one that it follows


def matched(
    rows: list[Row], content: Any, trial: CardFromRow, findings: Findings
) -> dict[str, list[Matched]]:
    """For each list that has a row. Cards keep their order, so sorting changes no seeded game."""
    lists = card_lists(content)
    if isinstance(content, Content):
        lists = _with_new_decks(lists, rows)
    homes = {card.name: key for key, cards in lists.items() for card in cards}
    keys = _lists_of(rows, lists, homes, findings)
    by_name = {card.name: card for cards in lists.values() for card in cards}
    gone = set(by_name) - {row.name for row in rows}
    new = {row.name for row in rows} - set(by_name)
    found = {}
    for key, cards in lists.items():
        ranks, rank, entries = {card.name: at for at, card in enumerate(cards)}, -1, []
        own = [row for row in rows if keys[row] == key]
        renamed = twins(own, new, Likeness(content, key, gone, partial(trial, key)), findings)
        for row in own:
            old = by_name.get(row.name, renamed.get(row))
            rank = rank if old is None else ranks.get(old.name, rank)
            entries.append(Matched(row, old, rank))
        if entries:
            found[key] = sorted(entries, key=lambda it: it.rank)
    return found


def _with_new_decks(lists: Lists, rows: list[Row]) -> Lists:
    """A name that is close to a deck's is a slip, and no new deck."""
    typed = dict.fromkeys(" ".join(row.text(LIST).lower().split()) for row in rows)
    new = [it for it in typed if it and not (list_named(it, lists) or nearest(it, lists))]
    return lists | dict.fromkeys(new, ()) or {FIRST_DECK: ()}


def _lists_of(
    rows: list[Row], lists: Lists, homes: dict[str, str], findings: Findings
) -> dict[Row, str]:
    """A row that says nothing of its list joins its neighbours under the same heading."""
    keys: dict[Row, str] = {}
    has_tabs = len({row.tab for row in rows}) > 1
    for (tab, heading), grouped in groupby(rows, lambda row: (row.tab, row.heading)):
        section, of_tab = list(grouped), list_named(tab, lists)
        own = [_typed_list(it, lists, findings) or of_tab or homes.get(it.name) for it in section]
        key = next(filter(None, own), None) or list_named(heading, lists)
        if not key and has_tabs and len(lists) > 1:
            advice = f"name the tab after one, or add a column headed list; {advice_on('', lists)}"
            findings.fail(section[0].cells[NAME].place, f"which list is this card in? {advice}")
        elif not key:
            key = keys[next(reversed(keys))] if keys else next(iter(lists))
        for row, its in zip(section, own, strict=True):
            keys[row] = key = its or key
    return keys


def _typed_list(row: Row, lists: Lists, findings: Findings) -> str:
    typed = row.text(LIST)
    key = next((it for it in lists if folded(it) == folded(typed)), list_named(typed, lists))
    if typed and not key:
        advice = advice_on(typed, lists)
        findings.fail(row.cells[LIST].place, f"{shortened(typed)}: no such list; {advice}")
    return key

"""Which tabs of a file hold the cards. Every tab that is not read is named."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from tabletop.content.faults import ContentError, Place, refusal, shortened
from tabletop.content.values import card_lists
from tabletop.core.wording import folded, say
from tabletop.workshop.sheets.cells import Tab
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.headers import Headers
from tabletop.workshop.sheets.rows import Row, rows_of

_NO_HEADER = "no row has the header name; head the columns with keys such as name and count"
_SET_ASIDE = re.compile(
    r"(?:card )?(?:notes?|ideas?|old|back ?ups?|archived?|drafts?|cut|unused|removed)(?: cards)?"
)


class _Table(NamedTuple):
    tab: Tab
    width: int
    rows: list[Row]
    findings: Findings

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.rows]


def best_reading(readings: list[Tab], content: Any) -> Tab:
    """Of a text file: that whose header names the most keys."""
    headers = Headers(content)
    return max(readings, key=lambda tab: (headers.found_in(tab).width, not tab.cut_short))


def card_rows(tabs: list[Tab], content: Any, findings: Findings) -> list[Row]:
    headers, tables, unread = Headers(content), [], {}
    for tab in tabs:
        if tab.is_hidden:
            unread[tab.title] = "it is hidden"
        elif width := headers.found_in(tab).width:
            own = Findings(findings.file, names_tabs=len(tabs) > 1)
            tables.append(_Table(tab, width, rows_of(tab, content, own), own))
        elif any(map(any, tab.rows)):
            unread[tab.title] = "no row of it has the header name"
    if not tables:
        hidden = [f"“{tab.title}”" for tab in tabs if tab.is_hidden]
        aside = say(", or unhide {tabs:or}", tabs=hidden) if hidden else ""
        if cut_short := [tab.cut_short for tab in tabs if tab.cut_short]:
            raise ContentError(cut_short)
        raise refusal(Place(findings.file), _NO_HEADER + aside)
    unread |= _not_for_the_game(tables, content)
    tables = [table for table in tables if table.tab.title not in unread]
    unread |= _copies(tables, findings)
    tables = [table for table in tables if table.tab.title not in unread]
    if cut_short := [table.tab.cut_short for table in tables if table.tab.cut_short]:
        raise ContentError(cut_short)
    for title in (tab.title for tab in tabs if tab.title in unread):
        note = "The tab “{title}” was not read, as {reason}."
        findings.notes.append(say(note, title=title, reason=unread[title]))
    names = {card.name for cards in card_lists(content).values() for card in cards}
    for table in tables:
        if len(tables) > 1 and all(map(names.isdisjoint, table.tab.rows)):
            findings.strange_tabs.append(table.tab.title)
        findings.faults += table.findings.faults
        findings.notes += table.findings.notes
    return [row for table in tables for row in table.rows]


def list_named(title: str, lists: Iterable[str]) -> str:
    """The one list that a tab's title or a heading names, as "Bonus cards" does; or nothing."""
    words = " ".join(re.findall(r"\w+", folded(title)))
    named = [key for key in lists if re.search(rf"\b{re.escape(folded(key))}(e?s)?\b", words)]
    return named[0] if len(named) == 1 else ""


def _not_for_the_game(tables: list[_Table], content: Any) -> dict[str, str]:
    """Those that are kept beside the real ones: ideas, old cards, a list of playtesters."""
    lists, reasons = card_lists(content), {}
    widest = max(table.width for table in tables)
    for table in tables:
        title = table.tab.title
        if table.width == 1 < widest and not list_named(title, lists):
            reasons[title] = "it has names, and no other key of a card"
        elif _SET_ASIDE.fullmatch(folded(title)):
            reasons[title] = "its title says that it is not in play"
    return reasons if len(reasons) < len(tables) else {}


def _copies(tables: list[_Table], findings: Findings) -> dict[str, str]:
    """A tab that repeats a fuller one is a summary. Between equals, only the designer knows."""
    reasons: dict[str, str] = {}
    kept: list[tuple[_Table, set[str]]] = []
    for table in sorted(tables, key=lambda it: -it.width):
        for other, names in kept:
            shared = [name for name in table.names if name in names]
            if 2 * len(shared) <= len(table.rows):
                continue
            if table.width < other.width:
                reasons[table.tab.title] = f"“{other.tab.title}” has its cards, with more columns"
                break
            message = (
                f"the tabs “{other.tab.title}” and “{table.tab.title}” hold the same cards, such "
                f"as {shortened(shared[0])}; hide the one that is not meant"
            )
            raise refusal(Place(findings.file), message)
        else:
            kept.append((table, set(table.names)))
    return reasons

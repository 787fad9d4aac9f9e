"""Telling a row of totals from a card."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tabletop.core.wording import folded

_TOTAL = re.compile(
    r"(sub)?totals?|sum|average|count|(zwischen|gesamt)?summe|(ins)?gesamt|ergebnis|totale|totaal"
    r"|suma|somme|summa|razem|celkem|[oö]sszesen"
    r"|итого|всего|сумма|計|\w*(合計|小計|総計|集計|合计|总计|합계)\w*"
)
_FILLER = re.compile(r"grand|sub|all|in|of|number|cards?|copies|decks?|size|karten|de|cartas")
_WHOLE = re.compile(r"(\d{1,9})([.,]0+)?")
_NUMBER = re.compile(r"[+−-]?\d[\d.,]*%?")


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def says_total(label: str, lists: Iterable[str]) -> bool:
    """True of "Total cards:" and "Bonus total", and not of "Total Recall" or "The Count"."""
    words = [it for it in re.findall(r"\w+", folded(label)) if not _FILLER.fullmatch(it)]
    words = [word for word in words if word not in map(folded, lists)]
    return bool(words) and all(_TOTAL.fullmatch(word) for word in words)


def mentions_total(label: str) -> bool:
    """True of "Total stat bonuses", and also of "Total Recall" and "The Count"."""
    return any(_TOTAL.fullmatch(word) for word in re.findall(r"\w+", folded(label)))


@dataclass
class _Tally:
    """The counts of some rows."""

    rows: int = 0
    copies: int = 0


class Sums:
    """What the rows so far add up to: all, each deck, and since the last total or heading."""

    def __init__(self) -> None:
        self._whole, self._since_total, self._section = _Tally(), _Tally(), _Tally()
        self._decks: dict[str, _Tally] = defaultdict(_Tally)
        self._deck = ""

    def add(self, count: str, deck: str) -> None:
        """A row that names no deck is in that of the row above."""
        self._deck = folded(deck) or self._deck
        if whole := _WHOLE.fullmatch(count):
            for tally in (self._whole, self._since_total, self._section, self._decks[self._deck]):
                tally.rows += 1
                tally.copies += int(whole[1])

    def pass_heading(self) -> None:
        self._section = _Tally()

    def pass_total(self) -> None:
        self._since_total, self._section = _Tally(), _Tally()

    def rows_summed(self, count: str) -> int:
        """The most rows that add up to it."""
        whole = _WHOLE.fullmatch(count)
        tallies = (self._whole, self._since_total, self._section, *self._decks.values())
        return max((it.rows for it in tallies if whole and it.copies == int(whole[1])), default=0)

"""Telling a row of totals from a card."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tabletop.core.wording import folded

_TOTAL = re.compile(
    r"(sub)?totals?|sum|average|count|(zwischen|gesamt)?summe|(ins)?gesamt|ergebnis|totale|totaal"
    r"|suma|somme|summa|razem|celkem|[oö]sszesen"
    r"|итого|всего|сумма|合計|小計|総計|集計|計|合计|总计|합계"
)
_FILLER = re.compile(r"grand|sub|all|in|of|number|cards?|copies|decks?|size|karten|de|cartas")
_NUMBER = re.compile(r"[+−-]?\d[\d.,]*%?")


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def says_total(label: str, lists: Iterable[str]) -> bool:
    """True of "Total cards:" and "Bonus total", and not of "Total Recall" or "The Count"."""
    words = [it for it in re.findall(r"\w+", folded(label)) if not _FILLER.fullmatch(it)]
    words = [word for word in words if word not in map(folded, lists)]
    return bool(words) and all(_TOTAL.fullmatch(word) for word in words)


@dataclass
class Tally:
    """The counts of some rows."""

    rows: int = 0
    copies: int = 0

    def add(self, count: str) -> None:
        if re.fullmatch(r"\d{1,9}", count):
            self.rows += 1
            self.copies += int(count)

    def rows_summed(self, count: str) -> int:
        """0 unless they add up to it."""
        return self.rows if count == str(self.copies) else 0

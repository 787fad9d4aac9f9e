"""A sheet's rows, with no letter that was guessed.

A text file that is not Unicode does not say which code page it is in. It is taken without a
question only if every word of it beyond ASCII is already in the version.
"""

import contextlib
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.content.decoding import decoded, own_code_page
from tabletop.content.faults import ContentError, Fault, Place, shortened
from tabletop.content.spelling import inline
from tabletop.workshop.sheets.delimited import readings
from tabletop.workshop.sheets.findings import Findings
from tabletop.workshop.sheets.rows import Row
from tabletop.workshop.sheets.tabs import best_reading, card_rows

CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
}
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s])+")
_MOST_SHOWN = 6


class Spelling(NamedTuple):
    code_page: str
    words: list[str]  # those beyond ASCII, as that code page reads them

    @property
    def title(self) -> str:
        return CODE_PAGES.get(self.code_page, self.code_page)

    @property
    def sample(self) -> str:
        words = shortened(", ".join(self.words[:_MOST_SHOWN]), 48)
        return "".join(letter if letter.isprintable() else "?" for letter in words)


class DoubtfulLettersError(ContentError):
    """Only the designer can tell which of `spellings` was typed. No two of them are alike."""

    def __init__(self, file: Path, spellings: list[Spelling]) -> None:
        message = "this file is not Unicode, so it does not say which letters are meant"
        super().__init__([Fault(Place(file), message)])
        self.spellings = spellings


def rows_in_text(data: bytes, code_page: str | None, content: Any, findings: Findings) -> list[Row]:
    file = findings.file
    try:
        text = decoded(file, data, code_page)
    except ContentError as error:
        if code_page or not (spellings := _spellings(file, data, content)):
            raise
        raise DoubtfulLettersError(file, spellings) from error
    rows = _rows(text.text, content, findings)
    if text.is_guess and not code_page:
        known = set(_WORD.findall(inline(content)))
        if any(word not in known for word in _words(rows)):
            raise DoubtfulLettersError(file, _spellings(file, data, content))
    return rows


def _rows(text: str, content: Any, findings: Findings) -> list[Row]:
    return card_rows([best_reading(readings(findings.file, text), content)], content, findings)


def _words(rows: list[Row]) -> list[str]:
    texts = (cell.text for row in rows for key, cell in row.cells.items() if not key.is_number)
    words = (_WORD.findall(unicodedata.normalize("NFC", it)) for it in texts if not it.isascii())
    return list(dict.fromkeys(word for each in words for word in each if not word.isascii()))


def _spellings(file: Path, data: bytes, content: Any) -> list[Spelling]:
    """The computer's own code page comes first. So do new words, and those that tell them apart."""
    known = set(_WORD.findall(inline(content)))
    pages: dict[tuple[str, ...], str] = {}
    for page in dict.fromkeys([own_code_page(), *CODE_PAGES]):
        with contextlib.suppress(ContentError):  # the file is not in this code page
            rows = _rows(decoded(file, data, page).text, content, Findings(file))
            pages.setdefault(tuple(_words(rows)), page)
    shared = Counter(word for words in pages for word in words)
    return [
        Spelling(page, sorted(words, key=lambda word: (word in known, shared[word])))
        for words, page in pages.items()
    ]

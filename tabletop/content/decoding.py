"""From the bytes that any editor saves to text."""

import codecs
import locale
import re
from pathlib import Path
from typing import NamedTuple

from tabletop.content.faults import Place, refusal

_WESTERN = "cp1252"
# It takes any bytes, so the library never goes on to declarations in the text, or to a detector.
_ANY_BYTES = "iso8859_1"
_OTHER_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04")
_EMPTY = {
    b"": "utf-8",
    **{"\ufeff".encode(it): it for it in ("utf-8", "utf-16-le", "utf-16-be")},
    **{"\ufeff".encode(it): it for it in ("utf-32-le", "utf-32-be")},
}


class Decoded(NamedTuple):
    text: str  # without a byte order mark
    encoding: str  # Python's name for it, such as "utf-16-le" or "cp1251"
    is_guess: bool  # it is not Unicode, so only its writer knows its letters beyond ASCII


def decoded(file: Path, data: bytes, code_page: str | None = None) -> Decoded:
    """What is not Unicode is read in `code_page`, or else in the computer's own."""
    if data in _EMPTY:  # the library takes an empty text for a failure
        return Decoded("", _EMPTY[data], False)
    from bs4.dammit import UnicodeDammit  # the home screen opens without it

    # YAML allows UTF-16 without a mark, and tells it by the zero in its first character.
    unicode = {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2), "utf-8")
    pages = [code_page] if code_page else [own_code_page(), _WESTERN]
    found = UnicodeDammit(data, user_encodings=[unicode, *pages, _ANY_BYTES])
    text, encoding = found.unicode_markup, found.original_encoding
    assert text is not None and encoding is not None
    if (encoding == _ANY_BYTES and encoding not in pages) or data.startswith(_OTHER_DOCUMENTS):
        tried = f"UTF-8 or {title_of(code_page)}" if code_page else "UTF-8"
        raise refusal(Place(file), f"this is not text in {tried}; save it as plain text, in UTF-8")
    encoding = codecs.lookup(encoding).name
    return Decoded(text, encoding, not encoding.startswith("utf"))


def own_code_page() -> str:
    """Windows' ANSI code page. Other systems have none, nor has a Windows set to UTF-8."""
    page = locale.getencoding().lower()
    return page if re.fullmatch(r"cp\d{3,4}", page) else _WESTERN


def title_of(encoding: str) -> str:
    """As people know it: Windows-1251 for cp1251."""
    return re.sub(r"^cp(?=125\d$|874$|9\d\d$)", "Windows-", encoding)

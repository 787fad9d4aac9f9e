"""Finding a key in the text, however it is spelt."""

import unicodedata
from collections.abc import Container

from tabletop.content.layout.spans import Span
from tabletop.content.scalars import unquoted
from tabletop.content.tidying import UNSEEN
from tabletop.core.wording import folded

MERGE = "<<"


def name_of(key: Span) -> str:
    return unicodedata.normalize("NFC", unquoted(UNSEEN.sub("", (key.target or key).text)))


class Keys:
    """Those of one section. `distinct` are read as typed, such as `a` and `A` in a legend."""

    def __init__(self, section: Span, distinct: Container[str] = ()) -> None:
        self._exact = {name_of(key): index for index, (key, _) in enumerate(section.pairs)}
        self._loose = {folded(it): index for it, index in self._exact.items() if it not in distinct}

    def index(self, name: str) -> int | None:
        return self._exact.get(name, self._loose.get(folded(name)))

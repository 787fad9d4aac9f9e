"""The table in docs/printing.md: `python -m tests.printing.ink_table`."""

import pypdfium2

from tabletop.games.registry import FRONT
from tabletop.printing.booklet import pages_of
from tabletop.printing.page import Options
from tabletop.printing.pdf import pdf_of
from tests.printing.paper import ink_of, opened, scan
from tests.support import shipped


def ink(edition, **options):
    document = opened(pages_of(edition, Options(**options)))
    return sum(ink_of(scan(page, 300 / 25.4)) for page in document)


def row(edition):
    data = pdf_of(pages_of(edition, Options()), "", "")
    shares = (
        ink(edition, low_ink=True, backs=backs) / ink(edition, backs=backs)
        for backs in (True, False)
    )
    sizes = len(pypdfium2.PdfDocument(data)), f"{len(data) // 1000} kB"
    return edition.title, *sizes, *(f"{share:.0%}" for share in shares)


if __name__ == "__main__":
    for game in FRONT:
        print("|", " | ".join(map(str, row(shipped(game)))), "|")

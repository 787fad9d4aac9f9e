"""Versions, and sheets as people keep them."""

import io
from pathlib import Path

import openpyxl

from tabletop.cli import main
from tabletop.content.values import card_lists
from tabletop.workshop.changing import read_content
from tests.support import shipped

SAVED = Path(__file__).parents[1] / "fixtures" / "sheets"
CARDS = """\
# My deck
deck:
  - {name: Dash, count: 20, does: move, direction: forward, distance: 1}  # the staple
  - {name: Café, count: 5, does: move, direction: left}
  # traps
  - {name: Mine, count: 2, does: mine}
"""
CHANGED = CARDS.replace("count: 5", "count: 7")
CLEAN = (
    "name,count,does,direction,distance\nDash,20,move,forward,1\nCafé,7,move,left,\nMine,2,mine,,\n"
)
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def taken(version, data, *options, name="sheet.csv"):
    """The exit status, and cards.yaml afterwards."""
    data = data.read_bytes() if isinstance(data, Path) else data
    (version.parent / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    status = main(["sheet", str(version), "--from", str(version.parent / name), *options])
    return status, (version / "cards.yaml").read_text("utf-8")


def exported(version, name="out.csv"):
    assert main(["sheet", str(version), "-o", str(version.parent / name)]) == 0
    return (version.parent / name).read_text("utf-8-sig")


def workbook(change=lambda book: None, /, **tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    change(book)
    book.save(data)
    return data.getvalue()


def lists_in(version, game="spyral"):
    return card_lists(read_content(shipped(game).game, version))


def cards_in(version, game="spyral"):
    """By name, as written."""
    return {card.name: card for cards in lists_in(version, game).values() for card in cards}


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}

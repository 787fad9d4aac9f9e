"""Cards to a spreadsheet and back, as people save one."""

import csv
import datetime
import io

import openpyxl
import pytest

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.content.values import card_lists
from tabletop.workshop.library import copy_to
from tests.conformance.generator import generated
from tests.content.stored import write
from tests.support import every_game, shipped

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


@pytest.fixture
def version(tmp_path):
    copy_to(shipped("spyral").game, tmp_path / "version")
    (tmp_path / "version" / "cards.yaml").write_text(CARDS, "utf-8")
    return tmp_path / "version"


def taken(version, data, name="sheet.csv"):
    (version.parent / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    status = main(["sheet", str(version), "--from", str(version.parent / name)])
    return status, (version / "cards.yaml").read_text("utf-8")


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    for row in rows:
        (book["Deck"] if "Deck" in book else book.create_sheet("Deck")).append(row)
    book.save(data)
    return data.getvalue()


@every_game
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_round_trip_changes_nothing_and_a_sheet_alone_holds_every_card(game, suffix, tmp_path):
    plain, invented, sheet = tmp_path / "plain", tmp_path / "invented", str(tmp_path / f"s{suffix}")
    for folder in (plain, invented):
        copy_to(shipped(game).game, folder)
    content = generated(game, 3)[0].content
    write(shipped(game).game, invented, lambda _: content)
    for folder in (plain, invented):
        before = (folder / "cards.yaml").read_bytes()
        assert main(["sheet", str(folder), "-o", sheet]) == 0
        assert main(["sheet", str(folder), "--from", sheet]) == 0
        assert (folder / "cards.yaml").read_bytes() == before
    for name in ("board.yaml", "game.yaml"):
        if (invented / name).exists():
            (plain / name).write_bytes((invented / name).read_bytes())
    assert main(["sheet", str(plain), "--from", sheet]) == 0
    assert card_lists(load_edition(shipped(game).game, plain).content) == card_lists(content)


AS_SAVED = {
    "clean": CLEAN,
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(";7;", ";7,00;"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Excel's CSV": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "Excel's CSV UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "a title and empty rows": "sep=,\nMy cards, by name,,\n\n"
    + CLEAN.replace("\nMine", "\n,,,,\n\nMine"),
    "other headers, sorted, with notes": 'Notes,COUNT, Name \n"a, b",7,Café\n,2,Mine\nx,20,Dash\n',
    "a workbook": workbook([], ["Count", "Name"], [20.0, "Dash"], [7, "Café"], [], ["2", "Mine"]),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_sheet_as_people_save_it_changes_only_its_line(version, form, capsys):
    assert taken(version, AS_SAVED[form]) == (0, CHANGED)
    assert "Café" in capsys.readouterr().out


def test_cards_are_added_renamed_and_removed(version):
    sheet = "name,count,does\nSprint,20,move\nCafé,5,move\nBeam,3,laser\nMine,2,mine\n"
    added = CARDS.replace("Dash", "Sprint").replace(
        "  # traps", "  - {name: Beam, count: 3, does: laser}\n  # traps"
    )
    assert taken(version, sheet) == (0, added)
    assert "Mine" not in taken(version, sheet.replace("Mine,2,mine\n", ""))[1]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_names_that_look_like_formulas_numbers_or_dates_stay_text(version, suffix):
    names = ["=1+1", "007", "3-1", "'007", "@home", "TRUE", "Mar 3"]
    cards = "".join(f'  - {{name: "{name}", does: mine}}\n' for name in names)
    (version / "cards.yaml").write_text(CARDS + cards, "utf-8")
    sheet = version.parent / f"out{suffix}"
    main(["sheet", str(version), "-o", str(sheet)])
    if suffix == ".csv":
        rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
        assert [row[0] for row in rows[4:]] == [f"'{name}" for name in names]
    else:
        cells = [row[0] for row in openpyxl.load_workbook(sheet).active.iter_rows(min_row=5)]
        assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
    (version / "cards.yaml").write_text(CARDS, "utf-8")
    assert taken(version, sheet.read_bytes(), sheet.name)[0] == 0
    deck = load_edition(shipped("spyral").game, version).content.cards.deck
    assert [card.name for card in deck[3:]] == names


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (CLEAN.replace(",7,", ",lots,"), ":3:2: row 3, column B: count: a whole number is needed"),
        (CLEAN.replace(",7,", ',"2,5",'), ":3:2: row 3, column B: count: a whole number is needed"),
        (CLEAN.replace(",7,", ",1.000,"), ":3:2: row 3, column B: 1.000 could be read in two ways"),
        (CLEAN.replace("Mine,", "Dash,"), ":4:1: row 4, column A: two cards are called Dash"),
        (CLEAN.replace("Café", ""), ":3:1: row 3, column A: this card has no name"),
        (CLEAN.replace("count", "cont"), ":1:2: row 1, column B: cont: did you mean count?"),
        ("name,effect 1\nDash,do: flyy\n", ":2:2: row 2, column B: there is no action named flyy"),
        ("a,b\n1,2\n", ":1:1: no row has the header name"),
        (workbook(["name"], [datetime.date(2026, 3, 1)]), ":2:1: row 2, column A: the spreadsheet"),
        (b"PK\x03\x04 cut short", ":1:1: this is not a workbook"),
    ],
    ids=range(10),
)
def test_a_fault_names_the_row_and_the_column_and_changes_nothing(version, sheet, fault, capsys):
    assert taken(version, sheet) == (1, CARDS)
    assert fault in capsys.readouterr().err

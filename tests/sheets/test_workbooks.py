"""Workbooks: their tabs, their formulas and their damage."""

import csv
import datetime
import io
import zipfile
from types import SimpleNamespace

import psutil
import pytest

from tabletop.workshop.sheets import workbooks
from tests.content.stored import todays
from tests.sheets.support import (
    CARDS,
    CHANGED,
    ROWS,
    SAVED,
    cards_in,
    exported,
    files_in,
    lists_in,
    taken,
    workbook,
)


@pytest.mark.parametrize(
    ("file", "key", "values"),
    [
        ("hidden-tab", "count", {"Mine": 9}),
        ("merged-cells", "count", {"Mine": 7, "Laser": 7}),
        ("empty-formula", "flavour", {"Forward 1": "", "Mine": "Common"}),
        ("x000d", "flavour", {"Mine": "Tick\ntock"}),
        ("float-noise", "count", {"Mine": 9, "Laser": 7}),
        ("strict-xlsx", "count", {"Mine": 9}),
        ("empty-fill", "count", {"Mine": 9}),
    ],
)
def test_a_cell_is_what_the_spreadsheet_shows(spyral, file, key, values):
    assert taken(spyral, SAVED / f"{file}.xlsx")[0] == 0
    cards = cards_in(spyral)
    assert {name: getattr(cards[name], key) for name in values} == values
    assert len(cards) == 15


@pytest.mark.parametrize(
    ("file", "faults"),
    [
        (
            "error-cells",
            ["15, column C: this cell shows the error #N/A", "16, column A: this cell shows the"],
        ),
        (
            "formula-no-result",
            ["15, column C: the formula =CONC", "16, column A: the formula =PROPER(D16) has no"],
        ),
        ("no-header", ["row 2, column I: this cell has no header"]),
    ],
)
def test_a_cell_whose_value_is_lost_is_a_fault(spyral, file, faults, capsys):
    before = files_in(spyral)
    assert taken(spyral, SAVED / f"{file}.xlsx")[0] == 1
    for fault, line in zip(faults, capsys.readouterr().err.splitlines(), strict=True):
        assert fault in line
    assert files_in(spyral) == before


def test_a_tab_for_each_deck_is_read(real_one, capsys):
    before = files_in(real_one)
    assert taken(real_one, SAVED / "several-tabs.xlsx")[0] == 0
    assert files_in(real_one) == before
    assert capsys.readouterr() == ("The sheet changes nothing.\n", "")


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_that_libreoffice_saved(real_one, suffix, capsys):
    """It has notes, a hidden tab, a title, a filter, merged cells, formulas and totals."""
    assert taken(real_one, SAVED / f"libreoffice.{suffix}")[0] == 0
    lists = lists_in(real_one, "real-one")
    assert [(it.name, it.count, it.flavour) for it in lists["bonus"]] == [
        ("Hop", 5, ""),
        ("Overtake", 5, "Beep\nbeep"),
        ("Guard", 3, "Стой!"),
        ("2" if suffix == "xls" else "=1+1", 1, ""),  # an .xls file tells only results
    ]
    assert lists["bonus"][1].blocks == 3
    assert [(it.name, it.count) for it in lists["disadvantage"]] == [
        ("Misinformation", 4),
        ("Freeze", 2),
    ]
    notes = capsys.readouterr().err
    assert "“Read me” was not read" in notes and "“First try” was not read, as it is hid" in notes


def test_a_tab_names_the_list_of_its_cards_and_leaves_the_other_lists(real_one):
    before = lists_in(real_one, "real-one")
    rows = [["name", "effect"], ["Lost", "misinformation"], ["Stuck", "freeze"]]
    assert taken(real_one, workbook(Disadvantage=rows))[0] == 0
    after = lists_in(real_one, "real-one")
    assert after["bonus"] == before["bonus"]
    assert [card.name for card in after["disadvantage"]] == ["Lost", "Stuck"]


def test_the_list_of_a_tab_of_new_cards_is_not_guessed(real_one, capsys):
    header = ["name", "effect"]
    sheet = workbook(Good=[header, ["Hop", "hop"]], More=[header, ["Stuck", "freeze"]])
    assert taken(real_one, sheet)[0] == 1
    assert "tab “More”, row 2, column A: which list is this card in?" in capsys.readouterr().err


def test_one_deck_may_lie_on_several_tabs_among_others(version, capsys):
    def lay_out(book):
        book["Moves"].insert_rows(2)
        book["Moves"]["A2"] = "Forward and aside"
        book["Moves"].merge_cells("A2:E2")
        book["Log"]["A30000"] = "The last game"

    sheet = workbook(
        lay_out,
        Summary=[["Card", "Count"], ["Dash", 1], ["Café", 1]],
        Moves=ROWS[:3],
        Traps=[[], ["Count", "Name"], [2.0, "Mine"]],
        Ideas=[ROWS[0], ["Warp", "lots?"]],
        Playtesters=[["Name", "Evenings"], ["Aunt", "Monday"]],
        Log=[["Game", "Winner"]],
        Empty=[],
    )
    assert taken(version, sheet) == (0, CHANGED)
    unread = [it.split("“")[1] for it in capsys.readouterr().err.splitlines() if "not read" in it]
    assert [it.split("”")[0] for it in unread] == ["Summary", "Ideas", "Playtesters", "Log"]


@pytest.mark.parametrize("game", ["spyral", "spooky-strategy"])
def test_a_faulty_tab_with_no_known_card_may_be_no_tab_of_cards(game, tmp_path, capsys):
    folder = todays(game, tmp_path / "version")
    cards = list(csv.reader(exported(folder).splitlines()))
    tabs = {"Cards": cards, "Components": [["Name", "Qty"], ["Dice", 4], ["Sleeves", 9]]}
    assert taken(folder, workbook(**tabs))[0] == 1
    first = capsys.readouterr().err.splitlines()[0]
    assert "the tab “Components” has none" in first and first.endswith("hide it")
    hidden = workbook(lambda book: setattr(book["Components"], "sheet_state", "hidden"), **tabs)
    assert taken(folder, hidden)[0] == 0


def test_a_sound_tab_of_new_cards_is_not_blamed_for_another_tab(version, capsys):
    new = [ROWS[0], ["Big mine", 2, "mine"]]
    assert taken(version, workbook(Cards=[*ROWS[:3], ["Mine", "lots"]], New=new))[0] == 1
    assert "hide" not in capsys.readouterr().err
    assert taken(version, workbook(Cards=ROWS, New=new))[0] == 0
    assert "Big mine" in cards_in(version)


def test_missing_rows_that_break_the_game_are_one_fault(tmp_path, capsys):
    folder = todays("spooky-strategy", tmp_path / "version")
    body = lists_in(folder, "spooky-strategy")["body"]
    brains = [[card.name] for card in body if card.part == "brain"]
    assert taken(folder, workbook(Brains=[["name"], *brains]))[0] == 1
    (fault,) = capsys.readouterr().err.splitlines()
    assert f"no row for {len(body) - len(brains)} cards" in fault and "no head card" in fault
    assert taken(folder, workbook(Cards=[["name", "count"], *([it.name, 0] for it in body[1:])]))[0]
    assert "there is no head card" in (told := capsys.readouterr().err) and told.count("\n") > 1


def rewritten(data, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


def with_cell(address, value="x"):
    return workbook(lambda book: book["Deck"].__setitem__(address, value), Deck=ROWS)


def halved(name):
    data = (SAVED / name).read_bytes()
    return data[: len(data) // 2]


FAULTS = {
    "a date": (lambda: with_cell("A3", datetime.date(2026, 3, 1)), "column A: the spreadsheet has"),
    "a script's 0 for a result": (
        lambda: rewritten(with_cell("B3", "=B4+5"), b"</f><v />", b"</f><v>0</v>"),
        "row 3, column B: the formula =B4+5 has no saved result",
    ),
    "an .ods formula with no result": (
        lambda: rewritten(
            (SAVED / "libreoffice.ods").read_bytes(),
            b'-2" office:value-type="float" office:value="3" calcext:value-type="float">'
            b"<text:p>3</text:p>",
            b'-2">',
        ),
        "tab “Bonus cards”, row 6, column B: the formula =[.B4]-2 has no saved result",
    ),
    "twins": (lambda: workbook(v1=ROWS, v2=ROWS), "the tabs “v1” and “v2” hold the same cards"),
    "a far cell": (lambda: with_cell("A20001"), "“Deck” reaches to E20001, over the limit"),
    "the farthest cell": (lambda: with_cell("XFD1048576"), "too large to read"),
    "half an .xlsx": (lambda: halved("libreoffice.xlsx"), ":1:1: this is not a workbook"),
    "half an .xls": (lambda: halved("libreoffice.xls"), ":1:1: this is not a workbook"),
    "broken XML": (
        lambda: rewritten(workbook(Deck=ROWS), b"</sheetData>", b"<row"),
        ":1:1: this is not a workbook",
    ),
}


@pytest.mark.parametrize("kind", FAULTS)
def test_a_workbook_that_cannot_be_trusted_changes_nothing(version, kind, capsys):
    make, fault = FAULTS[kind]
    assert taken(version, make()) == (1, CARDS)
    assert fault in capsys.readouterr().err


def test_a_workbook_that_takes_too_much_memory_is_stopped(version, monkeypatch, capsys):
    monkeypatch.setattr(workbooks, "MAX_MEMORY", 60_000_000)
    assert taken(version, with_cell("Z1048576")) == (1, CARDS)
    assert "too large to read" in capsys.readouterr().err


def test_a_crash_of_the_reader_is_a_fault(version, monkeypatch, capsys):
    monkeypatch.setattr(
        psutil.Process, "memory_info", lambda it: it.kill() or SimpleNamespace(rss=0)
    )
    assert taken(version, with_cell("Z1048576")) == (1, CARDS)
    assert "this is not a workbook that can be read" in capsys.readouterr().err

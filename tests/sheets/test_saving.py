"""Writing a sheet, and finding the version that it is of."""

import csv
import os

import openpyxl
import pytest

from tabletop.cli import main
from tabletop.workshop import library
from tests.sheets.support import CARDS, CHANGED, cards_in, exported, files_in, taken
from tests.support import shipped


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_names_that_look_like_formulas_numbers_dates_or_errors_stay_text(version, suffix):
    names = ["=1+1", "007", "3-1", "'007", "@home", "TRUE", "Mar 3", "#REF!", "=A1"]
    cards = "".join(f'  - {{name: "{name}", does: mine}}\n' for name in [*names, "a_x0041_"])
    (version / "cards.yaml").write_text(CARDS + cards, "utf-8")
    sheet = version.parent / f"out{suffix}"
    main(["sheet", str(version), "-o", str(sheet)])
    if suffix == ".csv":
        rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
        assert [row[0] for row in rows[4:-1]] == [f"'{name}" for name in names]
    else:
        cells = openpyxl.load_workbook(sheet).active["A"][4:-1]
        assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
    (version / "cards.yaml").write_text(CARDS, "utf-8")
    assert taken(version, sheet)[0] == 0
    assert list(cards_in(version))[3:] == [*names, "a_x0041_"]


def test_a_dry_run_writes_nothing(version, tmp_path):
    (tmp_path / "edited.csv").write_text("my work")
    before = files_in(tmp_path)
    for name in ("edited.csv", "new.xlsx"):
        assert main(["sheet", str(version), "-o", str(tmp_path / name), "--dry-run"]) == 0
    assert files_in(tmp_path) == before


def test_an_edited_sheet_is_kept_and_an_untouched_one_is_replaced(version, tmp_path, capsys):
    exported(version)
    (version / "cards.yaml").write_text(CHANGED, "utf-8")
    assert "Café,7" in exported(version)
    for work in ("first", "second"):
        (tmp_path / "out.csv").write_text(work)
        assert "Café,7" in exported(version)
    assert "is kept as " + str(tmp_path / "out (edited 2).csv") in capsys.readouterr().err
    kept = {file.name: file.read_text() for file in tmp_path.glob("out *")}
    assert kept == {"out (edited).csv": "first", "out (edited 2).csv": "second"}


@pytest.mark.parametrize("stem", ["a" * 248, "a" + "я" * 124], ids=["ascii", "cyrillic"])
def test_an_edited_sheet_with_a_long_name_is_kept(version, tmp_path, stem):
    try:
        (tmp_path / f"{stem}.csv").write_text("my work")
    except OSError:
        pytest.skip("this system takes no path so long")
    assert "Café,5" in exported(version, f"{stem}.csv")
    assert [file.read_text() for file in tmp_path.glob("* (edited).csv")] == ["my work"]


def test_a_workshop_version_is_found_by_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    folder = library.make(shipped("spyral").game, "My version").folder
    (folder / "cards.yaml").write_text(CARDS, "utf-8")
    assert main(["sheet", "My version", "-o", "cards.csv"]) == 0
    sheet = tmp_path / "cards.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",5,", b",7,"))
    assert main(["sheet", "my Version", "--from", "cards.csv"]) == 0
    assert (folder / "cards.yaml").read_text("utf-8") == CHANGED
    assert main(["check", "My version"]) == 0
    assert f"{folder}: ok" in capsys.readouterr().out
    other = library.make(shipped("real-one").game, "My version").folder
    assert main(["sheet", "My version", "-o", "cards.csv"]) == 2
    assert f"{folder}\n  {other}" in capsys.readouterr().err
    playtest = ["playtest", "spyral", "--content", "My version", "--games", "1", "--jobs", "1"]
    assert main([*playtest, "--set", "Dash.count=21", "--against", "My version"]) == 0
    capsys.readouterr()
    for words in (
        ["sheet", "Nope", "-o", "z.csv"],
        ["check", "Nope"],
        [*playtest, "--against=Nope"],
    ):
        assert main(words) == 1
        told = capsys.readouterr().err
        assert "Nope: no such folder" in told and "in the Workshop has this name" in told


def test_an_older_sheet_says_so_first_and_a_dry_run_says_that_it_wrote_nothing(version, capsys):
    exported(version)
    sheet = version.parent / "out.csv"
    os.utime(sheet, (1e9, 1e9))

    def told():
        capsys.readouterr()
        assert main(["sheet", str(version), "--from", str(sheet), "--dry-run"]) == 0
        return capsys.readouterr().out.splitlines()

    assert told() == ["The sheet changes nothing.", "Nothing was written."]
    (version / "cards.yaml").write_text(CHANGED, "utf-8")
    warning, *rest = told()
    assert warning.startswith("This sheet is older than the version's cards")
    os.utime(version / "cards.yaml", (1e9 - 60, 1e9 - 60))
    assert told() == rest and rest[-1] == "Nothing was written."

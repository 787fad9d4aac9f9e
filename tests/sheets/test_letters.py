"""No guessed letter is written into a version."""

import locale

import pytest

from tabletop.cli import main
from tests.sheets.support import CARDS, CHANGED, CLEAN, SAVED, cards_in, exported, files_in, taken


@pytest.fixture(autouse=True)
def western(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1252")


def test_the_command_names_the_cause_and_takes_a_code_page(spyral, capsys):
    before = files_in(spyral)
    assert taken(spyral, SAVED / "code-page.csv")[0] == 1
    cause, *offers = capsys.readouterr().err.splitlines()
    assert "not Unicode" in cause and "--encoding NAME" in cause
    assert any("--encoding cp1251" in line and "Мина, Лазер" in line for line in offers)
    assert files_in(spyral) == before
    assert taken(spyral, SAVED / "code-page.csv", "--encoding", "Windows-1251")[0] == 0
    assert list(cards_in(spyral))[-2:] == ["Мина", "Лазер"]


@pytest.mark.parametrize(
    ("name", "page"), [("Thé", "cp1252"), ("表の地雷、", "cp932"), ("Müller", "mac-roman")]
)
def test_a_new_word_is_asked_about_even_if_its_letters_are_known(version, name, page, capsys):
    sheet = f"name,count\nDash,20\n{name},5\nMine,2\n".encode(page)
    assert taken(version, sheet) == (1, CARDS)
    assert any(page in line and name in line for line in capsys.readouterr().err.splitlines())
    assert taken(version, sheet, "--encoding", page)[0] == 0
    assert list(cards_in(version)) == ["Dash", name, "Mine"]


def test_code_pages_that_differ_in_one_late_word_do_not_look_alike(version, capsys):
    flavour = "Gül üç süre önce düz gök küçük büyük ödül dağ"
    sheet = f"name,flavour\nDash,{flavour}\nCafé,\nMine,\n".encode("cp1254")
    assert taken(version, sheet) == (1, CARDS)
    offers = {line.split()[1]: line for line in capsys.readouterr().err.splitlines()[1:]}
    assert "dağ" in offers["cp1254"] and "dað" in offers["cp1252"]


def test_a_guessed_word_is_not_exported(version, capsys):
    cards, sheet = version / "cards.yaml", version.parent / "out.csv"
    cards.write_bytes(CARDS.replace("Café", "Мина").encode("cp1251"))
    assert main(["sheet", str(version), "-o", str(sheet)]) == 1
    assert "Ìèíà may be misread; save the file as UTF-8" in capsys.readouterr().err
    assert not sheet.exists()
    cards.write_bytes(CARDS.replace("Café", "Cafe").replace("staple", "Мина").encode("cp1251"))
    assert "Cafe,5" in exported(version)


def test_letters_that_are_not_written_are_not_asked_about(version):
    sheet = CLEAN.replace("distance", "distance,notes").replace("left,", "left,,très bien")
    assert taken(version, sheet.encode("cp1252")) == (0, CHANGED)


def test_the_computers_own_code_page_reads_the_words_that_the_version_has(version, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    (version / "cards.yaml").write_text(CARDS.replace("Café", "Кафе"), "utf-8")
    sheet = CLEAN.replace("Café", "Кафе").encode("cp1251")
    assert taken(version, sheet) == (0, CHANGED.replace("Café", "Кафе"))


@pytest.mark.parametrize(("page", "status"), [("klingon", 2), ("base64", 2), ("ascii", 1)])
def test_a_code_page_that_cannot_be_meant_is_refused(version, page, status, capsys):
    assert taken(version, CLEAN.encode("cp1252"), "--encoding", page) == (status, CARDS)
    assert page in capsys.readouterr().err

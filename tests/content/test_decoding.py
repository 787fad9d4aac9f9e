"""Bytes become text in one way, whatever else is installed and whatever the text says."""

import codecs
from pathlib import Path

import pytest

from tabletop.content.decoding import decoded
from tabletop.content.faults import ContentError
from tests.content.toy import deck_with, read, said

FILE = Path("cards.csv")
TEXT = "name: “Мина” – № 1\r\n"
WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


@pytest.fixture
def computer(monkeypatch):
    def set_up(page):
        monkeypatch.setattr("locale.getencoding", lambda: page)

    set_up("UTF-8")
    return set_up


@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("text", [TEXT, ""])
def test_unicode_with_a_mark_is_no_guess(encoding, text, caplog):
    assert decoded(FILE, f"\ufeff{text}".encode(encoding), "cp1250") == (text, encoding, False)
    assert caplog.records == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_without_a_mark_is_no_guess(encoding):
    assert decoded(FILE, TEXT.encode(encoding), "cp1251") == (TEXT, encoding, False)


@pytest.mark.parametrize(
    ("own", "read_in"),
    [
        *[(page, page) for page in ("cp1251", "cp1250")],
        *[(none, "cp1252") for none in ("UTF-8", "cp65001", "ANSI_X3.4-1968")],
    ],
)
def test_anything_else_is_read_in_the_computers_code_page(computer, own, read_in):
    computer(own)
    data = TEXT.encode("cp1251")
    assert decoded(FILE, data) == (data.decode(read_in), read_in, True)
    assert decoded(FILE, data, "Windows-1251") == (TEXT, "cp1251", True)


def test_a_western_file_opens_where_the_computers_code_page_cannot_read_it(computer):
    computer("cp932")
    assert decoded(FILE, "Café\n".encode("cp1252")) == ("Café\n", "cp1252", True)


@pytest.mark.parametrize(
    "start", ['<?xml version="1.0" encoding="koi8-r"?>', "<meta charset=koi8-r>"]
)
def test_neither_a_declaration_nor_a_detector_is_asked(computer, monkeypatch, start):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda data: "koi8-r")
    assert decoded(FILE, f"{start}“é”".encode("cp1252")).text == f"{start}“é”"
    with pytest.raises(ContentError, match="this is not text in UTF-8; save it"):
        decoded(FILE, start.encode() + b"\x81\xe9")


@pytest.mark.parametrize(("page", "title"), [("cp1253", "Windows-1253"), ("klingon", "klingon")])
def test_a_named_code_page_that_does_not_fit_is_refused(page, title):
    with pytest.raises(ContentError, match=f"not text in UTF-8 or {title}"):
        decoded(FILE, b"caf\xd2", page)


@pytest.mark.parametrize("data", [b"{\\rtf1 deck:}", b"PK\x03\x04", codecs.BOM_UTF16_LE + b"\x81"])
def test_other_files_are_refused(computer, data):
    with pytest.raises(ContentError, match="save it as plain text"):
        decoded(FILE, data)


def test_the_warning_names_the_code_page(computer, tmp_path):
    computer("cp1251")
    (only,) = said(read(tmp_path, cards=deck_with("name: Мина").encode("cp1251")))
    assert "read as Windows-1251, which gives Мина here" in only

import errno
import json
import os
import re

import PIL.Image
import pypdfium2
import pytest

from tabletop.cli import main
from tabletop.core.kit import Kit
from tabletop.printing.export import export_kit
from tests.printing.paper import card, text_of
from tests.support import shipped


@pytest.fixture
def version(tmp_path):
    """A designer's SPYral, with one more copy of one card."""
    folder = tmp_path / "mine"
    assert main(["copy", "spyral", str(folder)]) == 0
    cards = folder / "cards.yaml"
    pattern = r"(?m)^([^#\n]*count: )(\d+)"
    more = re.sub(pattern, lambda m: f"{m[1]}{int(m[2]) + 1}", cards.read_text("utf-8"), count=1)
    cards.write_text(more, "utf-8")
    return folder


def changed(version, output):
    return main(["print", "spyral", "--content", str(version), "--changed", "-o", str(output)])


def test_the_pdf_has_the_values_and_the_paper_asked_for(tmp_path, capsys):
    output = tmp_path / "new folder" / "spy.pdf"
    words = ["--set", "life=7", "--paper", "letter", "--no-backs", "-o", str(output)]
    assert main(["print", "spyral", *words]) == 0
    document = pypdfium2.PdfDocument(output.read_bytes())
    assert f"{len(document)} pages" in capsys.readouterr().out
    assert document[0].get_size() == pytest.approx((612, 792), abs=0.1)
    assert "7 in place of" in text_of(document[0])
    assert "7 li" in text_of(document[1])


def test_changed_prints_one_sheet_for_one_more_card(version, tmp_path):
    assert changed(version, tmp_path / "a.pdf") == 0
    front, back = map(text_of, pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes()))
    names = [each.name.lower() for each in shipped("spyral").kit().cards]
    assert names[0] in front.lower()
    assert names[-1] not in front.lower()
    assert "Card backs" in back


def test_changed_says_so_when_nothing_differs(tmp_path, capsys):
    assert main(["print", "spyral", "--changed", "-o", str(tmp_path / "a.pdf")]) == 1
    assert "No card differs" in capsys.readouterr().err
    assert not (tmp_path / "a.pdf").exists()


def test_a_folder_in_the_way_gets_a_clear_message(version, tmp_path, capsys):
    assert changed(version, tmp_path) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path}: cannot be written: ")


def test_a_full_disk_leaves_the_old_file_whole(version, tmp_path, monkeypatch, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    output = tmp_path / "out" / "a.pdf"
    output.parent.mkdir()
    output.write_bytes(b"the old one")
    monkeypatch.setattr(os, "fsync", full)
    assert changed(version, output) == 1
    assert "no space left" in capsys.readouterr().err
    assert [file.read_bytes() for file in output.parent.iterdir()] == [b"the old one"]


@pytest.mark.parametrize(
    "words", [["--bleed", "9"], ["--offset-x", "nan"], ["--card-width", "wide"], ["--paper", "a3"]]
)
def test_a_wrong_option_is_a_wrong_call(words, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["print", "spyral", "-o", str(tmp_path / "a.pdf"), *words])
    assert words[1] in capsys.readouterr().err


def test_export_writes_each_card_at_300_dpi(tmp_path, capsys):
    assert main(["export", "real-one", "-o", str(tmp_path)]) == 0
    assert capsys.readouterr().err.startswith("Left out: the rules.\nAlso needed: ")
    fronts = sorted((tmp_path / "cards").glob("[0-9]*.png"))
    assert len(fronts) == len(shipped("real-one").kit().cards)
    with PIL.Image.open(fronts[0]) as image:
        assert image.size == (744, 1039)


def test_every_card_id_of_a_long_deck_points_at_its_own_face(tmp_path):
    cards = [card("#ff0000", count=68, name="../Red"), card("#00ff00", count=3, name="緑")]
    written = export_kit(Kit([*cards, card("#ffff00", deck="Lone")]), "Title", tmp_path / "out")
    assert all(path.resolve().is_relative_to(tmp_path / "out") for path in written)
    deck, lone = json.loads(written[-1].read_text())["ObjectStates"]
    assert (deck["Name"], lone["Name"]) == ("DeckCustom", "Card")
    assert deck["DeckIDs"] == [each["CardID"] for each in deck["ContainedObjects"]]

    seen = {}
    for key, sheet in deck["CustomDeck"].items():
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7
        (path,) = (path for path in written if sheet["FaceURL"].endswith(path.name))
        with PIL.Image.open(path) as image:
            assert max(image.size) <= 4096
            slots = image.resize((columns, rows), PIL.Image.Resampling.NEAREST)
        for slot in range(columns * rows):
            seen[100 * int(key) + slot] = slots.getpixel((slot % columns, slot // columns))
        assert slots.getpixel((columns - 1, rows - 1)) == (0, 0, 255), "the hidden card"
    assert [seen[each] for each in deck["DeckIDs"]] == [(255, 0, 0)] * 68 + [(0, 255, 0)] * 3

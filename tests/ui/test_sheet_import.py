"""The import screen, worked as a designer works it."""

import os

import pygame
import pytest

from tabletop import paths
from tabletop.core.shapes import Text
from tabletop.ui.requests import OpenWorkshop
from tabletop.workshop.checkpoints import checkpoints, keep
from tabletop.workshop.library import ORIGINAL
from tests.content.stored import released
from tests.sheets.support import SAVED, cards_in, files_in, taken


@pytest.fixture
def folder(driver):
    folder = released("spyral", paths.user_content() / "spyral" / "Cats")
    driver.app.open(OpenWorkshop("spyral"))
    driver.click("gallery:Cats")
    return folder


def shown(driver):
    shapes = (shape for widget in driver.scene.widgets for shape in widget.picture.shapes)
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def saved_sheet(driver):
    for key in ("sheet", "option:csv", "no"):
        driver.click(key)
    (sheet,) = paths.documents().iterdir()
    return sheet


def test_a_sheet_shows_its_changes_before_it_makes_them(driver, folder):
    sheet, before = saved_sheet(driver), files_in(folder)
    sheet.with_suffix(".tsv").write_bytes(sheet.read_bytes().replace(b"Laser,", b"Beam,"))
    sheet.unlink()
    driver.click("sheet")
    driver.click("option:import:0")
    assert "Laser is now called Beam." in shown(driver)
    assert files_in(folder) == before
    driver.click("yes")
    assert "Beam" in cards_in(folder) and checkpoints(folder) == []
    driver.click("undo")
    assert files_in(folder) == before


def test_a_removal_is_shown_first_and_keeps_a_checkpoint(driver, folder):
    sheet = saved_sheet(driver)
    sheet.write_bytes(sheet.read_bytes().partition(b"Laser,")[0].replace(b"Mine,7", b"Mine,9"))
    driver.send(pygame.DROPFILE, file=str(sheet))
    assert shown(driver)[2].startswith("This sheet removes a card that has no row: Laser.")
    driver.click("yes")
    (kept,) = checkpoints(folder)
    assert kept.folder.name == "Before a sheet was brought back"
    assert "Laser" in cards_in(kept.folder) and "Laser" not in cards_in(folder)


def test_an_older_sheet_says_so_first_and_keeps_a_checkpoint(driver, folder):
    sheet, cards = saved_sheet(driver), folder / "cards.yaml"
    os.utime(sheet, (1e9, 1e9))
    cards.write_bytes(cards.read_bytes().replace(b"Laser, count: 7", b"Laser, count: 2"))
    driver.send(pygame.DROPFILE, file=str(sheet))
    assert shown(driver)[2].startswith("This sheet is older than the version's cards")
    driver.click("yes")
    (kept,) = checkpoints(folder)
    assert [cards_in(it)["Laser"].count for it in (kept.folder, folder)] == [2, 7]
    driver.click("checkpoints")
    assert "What differs from “Before a sheet was brought back”" in shown(driver)


def test_a_version_that_is_made_for_a_sheet_has_no_later_edits(driver):
    driver.app.open(OpenWorkshop("spyral"))
    driver.click(f"gallery:{ORIGINAL}")
    sheet = saved_sheet(driver)
    sheet.write_bytes(sheet.read_bytes().replace(b"Mine,7", b"Mine,9"))
    os.utime(sheet, (1e9, 1e9))
    driver.send(pygame.DROPFILE, file=str(sheet))
    driver.click("yes")
    assert "This sheet makes one change" in shown(driver)
    assert "older" not in " ".join(shown(driver))


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.csv", "cat.png"])
def test_a_file_for_a_gallery_that_is_dropped_elsewhere_says_where_it_goes(driver, tmp_path, name):
    (tmp_path / name).write_bytes((SAVED / "libreoffice.xlsx").read_bytes())
    driver.send(pygame.DROPFILE, file=str(tmp_path / name))
    assert driver.scene.text.startswith(f"To use {name}, open a version's gallery")


def test_going_back_that_fails_says_once_that_nothing_was_changed(driver, folder):
    (folder / "net.svg").write_text("<svg/>")
    keep(folder, "Then")
    (folder / "net.svg").unlink()
    (folder / "net.svg").mkdir()
    before = files_in(folder)
    for key in ("checkpoints", "go-back", "yes"):
        driver.click(key)
    assert driver.scene.text.count("net.svg") == 1
    assert driver.scene.text.endswith("Nothing was changed.") and files_in(folder) == before
    driver.click("ok")
    driver.wait()
    assert not driver.scene.overlay


def test_the_designer_picks_the_letters(driver, folder):
    driver.send(pygame.DROPFILE, file=str(SAVED / "code-page.csv"))
    assert {"Ëàçåð, Ìèíà", "Мина, Лазер"} <= set(shown(driver))
    assert "Make the changes" not in shown(driver)
    for key in ("letters:cp1252", "letters", "letters:cp1251", "yes"):
        driver.click(key)
    assert list(cards_in(folder))[-2:] == ["Мина", "Лазер"]


def test_a_guessed_word_is_not_saved_in_a_sheet(driver, folder):
    cards = folder / "cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"name: Laser", "name: Лазер".encode("cp1251")))
    driver.click("sheet")
    driver.click("option:csv")
    assert "may be misread" in " ".join(shown(driver))
    assert not list(paths.documents().glob("*"))


def test_a_fault_is_shown_and_the_mended_sheet_is_read_again(driver, folder):
    sheet = saved_sheet(driver)
    sound = sheet.read_bytes()
    sheet.write_bytes(sound.replace(b"Mine,7", b"Mine,lots"))
    driver.send(pygame.DROPFILE, file=str(sheet))
    assert any(text.startswith("row 15, column B: count") for text in shown(driver))
    sheet.write_bytes(sound)
    driver.click("again")
    assert "This sheet changes nothing" in shown(driver)


@pytest.mark.parametrize("file", ["recommended-count.csv", "recommended-rename.csv"])
def test_the_window_and_the_command_write_the_same(driver, folder, tmp_path, file):
    spyral = released("spyral", tmp_path / "spyral")
    driver.send(pygame.DROPFILE, file=str(SAVED / file))
    driver.click("yes")
    assert taken(spyral, SAVED / file)[0] == 0
    for name in ("cards.yaml", "game.yaml"):
        assert (folder / name).read_bytes() == (spyral / name).read_bytes()

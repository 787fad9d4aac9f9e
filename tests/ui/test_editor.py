"""The editor's screens, worked as a designer works them."""

import difflib
import re

import pygame
import pytest

from tabletop.ui.requests import OpenWorkshop
from tabletop.workshop import library
from tests.support import shipped

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


@pytest.fixture
def folder(driver):
    folder = library.make(shipped("spyral").game, "Cats").folder
    driver.app.open(OpenWorkshop("spyral"))
    driver.click("gallery:Cats")
    return folder


def changed(folder, name="cards.yaml"):
    old, new = ((it / name).read_text("utf-8") for it in (shipped("spyral").folder, folder))
    lines = difflib.ndiff(old.splitlines(), new.splitlines())
    return [line for line in lines if line[0] in "+-"]


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def open_first_card(driver):
    card = driver.scene.live.shown.kit.cards[0]
    driver.click(f"card:{card.deck}:{card.name}")


def test_a_card_is_edited_tried_and_undone(driver, folder):
    open_first_card(driver)
    driver.click("input:name")
    driver.type("Pounce")
    driver.key(pygame.K_RETURN)
    assert ["does: move" in line for line in changed(folder)] == [True, True]
    with (folder / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write("# typed meanwhile\n")
    click(driver, "effect:0:distance", "option:4")
    _, added, typed = changed(folder)
    effects = "effects: [{do: move, direction: forward, distance: 4}]"
    assert re.fullmatch(rf"\+ +- {{name: Pounce, count: \d+, {re.escape(effects)}}}", added)
    assert typed == "+ # typed meanwhile"
    click(driver, "try", "move")
    mode = driver.scene.mode
    assert "Pounce" in mode.tryout.position.hands[mode.match.to_act]
    assert driver.play_by_drag(["spy:0", "to:0"]) == 1
    assert mode.match.public.at(0) == 0
    click(driver, "done", "set-up", "set:life:0", "option:1", "close")
    assert mode.match.public.life(0) == 1
    click(driver, "back", "undo")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert changed(folder) == ["+ # typed meanwhile"]
    driver.click("redo")
    assert driver.widget("input:name").edit.text == "Pounce"


def test_a_faulty_board_is_saved_and_can_be_painted_on_by_keys(driver, folder):
    click(driver, "tab:board", "paint", "kind:G")
    driver.key(pygame.K_SPACE)
    assert driver.scene.live.is_broken
    click(driver, "new-space", "option:nothing", "input:solid", "done")
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    assert not driver.scene.live.is_broken
    assert [line for line in changed(folder, "board.yaml") if line[0] == "+"] == [
        "+   ##.....",
        "+ spaces:",
        '+   "#": {name: New space, solid: true}',
    ]


def test_editing_the_original_makes_a_version_first(driver):
    driver.app.open(OpenWorkshop("spyral"))
    click(driver, "gallery:Original", "tab:rules", "input:game.rules.life:up", "yes")
    (version,) = library.versions("spyral")
    life = shipped("spyral").content.game.rules.life
    assert driver.scene.live.content.game.rules.life == life + 1
    assert driver.scene.live.folder == version.folder


def test_a_dropped_picture_is_copied_in_and_undone_with_its_key(driver, folder, tmp_path):
    (tmp_path / "cat.svg").write_text(SVG)
    driver.send(pygame.DROPFILE, file=str(tmp_path / "cat.svg"))
    open_first_card(driver)
    driver.until(lambda: changed(folder))
    assert changed(folder)[1].endswith("art: art/cat.svg}")
    driver.click("undo")
    assert (changed(folder), (folder / "art/cat.svg").exists()) == ([], False)


def test_a_version_starts_from_a_variant_and_is_duplicated(driver):
    variant = library.variants(shipped("spyral").game)[0]
    driver.app.open(OpenWorkshop("spyral"))
    click(driver, f"variant:{variant.folder.name}", "yes", "back")
    click(driver, f"duplicate:{variant.name}", "yes")
    versions = library.versions("spyral")
    assert [each.name for each in versions] == [variant.name, f"{variant.name} 2"]
    cards = {(each.folder / "cards.yaml").read_bytes() for each in (variant, *versions)}
    assert len(cards) == 1

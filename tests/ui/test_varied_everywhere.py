"""The workshop with a version in which every number lists its rule sets."""

import pytest

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import as_written
from tabletop.content.varied import as_published
from tabletop.ui.requests import OpenWorkshop
from tabletop.workshop import library
from tabletop.workshop.changing import planned
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.changes import changes_in_words
from tests.content.stored import vary_every_number
from tests.support import every_game, shipped


@pytest.fixture
def folder(game):
    rules = shipped(game).game
    return vary_every_number(rules, library.make(rules, "Mine").folder)


@every_game
def test_any_card_can_be_told_as_gone_and_as_new(game, folder):
    rules = shipped(game).game
    written = as_written(load_edition(rules, folder))
    assert as_published(written) == shipped(game).content
    for card in entries.all_cards(written):
        without = entries.without(written, card)
        assert changes_in_words(rules, written, without)[-1].startswith(f"{card.name} is gone")
        assert changes_in_words(rules, without, written)[-1].endswith("under Recommended).")
    change = planned(rules, folder, lambda it: entries.with_copy(it, card, "Twin"))
    assert changes_in_words(rules, change.old, change.new)[0].startswith("Twin is new")


@every_game
def test_every_tab_and_every_card_opens(game, folder, driver):
    driver.app.open(OpenWorkshop(game))
    driver.click("gallery:Mine")
    for key in reversed([it.key for it in driver.scene.widgets if it.key.startswith("tab:")]):
        driver.click(key)
    next(it for it in driver.scene.widgets if it.key.startswith("card:")).action()
    for card in entries.all_cards(shipped(game).content):
        driver.wait(0.25)
        assert driver.widget("input:name").edit.text == card.name
        assert driver.widget("input:count.recommended")
        driver.click("next")


@every_game
def test_a_sheet_comes_back_with_no_change(game, folder, tmp_path):
    sheet, before = str(tmp_path / "cards.csv"), library.read_files(folder)
    assert main(["sheet", str(folder), "-o", sheet]) == 0
    assert main(["sheet", str(folder), "--from", sheet]) == 0
    assert library.read_files(folder) == before

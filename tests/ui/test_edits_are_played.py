"""What a designer types or clicks is what the window deals, under the usual rule set."""

from dataclasses import replace

import pytest
from msgspec import structs

from tabletop import paths
from tabletop.content.loading import load_edition, load_file
from tabletop.content.rule_sets import under_rules
from tabletop.content.values import replaced, with_values
from tabletop.core.schema import RECOMMENDED
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format
from tabletop.play.match import Match
from tabletop.ui.requests import OpenWorkshop
from tabletop.workshop import library, watching
from tests.content.stored import edited, released, values_of
from tests.support import new_match, play_on, shipped

LIFE_5 = ("game", "life: 3", "life: 5")


@pytest.fixture(autouse=True)
def quick_watching(monkeypatch):
    for wait in ("POLL_SECONDS", "SETTLE_SECONDS", "SETTLE_SECONDS_WHEN_BARE"):
        monkeypatch.setattr(watching, wait, 0)


@pytest.fixture
def folder():
    return library.make(shipped("spyral").game, "Mine").folder


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def gallery(driver, game="spyral"):
    driver.app.open(OpenWorkshop(game))
    driver.click("gallery:Mine")


def dealt(driver, name):
    click(driver, "play", "start")
    match = driver.scene.match
    assert match.edition.rule_set == RECOMMENDED
    return list(match.rules.card_names()).count(name)


def match_of(folder, **house_rules):
    usual = new_match("spyral")
    ruled = under_rules(load_edition(usual.edition.game, folder), RECOMMENDED, usual.setup)
    return Match(with_values(ruled, house_rules), usual.setup, usual.players, 1)


def resumed(match, file):
    file.write_bytes(save_format.encode(match, "Kept"))
    return save_format.read(file, CATALOGUE)[1]


def rules_after_restart(driver, match, folder, edit):
    table = driver.open(match)
    edited(folder, edit)
    driver.until(lambda: driver.scene is not table)
    driver.click("yes")
    assert driver.scene.match is not match
    return driver.scene.match.edition.content.game.rules


def test_a_count_typed_into_a_stored_version_is_dealt(driver):
    folder = paths.user_content() / "spyral" / "Mine"
    released("spyral", folder, ("cards", "Left 2, count: 3", "Left 2, count: 1"))
    gallery(driver)
    assert dealt(driver, "Left 2") == 1


@pytest.mark.parametrize(
    ("key", "count"),
    [("input:count.recommended:up", 6), ("input:count.published:up", 5), ("plain:count", 3)],
)
def test_the_count_that_the_form_shows_is_dealt(driver, folder, key, count):
    gallery(driver)
    driver.click_at(driver.widget("card:Deck:Left 2").box.inset(8).cut_top(20)[0].centre)
    click(driver, key, "back")
    assert dealt(driver, "Left 2") == count


def test_the_rules_page_sets_one_table_or_all(driver):
    folder = library.make(shipped("puzzle-species").game, "Mine").folder
    before = values_of("pile_limit", "puzzle-species", folder, RECOMMENDED)
    gallery(driver, "puzzle-species")
    click(driver, "tab:rules", "input:game.rules.pile_limit.recommended at 3 seats:up")
    after = values_of("pile_limit", "puzzle-species", folder, RECOMMENDED)
    assert [now - was for was, now in zip(before, after, strict=True)] == [0, 1] + [0] * 14
    click(driver, "same:pile_limit", "input:game.rules.pile_limit.recommended:up")
    assert values_of("pile_limit", "puzzle-species", folder, RECOMMENDED) == [10] * 16


def test_a_restart_of_a_resumed_game_has_every_edit_and_the_house_rules(driver, folder, tmp_path):
    match = resumed(match_of(folder, rounds_to_win="2"), tmp_path / "save")
    edited(folder, LIFE_5)
    rules = rules_after_restart(driver, match, folder, ("game", "hand_size: 5", "hand_size: 4"))
    assert (rules.life, rules.hand_size, rules.rounds_to_win) == (5, 4, 2)


def test_an_edit_takes_the_place_of_a_house_rule_for_the_same_value(driver, folder):
    assert rules_after_restart(driver, match_of(folder, life="4"), folder, LIFE_5).life == 5


@pytest.mark.parametrize(("answer", "life"), [("yes", 5), ("no", 3)])
def test_a_rematch_offers_the_edits_since_the_deal(driver, folder, answer, life):
    match = play_on(match_of(folder))
    edited(folder, LIFE_5)
    driver.open(match)
    driver.until(lambda: hasattr(driver.scene, "tonight"))
    driver.click("rematch")
    assert driver.scene.text == "• Life: 3 becomes 5."
    driver.click(answer)
    assert driver.scene.match.edition.content.game.rules.life == life


def test_the_menus_restart_offers_them_too(driver, folder):
    match = match_of(folder)
    edited(folder, LIFE_5)
    driver.open(match)
    click(driver, "menu", "restart", "yes", "yes")
    assert driver.scene.match.edition.content.game.rules.life == 5


def test_a_stored_save_of_an_unchanged_version_has_no_edits_to_offer(driver):
    folder = released("spyral", paths.user_content() / "spyral" / "Mine")
    stored = load_file(folder / "game.yaml", type(shipped("spyral").content.game))
    match = match_of(folder)
    header = structs.replace(stored, rules=match.edition.content.game.rules)
    match.use(replace(match.edition, content=replaced(match.edition.content, ("game",), header)))
    driver.open(match)
    click(driver, "menu", "restart", "yes")
    assert driver.scene.match is not match

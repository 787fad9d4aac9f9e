"""Menus offer `expert` only where it is shown to beat `hard`, and keep one that is chosen."""

from dataclasses import replace

import pytest

from tabletop.content.loading import load_edition
from tabletop.core.ids import Seat
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE
from tabletop.games.spyral.game import Spyral
from tabletop.play import save_format, saves
from tabletop.play.bots import LEVELS
from tabletop.play.match import Match
from tabletop.play.seating import usual_players
from tabletop.play.settings import LastSetup
from tabletop.ui.requests import OpenSetup
from tabletop.ui.screens.lab.scene import LabScene

UP_TO_HARD = {"random", "easy", "normal", "hard"}
either_way = pytest.mark.parametrize(
    ("is_shown", "offered"), [(False, UP_TO_HARD), (True, {*UP_TO_HARD, "expert"})]
)


def listing_with(is_shown):
    listing = replace(CATALOGUE["spyral"], expert_beats_hard=is_shown, load=lambda: Spyral(listing))
    return listing


def levels_in_list(driver, key):
    driver.click(key)
    keys = {widget.key for widget in driver.scene.widgets}
    return {level for level in LEVELS if f"option:{level}" in keys}


def levels_in_cycle(driver, key, chosen):
    seen = set()
    for _ in range(len(LEVELS) + 1):
        driver.click(f"{key}:up")
        seen.add(chosen())
    return seen - {"human"}


def levels_to_hand_over(driver, match):
    driver.open(match)
    driver.click("menu")
    driver.click("seats")
    return levels_in_cycle(driver, "kind:1", lambda: driver.scene._kinds[1])


def match_against(level, listing):
    players = usual_players(listing, ["human", level, "human", "human"])
    return Match(load_edition(listing.load()), Setup(4, first=Seat(0)), players, 1)


@either_way
@pytest.mark.parametrize("key", ["seat:1", "bots"])
def test_the_set_up_screen(driver, is_shown, offered, key):
    driver.app.open(OpenSetup(listing_with(is_shown)))
    assert levels_in_list(driver, key) == offered


@either_way
def test_handing_a_seat_over(driver, is_shown, offered):
    assert levels_to_hand_over(driver, match_against("easy", listing_with(is_shown))) == offered


@either_way
def test_the_labs_form(driver, is_shown, offered):
    driver.app.push(scene := LabScene(driver.app, load_edition(listing_with(is_shown).load())))
    assert levels_in_cycle(driver, "level", lambda: scene.form.choices.level) == offered


def test_a_game_in_yaml_is_not_measured(driver):
    driver.app.open(OpenSetup(CATALOGUE["kalah"]))
    assert levels_in_list(driver, "seat:1") == UP_TO_HARD


def test_a_remembered_expert_keeps_its_seat(driver):
    last = LastSetup(seats=(("Ada", "human"), ("Player 2", "expert")))
    driver.app.change_settings(setups={"kalah": last})
    driver.app.open(OpenSetup(CATALOGUE["kalah"]))
    assert "expert" in levels_in_list(driver, "seat:1")
    driver.click("option:expert")
    driver.click("start")
    assert driver.scene.match.players[1].bot == "expert"


def test_a_saved_expert_keeps_its_seat(driver, tmp_path):
    saves.write(file := tmp_path / "game.save", match_against("expert", listing_with(False)), "")
    _, match = save_format.read(file, CATALOGUE)
    assert "expert" in levels_to_hand_over(driver, match)
    assert match.players[1].bot == "expert"

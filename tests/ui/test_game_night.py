"""The curtain, the recap, the menu's endings, and the pace of a table."""

import pygame
import pytest

from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Text
from tabletop.play import save_files, saves
from tabletop.ui.screens.table.ending import EndScene
from tabletop.ui.toolkit.enlarging import enlarged
from tests.support import new_match, next_move, play_on, shipped


def texts(driver):
    pictures = (widget.picture for widget in driver.scene.widgets if widget.picture)
    return [shape.text for each in pictures for shape in each.shapes if isinstance(shape, Text)]


def test_no_clicks_on_one_spot_lift_the_curtain(driver):
    table = driver.open(new_match("spyral"))
    spots = [driver.widget(key).box.centre for key in ("show", "ready")]
    for spot in [table.view.layout.hand.centre, *spots]:
        for _ in range(3):
            driver.click_at(spot)
            driver.wait()
    assert table.match.curtained
    driver.click("show")
    assert not table.match.curtained


def test_a_half_lifted_curtain_falls_again(driver):
    table = driver.open(new_match("spyral"))
    driver.click("ready")
    driver.wait(7)
    driver.click("show")
    assert table.match.curtained


def test_hammering_enter_does_not_lift_the_curtain(driver):
    table = driver.open(new_match("spyral"))
    for _ in range(6):
        driver.key(pygame.K_RETURN)
        driver.wait(0.2)
    assert table.match.curtained
    driver.wait()
    driver.key(pygame.K_RETURN)
    assert not table.match.curtained


def test_a_double_click_does_not_reach_the_screen_that_it_opens(driver):
    table = driver.open(new_match("spyral"))
    driver.click("menu")
    spot = driver.widget("resume").box.centre
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(kind, pos=spot, button=1, clicks=2)
    assert driver.scene is not table


def test_the_recap_is_what_the_others_did_and_can_be_watched_again(driver):
    match = play_on(new_match("spyral"), 9)
    last_own = max(at for at, step in enumerate(match.steps) if step.seat == match.to_act)
    lines = [line for step in match.steps[last_own + 1 :] for line in match.log(step)]
    driver.app.change_settings(animation=1)
    table = driver.open(match)
    assert f"Since your last turn ({len(lines)})" in texts(driver)
    driver.click("log")
    assert texts(driver)[-len(lines) - 1 :] == [f"Since your last turn ({len(lines)})", *lines]
    driver.click("retell")
    assert table.view.telling and table.view.holder is None
    driver.key(pygame.K_TAB)
    assert (table.view.telling, len(match.steps), match.curtained) == (False, 10, True)


def test_the_full_log_reaches_both_ends_of_a_long_game(driver):
    match = play_on(new_match("spooky-strategy"), 120)
    driver.open(match.branch(len(match.steps) - 2))
    driver.key(pygame.K_l)
    assert match.log(match.steps[0])[0] not in texts(driver)
    driver.key(pygame.K_HOME)
    assert match.log(match.steps[0])[0] in texts(driver)


def test_every_card_can_be_looked_up_from_the_rules(driver):
    cards = [card for card in shipped("spyral").kit().cards if card.count]
    driver.open(new_match("spyral"))
    driver.click("rules")
    driver.click("cards")
    assert [card.name for card in driver.scene.cards] == [card.name for card in cards]
    driver.type(cards[-1].name.upper())
    driver.click(f"card:{len(cards) - 1}")
    assert cards[-1].meaning in texts(driver)
    driver.click("find")
    driver.type("no such card")
    assert "No card has those words." in texts(driver)


def test_a_person_resigns_for_the_team_and_enter_alone_does_not(driver):
    match = driver.open(new_match("spyral")).match
    for key in ("menu", "resign", "seat:2"):
        driver.click(key)
    driver.key(pygame.K_RETURN)
    assert match.outcome is None
    for key in ("seat:2", "yes"):
        driver.click(key)
    driver.wait()
    assert isinstance(driver.scene, EndScene)
    assert match.outcome.winners == (0, 1)
    driver.app.go_home()
    assert save_files.latest_unfinished() is None


def test_a_draw_is_agreed_and_can_be_taken_back(driver):
    match = driver.open(play_on(new_match("spyral"), 2)).match
    for key in ("menu", "draw", "yes"):
        driver.click(key)
    driver.wait()
    assert match.outcome.reason == "drawn"
    for key in ("table", "undo", "yes"):
        driver.click(key)
    assert (match.outcome, len(match.steps)) == (None, 3)


def test_a_restart_keeps_the_players_and_the_old_game(driver):
    old = driver.open(play_on(new_match("spyral"), 3)).match
    for key in ("menu", "restart", "yes"):
        driver.click(key)
    assert (driver.scene.match.players, len(driver.scene.match.steps)) == (old.players, 1)
    driver.app.go_home()
    assert len(saves.files()) == 2


def test_the_bots_keep_their_pace_when_animation_is_turned_off(driver):
    driver.app.change_settings(animation=1)
    for key in ("settings", "animation:0.0"):
        driver.click(key)
    assert driver.app.settings.pace == 1
    driver.click("pace:4.0")
    match = driver.open(play_on(new_match("spyral", ["easy"] * 4), 1)).match
    driver.wait(0.75)
    assert len(match.steps) == 2
    driver.wait(0.5)
    assert len(match.steps) == 3


@pytest.mark.parametrize("ending", ["move", "menu"])
def test_a_banner_goes_with_its_moment(driver, ending):
    table = driver.open(new_match("spyral", names=["Ada"] * 4))
    assert table.view.effects.showing("banner")
    if ending == "move":
        table.mode.make(next_move(table.match))
    else:
        table.mode.open_menu()
        driver.app.pop()
    assert not table.view.effects.showing("banner")


@pytest.mark.parametrize("arrow", [pygame.K_RIGHT, pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN])
def test_arrows_stay_on_the_board_in_mid_move(driver, arrow):
    table = driver.open(play_on(new_match("real-one"), 12))
    driver.key(pygame.K_RETURN)
    assert table.view.picker.picks
    for _ in range(3):
        driver.key(arrow)
        assert table.controls.pointed.pick in table.view.offered


def test_largest_enlarges_small_text_and_leaves_large_text_alone():
    box = Box(0, 0, 100, 30)
    halved = Group((Text("b", box, 28),), scale=0.5)
    picture = Picture.of(100, 30, Text("a", box, 14), halved, Text("c", box, 20))
    small, group, large = enlarged(picture, 1, 1.3).shapes
    assert (small.size, small.min_size, group.shapes[0].size, large.size) == (18, 14, 36, 20)

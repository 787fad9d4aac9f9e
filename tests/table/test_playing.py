"""Whole games in the app, by drag, by click and by keyboard."""

import pygame
import pytest

from tabletop.ui.screens.table.ending import EndScene
from tests.driver import Driver
from tests.table.games import new_match, play_until, some_move


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def make(driver, match, play):
    while driver.scene.view.telling:
        driver.watch()
    if match.curtained:
        driver.lift_curtain()
    move, steps = some_move(match), len(match.steps)
    ways = match.table.gestures(match.view(match.to_act), move)
    play(next((it for it in reversed(ways) if driver.items(it[0])), ways[0]))
    assert [it.move for it in match.steps[steps:]] == [match.rules.notation(move)]


@pytest.mark.parametrize(
    ("game", "seats", "way"),
    [
        ("kalah", 2, "keys"),
        ("masquerade", 3, "clicks"),
        ("dice-sheet", 2, "clicks"),
        ("dice-sheet", 1, "keys"),
        ("race", 2, "clicks"),
        ("hexes", 2, "drag"),
        ("hexes", 2, "keys"),
        ("bids", 4, "keys"),
        ("hoard", 2, "drag"),
        ("hoard", 3, "keys"),
        ("pairs", 1, "clicks"),
        ("heaps", 2, "clicks"),
        ("wide-field", 2, "clicks"),
    ],
)
def test_a_whole_game(driver, game, seats, way):
    match = new_match(game, seats)
    driver.open(match)
    while not match.outcome:
        make(driver, match, getattr(driver, f"play_by_{way}"))
    driver.until(lambda: driver.watch() or isinstance(driver.scene, EndScene))


def test_the_log_gives_way_to_a_seats_sheet(driver):
    match = new_match("circuit", 8)
    driver.open(match)
    driver.lift_curtain()
    assert driver.widget("log")
    other = next(it for it in driver.scene.view.layout.items if it.peek)
    driver.click_at(other.box.centre)
    assert "log" not in {it.key for it in driver.scene.widgets}
    driver.key(pygame.K_ESCAPE)
    assert driver.widget("log")


def test_a_click_on_the_die_rolls_it(driver):
    match = new_match("pig")
    driver.open(match)
    (die,) = [it for it in driver.scene.view.layout.items if it.key.startswith("thing:")]
    driver.click_at(die.box.centre)
    assert [it.kind for it in match.steps[1].events[:2]] == ["acted", "rolled"]


def test_a_card_is_played_by_a_drag_to_its_place_and_not_by_a_drag_that_comes_back(driver):
    match = play_until(new_match("hearts"), lambda it: len(it.moves()) == 1)
    driver.open(match)
    driver.lift_curtain()
    steps, (card,) = len(match.steps), driver.items(f"thing:{match.moves()[0][1]}")
    (trick,), start = driver.items(card.goes_to), driver.spot([card])
    for end, made in ((start, 0), (trick.box.centre, 1)):
        driver.press(start)
        driver.move(trick.box.centre)
        assert len(match.steps) == steps
        driver.release(end)
        assert len(match.steps) == steps + made

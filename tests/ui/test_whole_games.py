"""Every game, played to its end screen through real events."""

import pygame
import pytest

from tabletop.games.registry import CATALOGUE
from tabletop.play.lesson import tutorials_of
from tabletop.play.picker import NOT_NOW
from tabletop.ui.screens.setup.scene import SetupScene
from tabletop.ui.screens.table.ending import EndScene
from tabletop.ui.toolkit.dialogs import Dialog
from tests.support import every_game, forms, new_match, next_move, play_on, shipped


def short_game(game, form):
    """Two people, and bots in any other seats. Of a few deals, the one that ends soonest."""
    seats = ["human", "easy", "human", "easy"] if CATALOGUE[game].min_seats > 2 else ["human"] * 2
    ended = [play_on(new_match(game, seats, seed, form)) for seed in range(6)]
    return min(
        (match for match in ended if match.outcome), key=lambda match: len(match.steps)
    ).branch(0)


@every_game
@pytest.mark.parametrize("hands", ["drag", "clicks", "keys"])
def test_a_whole_game(driver, game, hands):
    match = short_game(game, forms(game)[0 if hands == "clicks" else -1])
    table, drags = driver.open(match), 0
    while not match.outcome:
        if match.bot_to_act or table.view.animator.telling:
            driver.wait(0.25)
        elif match.curtained:
            driver.wait()
            driver.key(pygame.K_RETURN) if hands == "keys" else driver.click("ready")
            assert not match.curtained
        else:
            move, made = next_move(match), len(match.steps)
            drags += (
                getattr(driver, f"play_by_{hands}")(
                    match.table.gestures(table.mode.seen(), move)[0]
                )
                or 0
            )
            assert match.steps[made].move == match.rules.notation(move)
    driver.wait()
    assert isinstance(driver.scene, EndScene)
    assert bool(drags) == (hands == "drag")


@every_game
def test_each_tutorial_by_mouse_with_the_coach_out_of_the_way(driver, game):
    tutorials = tutorials_of(shipped(game).game)
    for index in range(len(tutorials)):
        driver.app.go_home()
        driver.click(f"learn:{game}")
        if len(tutorials) > 1:
            driver.click(f"lesson:{index}")
        table = driver.scene
        driver.wait(0.25)
        while driver.scene is table:
            if table.view.picker:
                picks = table.view.picker.still_needed(table.mode.lesson.expected())
                driver.play_by_drag(picks)
            elif table.mode.lesson.waiting and not table.view.animator.telling:
                driver.click("next")
            driver.wait(0.25)
        assert isinstance(driver.scene, Dialog)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, SetupScene)
    assert driver.app.settings.tutorials_done == (game,)


def test_a_tutorial_does_not_call_a_legal_card_a_wrong_one(driver):
    driver.click("learn:spyral")
    table = driver.scene
    driver.wait(0.25)
    driver.click("next")
    cards = [item.pick for item in table.view.layout.items if item.draggable]
    driver.play_by_clicks([next(pick for pick in cards if pick not in table.view.picker.offered)])
    assert table.view.effects.refusal == NOT_NOW

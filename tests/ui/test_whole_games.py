"""Every game, played to its end screen through real events."""

import pygame
import pytest

from tabletop.content.rule_sets import under_rules
from tabletop.core.schema import RULE_SETS
from tabletop.games.registry import CATALOGUE
from tabletop.play.lesson import Lesson, tutorials_of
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
            driver.watch()
        elif match.curtained and hands == "keys":
            driver.key(pygame.K_RETURN)
            driver.wait()
            driver.key(pygame.K_RETURN)
            assert not match.curtained
        elif match.curtained:
            driver.lift_curtain()
            assert not match.curtained
        elif (laid := table.mode.arranging.now) and laid.is_complete:
            made = len(match.steps)
            driver.enter_on({"commit"}) if hands == "keys" else driver.click("commit")
            assert len(match.steps) > made
        else:
            move, made = next_move(table.mode.arranging.as_if_made()), len(match.steps)
            picks = match.table.gestures(table.mode.seen(), move)[0]
            drags += getattr(driver, f"play_by_{hands}")(picks) or 0
            if laid:
                assert table.mode.arranging.moves == laid.changes[move]
            else:
                assert match.steps[made].move == match.rules.notation(move)
    while driver.scene is table:
        driver.watch()
    assert isinstance(driver.scene, EndScene)
    assert bool(drags) == (hands == "drag")


@every_game
def test_each_tutorial_by_mouse_with_the_coach_out_of_the_way(driver, game):
    titles = [each.title_in() for each in tutorials_of(shipped(game).game, "recommended")]
    driver.click(f"learn:{game}")
    if len(titles) > 1:
        driver.key(pygame.K_RETURN)
    for title in titles:
        table = driver.scene
        assert table.mode.lesson.title == title
        while driver.scene is table:
            if table.view.picker:
                assert not table.match.bot_to_act
                driver.play_by_drag(table.view.picker.still_needed(table.mode.lesson.expected()))
            elif table.mode.lesson.waiting and not table.view.telling:
                driver.click("next")
            driver.watch()
        assert isinstance(driver.scene, Dialog)
        driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, SetupScene)
    assert driver.app.settings.tutorials_done == (game,)
    assert driver.app.settings.lessons_done == {game: tuple(sorted(titles))}


@every_game
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_each_tutorial_can_be_played_under_each_rule_set_that_offers_it(game, rule_set):
    tutorials = tutorials_of(shipped(game).game, rule_set)
    assert tutorials
    for tutorial in tutorials:
        lesson = Lesson(shipped(game).game, tutorial, rule_set)
        chosen = under_rules(shipped(game), rule_set, lesson.match.setup)
        assert lesson.match.edition.content == chosen.content
        while lesson.step:
            assert "{" not in lesson.words
            if not lesson.waiting:
                lesson.match.play(lesson.expected())
            lesson.advance()


def test_the_list_of_lessons_offers_the_first_that_is_not_done(driver):
    first, second = tutorials_of(shipped("puzzle-species").game, "recommended")[:2]
    driver.app.change_settings(lessons_done={"puzzle-species": (first.title_in(),)})
    driver.click("learn:puzzle-species")
    icons = [getattr(shape, "name", "") for shape in driver.widget("lesson:0").picture.shapes]
    assert "icons/check" in icons
    driver.key(pygame.K_RETURN)
    assert driver.scene.mode.lesson.tutorial == second


def test_a_tutorial_does_not_call_a_legal_card_a_wrong_one(driver):
    driver.click("learn:spyral")
    driver.click("lesson:0")
    table = driver.scene
    driver.wait(0.25)
    driver.click("next")
    cards = [item.pick for item in table.view.layout.items if item.draggable]
    driver.play_by_clicks([next(pick for pick in cards if pick not in table.view.picker.offered)])
    assert table.view.effects.refusal == NOT_NOW

"""The table's own behaviour, whatever the game."""

from dataclasses import replace

import pygame
import pytest

from tabletop.content.loading import load_edition
from tabletop.games.registry import CATALOGUE
from tabletop.play.match import Match
from tabletop.ui.toolkit.dialogs import Dialog
from tabletop.ui.toolkit.menu import MenuScene
from tabletop.workshop import library
from tests.support import every_game, new_match, next_move, play_on


def ready_table(driver, game="spyral", **options):
    match = new_match(game, **options)
    match.lift_curtain()
    return driver.open(match)


def gesture(table):
    return table.match.table.gestures(table.mode.seen(), next_move(table.match))[0]


def carry(driver, table):
    first, second = gesture(table)[:2]
    start = driver.spot(driver.items(first))
    driver.press(start)
    driver.move((start[0] + 20, start[1] - 20))
    assert table.controls.grip.dragging
    return driver.spot(driver.items(second))


def pixels(driver):
    return pygame.image.tobytes(driver.app.window.screen, "RGB")


def test_a_drop_is_previewed_before_it_is_made(driver):
    table = ready_table(driver)
    driver.move(carry(driver, table))
    assert table.controls.preview.items
    assert table.mode.prompt() == (table.controls.preview.text, "Preview")
    assert len(table.match.steps) == 1


def test_a_wrong_drop_glides_back_and_says_why(driver):
    table = ready_table(driver, "real-one")
    first = next(
        item
        for item in table.view.layout.items
        if item.draggable and item.pick in table.view.picker.offered
    )
    driver.press(first.box.centre)
    wrong = max(
        (
            item
            for item in table.view.layout.items
            if item.pick and item.pick not in table.view.picker.offered and not item.draggable
        ),
        key=lambda item: item.box.x,
    )
    driver.release(wrong.box.centre)
    assert "peace zone" in table.view.effects.refusal
    assert (table.view.picker.picks, table.controls.grip, len(table.match.steps)) == ((), None, 1)
    assert [pose.box for pose in table.view.animator.poses() if pose.item.key == first.key] == [
        first.box
    ]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.key(pygame.K_u),
        lambda driver: driver.send(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=3),
        lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.send(pygame.MOUSEMOTION, pos=(5, 5), buttons=(0, 0, 0)),
        lambda driver: driver.resize((1400, 800)),
    ],
    ids=["escape", "undo", "right click", "focus lost", "released outside", "resized"],
)
def test_nothing_stays_stuck_to_the_pointer(driver, interrupt):
    table = ready_table(driver)
    target = carry(driver, table)
    interrupt(driver)
    assert (table.controls.grip, table.view.picker.picks) == (None, ())
    driver.release(target)
    assert (driver.scene, len(table.match.steps)) == (table, 1)


def test_a_press_whose_release_was_lost_does_not_swallow_the_next_click(driver):
    table = ready_table(driver)
    carry(driver, table)
    place = driver.widget("menu").box.centre
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(kind, pos=place, button=1)
    assert isinstance(driver.scene, MenuScene)


def test_a_second_click_puts_a_card_down(driver):
    table = ready_table(driver)
    first = gesture(table)[0]
    driver.play_by_clicks([first])
    assert table.view.picker.picks == (first,)
    driver.play_by_clicks([first])
    assert table.view.picker.picks == ()


def test_the_screen_behind_the_curtain_is_the_same_whatever_the_hands_are(driver):
    seen = []
    for swapped in (False, True):
        match = new_match("spyral")
        if swapped:
            first = match.steps[0]
            cards = match.rules.face_down(first.public)
            cards.hands.reverse()
            state = match.rules.with_face_down(first.public, cards), first.rng
            match.steps[0] = replace(first, state=state, packed=None)
        table = driver.open(match)
        driver.move(table.view.layout.hand.inset(30)[:2])
        driver.wait(4)
        seen.append(pixels(driver))
    assert seen[0] == seen[1]


def test_a_card_that_turns_up_under_the_pointer_is_not_previewed(driver):
    table = driver.open(new_match("spyral"))
    driver.wait()
    driver.click("ready")
    driver.click("show")
    assert table.controls.item_under(driver.app.pointer)
    assert (table.controls.pointed, table.mode.prompt()[1]) == (None, "")


def test_input_does_not_wait_for_an_animation(driver):
    driver.app.change_settings(animation=4)
    table = ready_table(driver, names=["Ada"] * 4)
    driver.key(pygame.K_TAB)
    for made in (2, 3):
        driver.click_at((1, 719))
        driver.play_by_clicks(gesture(table))
        assert table.view.animator.telling
        assert len(table.match.steps) == made


def test_undo_past_a_draw_asks_the_table(driver):
    table = ready_table(driver)
    driver.play_by_clicks(gesture(table))
    driver.click("undo")
    driver.click("no")
    assert len(table.match.steps) == 2
    driver.click("undo")
    driver.click("yes")
    assert (len(table.match.steps), table.match.curtained) == (1, True)


def test_a_hint_shows_a_move_and_makes_none(driver):
    table = ready_table(driver)
    driver.click("hint")
    driver.until(lambda: table.mode.suggestion() is not None)
    assert table.mode.suggestion() in table.match.moves()
    assert table.mode.prompt()[1] == "Hint"
    assert table.mode.ringed()
    assert len(table.match.steps) == 1


@every_game
def test_after_a_hint_enter_alone_makes_the_hinted_move(driver, game, monkeypatch):
    monkeypatch.setattr("tabletop.ui.screens.table.hints._LEVEL", "easy")
    match = play_on(new_match(game), 11)  # past any set-up, which ends on a button
    match.lift_curtain()
    table = driver.open(match)
    driver.key(pygame.K_h)
    driver.until(lambda: table.mode.suggestion() is not None)
    hinted = table.mode.suggestion()
    for _ in table.view.picker.still_needed(hinted):
        driver.key(pygame.K_RETURN)
    assert [step.move for step in match.steps[12:]] == [match.rules.notation(hinted)]


def test_a_seat_goes_to_a_bot_from_the_pause_menu(driver):
    table = ready_table(driver)
    seat = table.match.to_act
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, MenuScene)
    driver.click("seats")
    driver.click(f"kind:{seat}:up")
    driver.click("done")
    driver.wait()
    assert table.match.steps[1].seat == seat


def test_a_still_table_draws_nothing(driver):
    ready_table(driver)
    driver.wait(4)
    assert driver.app.tick([], 0.02) is None


def test_a_finished_game_replays_and_plays_on_from_the_middle(driver):
    match = play_on(new_match("spyral"))
    driver.open(match)
    driver.click("replay")
    replay = driver.scene
    assert replay.mode.is_replay
    driver.wait(1)
    assert replay.mode.step > 0
    driver.key(pygame.K_END)
    assert replay.mode.seen().public == match.view(replay.mode.seen().seat).public
    driver.click("timeline")
    assert abs(replay.mode.step - replay.mode.last / 2) <= 1
    driver.click("hands")
    assert sum(widget.shadow for widget in driver.scene.widgets) > sum(
        replay.mode.seen().hand_sizes
    )
    driver.click("close")
    driver.click("play-on")
    assert driver.scene.match.steps == match.steps[: replay.mode.step + 1]


def test_a_rematch_of_the_real_one_swaps_who_sets_up_first(driver):
    match = play_on(new_match("real-one"))
    driver.open(match)
    driver.click("rematch")
    assert driver.scene.match.to_act == match.rules.rematch_first(match.public) is not None


def test_new_names_show_at_once_and_new_values_are_offered_as_a_restart(driver):
    game, shipped = CATALOGUE["spyral"].load(), new_match("spyral")
    folder = library.make(game, "Mine").folder
    table = driver.open(Match(load_edition(game, folder), shipped.setup, shipped.players, 1))
    name, life = shipped.rules.card_names()[0], shipped.edition.content.game.rules.life

    def edit(file, old, new):
        (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")

    edit("cards.yaml", f"name: {name}", "name: Sneak")
    driver.until(lambda: table.match.rules.card_names()[0] == "Sneak")
    assert driver.scene is table
    edit("game.yaml", f"life: {life}", f"life: {life + 1}")
    driver.until(lambda: isinstance(driver.scene, Dialog))
    assert table.match.edition.content.game.rules.life == life
    driver.click("yes")
    assert driver.scene.match.edition.content.game.rules.life == life + 1


def test_the_table_is_drawn_again_after_a_visit_to_full_screen(driver):
    driver.resize((800, 600))
    ready_table(driver)
    driver.wait(4)
    before = pixels(driver)
    for on in (True, False):
        driver.app.change_settings(full_screen=on)
    driver.wait()
    assert pixels(driver) == before

"""When a hand is covered. Two tables that differ only in a hand must then show the same pixels."""

from dataclasses import replace

import pygame
import pytest

from tabletop.core.table import Cue
from tabletop.play.lesson import tutorials_of
from tabletop.ui.requests import OpenLessons
from tests.support import new_match, next_move, play_on, shipped

with_hands = pytest.mark.parametrize("game", ["spyral", "puzzle-species"])


def before_a_move(game, keeps_the_turn, **options):
    """A match, and a move of cards that passes the decision to another person, or does not."""
    match = play_on(new_match(game, **options), 2)
    while True:
        seat, move, steps = match.to_act, next_move(match), len(match.steps)
        beats = match.play(move)
        is_plain = not any(beat.cue.banner for beat in beats)
        keeps = match.to_act in match.seats_of_person(seat)
        if is_plain and keeps == keeps_the_turn and len(match.view(seat).hand) > 1:
            return match.branch(steps - 1), move


def with_another_hand(match, move):
    """The seat to act has changed the cards that the move leaves for the bottom of the deck."""
    seat, last = match.to_act, match.steps[-1]
    after = match.branch(len(match.steps) - 1)
    after.play(move)
    cards = match.rules.face_down(last.public)
    hand, deck = cards.hands[seat], cards.piles["deck"]
    for place, card in enumerate(hand):
        if card in after.view(seat).hand:
            hand[place], deck[place] = deck[place], card
    twin = match.branch(len(match.steps) - 1)
    twin.steps[-1] = replace(
        last, state=(match.rules.with_face_down(last.public, cards), last.rng), packed=None
    )
    return twin


def shows_the_hand(driver, match, move, act):
    """Whether any frame from `act` onwards depends on the hand."""
    films = []
    for each in (with_another_hand(match, move), match):
        table = driver.open(each)
        driver.wait(3)
        driver.lift_curtain()
        driver.move((2, 718))
        driver.wait(1)
        act(table)
        films.append([])
        for seconds in (0, 0.04, 0.1, 0.2, 0.4, 0.8):
            driver.app.tick([], seconds)
            films[-1].append(pygame.image.tobytes(driver.app.window.screen, "RGB"))
    return films[0] != films[1]


@pytest.fixture
def animated(driver, monkeypatch):
    # Or what is drawn in a frame would depend on the clock.
    monkeypatch.setattr("tabletop.ui.screens.table.pieces._DRAWING_A_FRAME", float("inf"))
    driver.resize((640, 360))
    driver.app.change_settings(animation=1)
    return driver


@with_hands
@pytest.mark.parametrize("keeps_the_turn", [False, True])
def test_a_hand_is_covered_before_its_move_is_shown_unless_its_holder_moves_again(
    animated, game, keeps_the_turn
):
    names = ["Ada", "Ada", "Bo", "Bo"] if game == "spyral" else ["Ada", "Bo", "Cy", "Di"]
    match, move = before_a_move(game, keeps_the_turn, names=names)
    shown = shows_the_hand(animated, match, move, lambda table: table.mode.make(move))
    assert shown == keeps_the_turn == (not match.curtained)


def test_two_moves_of_one_gesture_are_both_shown_with_the_hand_covered(animated):
    match, move = before_a_move("spyral", True, names=["Ada", "Ada", "Bo", "Bo"])

    def both(table):
        table.mode.make(move)
        table.mode.make(next_move(table.match))

    assert not shows_the_hand(animated, match, move, both)


@pytest.mark.parametrize("cue", [Cue(banner="Next round"), Cue(pause="Read this.")])
def test_what_nobody_may_miss_covers_the_hand_of_someone_who_moves_again(animated, cue):
    match, move = before_a_move("spyral", True, names=["Ada", "Ada", "Bo", "Bo"])

    def announced(table):
        table.match.table.cue = lambda view, event: cue
        table.mode.make(move)

    assert not shows_the_hand(animated, match, move, announced)
    assert match.curtained


def test_a_dropped_card_goes_on_from_where_it_was_let_go(animated):
    table = animated.open(new_match("spyral"))
    animated.wait(3)
    animated.lift_curtain()
    animated.wait()
    picks = table.match.table.gestures(table.mode.seen(), next_move(table.match))[0]
    animated.press(animated.spot(animated.items(picks[0])))
    animated.move(table.view.area.centre)
    target = animated.spot(animated.items(picks[1]))
    animated.move(target)
    key, box = table.controls.carried.item.key, table.controls.carried.box
    animated.release(target)
    assert table.view.holder is None
    assert [pose.box for pose in table.view.animator.poses() if pose.item.key == key] == [box]


@pytest.mark.parametrize(
    "clicks",
    [
        "undo",
        "undo no",
        "undo yes",
        "menu",
        "menu resume",
        "menu draw",
        "menu draw yes",
        "menu resign",
        "menu restart",
        "menu seats",
        "menu save-copy",
        "log close",
        "rules back",
    ],
)
def test_whatever_comes_over_the_table_covers_the_hand_and_leaves_it_covered(animated, clicks):
    def click(table):
        for key in clicks.split():
            animated.click(key)
        if clicks == "menu draw yes":
            table.mode._end_shown = True  # the second table's end screen has another score

    assert not shows_the_hand(animated, *before_a_move("spyral", False), click)


@with_hands
def test_a_message_takes_a_hint_and_an_enlarged_card_away_with_the_hand(
    animated, game, monkeypatch
):
    monkeypatch.setattr("tabletop.ui.screens.table.hints._LEVEL", "easy")

    def interrupted(table):
        animated.key(pygame.K_h)
        animated.until(lambda: table.mode.suggestion() is not None)
        animated.move(animated.spot([it for it in table.view.layout.items if it.held is not None]))
        animated.wait()
        assert table.controls.stamps()
        animated.app.tell("Restart with your changes?", "")
        assert table.mode.prompt().tag == ""

    assert not shows_the_hand(animated, *before_a_move(game, False), interrupted)
    animated.click("ok")
    animated.lift_curtain()
    assert animated.scene.mode.prompt().tag == "Hint"


def test_the_last_person_left_lifts_the_curtain_once(driver):
    match = driver.open(new_match("puzzle-species", 2)).match
    for key in ("menu", "seats", f"kind:{1 - match.to_act}:up", "done"):
        driver.click(key)
    assert match.curtained
    driver.lift_curtain()
    for key in ("menu", "resume"):
        driver.click(key)
    assert driver.scene.view.holder == match.to_act


def test_a_learner_with_two_seats_sees_the_hand_while_its_move_is_shown(animated):
    game = shipped("spyral").game
    animated.app.open(OpenLessons(game.listing))
    if len(tutorials_of(game, "recommended")) > 1:
        animated.key(pygame.K_RETURN)
    table = animated.scene
    animated.wait()
    while table.mode.lesson.waiting:
        animated.click("next")
    seat = table.match.to_act
    table.mode.make(table.mode.lesson.expected())
    animated.app.tick([], 0.05)
    assert (table.view.telling, table.view.holder) == (True, seat)

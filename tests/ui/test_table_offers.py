"""What any game's table may ask of the app. SPYral's stands in, with each thing added to it."""

from dataclasses import replace

import pygame
import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Text
from tabletop.core.table import Arrangement, Browsed, HandSort, Item, Tip
from tabletop.render.lettering import text_width
from tabletop.ui.requests import WatchReplay
from tabletop.ui.screens.table.bar import prompt
from tabletop.ui.toolkit.enlarging import enlarged
from tests.support import new_match, next_move, play_on


def alone():
    return new_match("spyral", names=["Ada"] * 4)


def change_layout(match, change):
    usual = match.table.layout
    match.table.layout = lambda view, stage: change(usual(view, stage), view, stage)


def with_a_row(match):
    """Only a hand, whose cards keep their picks."""

    def row(layout, view, stage):
        own = {item.pick: item for item in layout.items if item.draggable}
        items = [
            replace(own[f"card:{card}"], box=Box(100 + 110 * at, 500, 100, 140), held=card)
            for at, card in enumerate(view.hand)
        ]
        return replace(layout, items=items, hand=Box(80, 480, 600, 180), sort=Box(80, 400, 99, 40))

    match.table.hand_sorts = HandSort("Up", int), HandSort("Down", lambda card: -card)
    change_layout(match, row)
    return match


def order(table):
    return [item.held for item in table.view.layout.items]


@pytest.mark.parametrize("own_turn", [True, False])
def test_a_hand_is_sorted_and_dragged_into_order_without_changing_the_game(driver, own_turn):
    match = with_a_row(alone())
    dealt = match.view(match.to_act).hand
    table = driver.open(match)
    if not own_turn:
        table.view.picker = None
    assert order(table) == sorted(dealt)
    driver.click("sort")
    first, second, third, *rest = order(table)
    assert order(table) == sorted(dealt, reverse=True)
    driver.press((150, 560))
    driver.release((412, 560))
    assert order(table) == [second, third, first, *rest]
    assert (table.view.stage().picks, table.view.effects.refusal) == ((), "")
    assert (len(match.steps), match.view(match.to_act).hand) == (1, dealt)
    driver.key(pygame.K_s)
    assert order(table) == sorted(dealt, reverse=True)


def test_the_sort_button_says_what_it_does_and_then_names_the_order(driver):
    table = driver.open(with_a_row(alone()))

    def words():
        return [it.text for it in driver.widget("sort").picture.shapes if isinstance(it, Text)]

    assert words() == ["Sort"]
    driver.click("sort")
    assert words() == [table.match.table.hand_sorts[1].label]


@pytest.mark.parametrize("text_size", [1, 1.15, 1.3])
def test_the_prompts_tag_keeps_a_margin_at_every_text_size(text_size):
    palette = alone().table.palette
    tag, _ = prompt(Box(0, 0, 800, 40), "Move.", palette, None, "Win in 2 turns", text_size)
    outline, words = enlarged(tag.picture, 1, text_size).shapes
    assert outline.box.w - text_width(words.text, words.face, words.size) >= 16


def test_only_a_person_with_two_seats_gets_the_other_hand(driver):
    match = new_match("spyral", names=["Ada", "Ada", "Bo", "Cy"])
    table = driver.open(match)
    for _ in range(4):
        if match.curtained:
            assert not table.view.stage().also_held
            driver.lift_curtain()
        seat, held = match.to_act, table.view.stage().also_held
        expected = {1 - seat: set(match.view(1 - seat).hand)} if seat < 2 else {}
        assert {other: set(cards) for other, cards in held.items()} == expected
        table.mode.make(next_move(match))
        driver.wait(0.25)


def test_a_pile_opens_with_equal_cards_counted(driver):
    match = alone()
    mine, laser = (Tip(name, "", match.table.hand_card(0)) for name in ("Mine", "Laser"))
    pile = Item("pile", Box(100, 100, 60, 60), browse="used")
    change_layout(match, lambda layout, *_: replace(layout, items=[pile]))
    match.table.browse = lambda view, name: Browsed(name, [mine, laser, mine])
    driver.open(match)
    driver.click_at(pile.box.centre)
    shown = [(card.name, card.copies) for card in driver.scene.cards]
    assert (driver.scene.title, shown) == ("used", [("Mine", 2), ("Laser", 1)])


def pausing(match):
    usual = match.table.cue
    match.table.cue = lambda view, event: replace(usual(view, event), pause="Because.")
    return match


@pytest.mark.parametrize("animation", [0, 1])
def test_a_pause_waits_to_be_read_whatever_is_pressed_in_haste(driver, animation):
    driver.app.change_settings(animation=animation)
    table = driver.open(pausing(alone()))
    table.view.catch_up()
    table.mode.make(next_move(table.match))
    for _ in range(3):
        driver.key(pygame.K_RETURN)
    driver.wait(3)
    driver.click_at((5, 715))
    first = table.view.animator.pause
    assert first and table.view.picker is None
    assert driver.app.tick([], 0.02) is None
    driver.click("continue")
    assert table.view.animator.pause is not first
    while table.view.telling:
        driver.watch()
    assert table.view.picker


def test_a_replay_does_not_pause(driver):
    driver.app.open(WatchReplay(play_on(pausing(alone()), 2)))
    driver.wait(2)
    assert driver.scene.mode.step == 2


def test_a_forced_move_makes_itself_once_switched_on_and_undo_passes_over_it(driver):
    match = play_on(alone(), 1)
    forced, table = match.view(match.to_act).public, match.table
    table.automatic_label = "Auto"
    table.automatic_move = lambda view, moves: moves[0] if view.public == forced else None
    driver.open(match)
    driver.wait()
    assert len(match.steps) == 2
    driver.click("automatic")
    driver.wait()
    assert (len(match.steps), driver.app.settings.automatic_moves) == (3, True)
    driver.click("undo")
    driver.click("yes")
    assert len(match.steps) == 1


def test_an_arrangement_can_be_changed_until_its_button_makes_it(driver):
    match = alone()
    first, second = match.moves()[0], match.moves()[-1]

    def arrangement(view, moves):
        changes = {first: [first], second: [second]}
        return Arrangement(view, changes, "Ready", bool(moves)) if len(match.steps) == 1 else None

    match.table.arrangement = arrangement
    table = driver.open(match)
    assert driver.widget("commit").action is None
    for move in (first, second, first):
        driver.play_by_drag(match.table.gestures(table.mode.seen(), move)[0])
    driver.click("undo")
    assert len(match.steps) == 1
    driver.click("commit")
    assert [step.move for step in match.steps[1:]] == [match.rules.notation(second)]


def test_a_designers_picture_appears_on_a_still_table_once_it_is_decoded(driver, tmp_path):
    red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    red += '<path d="M0 0H9V9H0z" fill="red"/></svg>'
    (tmp_path / "red.svg").write_text(red, "utf-8")
    art = Picture.of(60, 60, ArtFolder(tmp_path).image("red.svg", Box(0, 0, 60, 60)))
    match, item = alone(), Item("art", Box(100, 100, 60, 60), art)
    change_layout(match, lambda layout, *_: replace(layout, items=[item]))
    driver.open(match)
    driver.until(lambda: driver.app.canvas.is_complete)
    assert driver.app.window.screen.get_at((130, 130))[:3] == (255, 0, 0)

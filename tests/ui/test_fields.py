"""Text fields, and keyboards of other scripts."""

from unittest import mock

import pygame
import pytest

from tabletop.ui.toolkit.dialogs import NameDialog
from tests.support import new_match

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.fixture
def field(driver):
    driver.app.push(NameDialog(driver.app, "Name", "", "Ada Lovelace", "Done", print))
    driver.wait(0.25)
    return lambda: driver.widget("name").edit.text


def before_letter(driver, place):
    box, editor = driver.widget("name").box, driver.scene.editor
    xs = [x for x in range(int(box.x), int(box.right)) if editor.place_at(x, box) == place]
    return xs[len(xs) // 2], box.centre[1]


def test_a_click_places_the_caret(driver, field):
    driver.click_at(before_letter(driver, 3))
    driver.type("m")
    assert field() == "Adam Lovelace"


def test_a_drag_selects(driver, field):
    driver.press(before_letter(driver, 8))
    driver.release(before_letter(driver, 4))
    driver.type("Fire")
    assert field() == "Ada Firelace"


def test_a_double_click_selects_a_word(driver, field):
    driver.click_at(before_letter(driver, 6))
    driver.send(pygame.MOUSEBUTTONDOWN, pos=before_letter(driver, 6), button=1, clicks=2)
    driver.type("King")
    assert field() == "Ada King"


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ([(pygame.K_LEFT, SHIFT), (pygame.K_LEFT, SHIFT), (pygame.K_DELETE, 0)], "Ada Lovela"),
        ([(pygame.K_BACKSPACE, CTRL)], "Ada "),
        ([(pygame.K_LEFT, CTRL), (pygame.K_HOME, SHIFT), (pygame.K_BACKSPACE, 0)], "Lovelace"),
        ([(pygame.K_HOME, 0), (pygame.K_BACKSPACE, 0), (pygame.K_DELETE, 0)], "da Lovelace"),
        ([(pygame.K_a, CTRL | pygame.KMOD_RALT), (pygame.K_BACKSPACE, 0)], "Ada Lovelac"),
    ],
    ids=["shift", "word", "to the start", "at the start", "AltGr is no shortcut"],
)
def test_keys_select_and_delete(driver, field, keys, left):
    for key in [(pygame.K_END, 0), *keys]:
        driver.key(*key)
    assert field() == left


@pytest.mark.parametrize("clipboard", [[""], ["\n"], pygame.error("gone")])
def test_an_empty_or_vanished_clipboard_does_no_harm(driver, field, clipboard):
    with mock.patch("pygame.scrap.get_text", side_effect=clipboard):
        driver.key(pygame.K_v, CTRL)
    assert field() == "Ada Lovelace"


@pytest.mark.parametrize("letters", ["чм", "χω"], ids=["Russian", "Greek"])
def test_cut_and_paste_on_a_keyboard_of_another_script(driver, field, letters):
    cut, paste = map(ord, letters)
    driver.send(pygame.KEYDOWN, key=cut, scancode=pygame.KSCAN_X, mod=CTRL)
    driver.type(letters[0])  # as X does
    assert field() == ""
    for _ in range(2):
        driver.send(pygame.KEYDOWN, key=paste, scancode=pygame.KSCAN_V, mod=CTRL)
    assert field() == "Ada Lovelace" * 2


def test_the_tables_letters_work_on_a_russian_keyboard(driver):
    driver.open(new_match("spyral"))
    driver.send(pygame.KEYDOWN, key=ord("к"), scancode=pygame.KSCAN_R, mod=0)
    assert type(driver.scene).__name__ == "RulesScene"


def test_what_is_being_composed_is_shown_and_keeps_enter_to_itself(driver, field):
    dialog = driver.scene
    driver.send(pygame.TEXTEDITING, text="にん", start=2, length=0)
    shown = dialog.editor.picture(driver.widget("name").box).shapes
    assert "にん" in [getattr(shape, "text", "") for shape in shown]
    driver.key(pygame.K_RETURN)
    assert (driver.scene, field()) == (dialog, "Ada Lovelace")
    driver.type("忍")
    assert field() == "忍"
    driver.key(pygame.K_RETURN)
    assert driver.scene is not dialog


def test_the_candidate_window_follows_the_caret_and_goes_with_the_field(driver, field):
    with mock.patch("pygame.key.set_text_input_rect") as place:
        driver.key(pygame.K_HOME)
        driver.key(pygame.K_END)
    start, end = (call.args[0][:2] for call in place.call_args_list)
    assert start[0] < end[0] and driver.widget("name").box.inset(-1).contains(end)
    with mock.patch("pygame.key.stop_text_input") as stop:
        driver.key(pygame.K_ESCAPE)
    stop.assert_called_once()

"""What has tripped other games: in starting, in text, and in keeping secrets."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pygame
import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.core.fonts import font_for
from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.shapes import Picture, Text
from tabletop.play import save_files, saves
from tabletop.render.painter import draw
from tabletop.ui.requests import WatchReplay
from tests.support import every_game, new_match, next_move, play_on


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    return done.returncode, done.stdout.split(), done.stderr


def test_the_home_screen_starts_no_joystick_or_sound_and_loads_no_game():
    code = """
import sys
from tabletop.cli import main
from tabletop.ui.app import App
App.run = lambda app: app.tick([], 0)
main([])
import pygame
print(pygame.joystick.get_init(), pygame.mixer.get_init())
heavy = "yaml", "fpdf", "PIL", "bs4"
print(*(name for name in sys.modules if name in heavy or name.endswith(".rules")))
"""
    status, said, _ = python(code, PYGAME_HIDE_SUPPORT_PROMPT="1")
    assert (status, said) == (0, ["False", "None"])


def test_with_no_screen_the_app_says_so(driver, monkeypatch, capsys):
    monkeypatch.delenv("SDL_VIDEODRIVER")  # so the driver that is running was not asked for
    monkeypatch.setattr("tabletop.ui.app.App.run", lambda app: None)
    assert main([]) == 1
    assert capsys.readouterr().err == "The window cannot be opened: no screen was found\n"


@pytest.mark.parametrize(("words", "status"), [(["check"], 0), (["open", "nothing"], 1)])
def test_commands_run_with_no_console(words, status):
    with mock.patch.multiple(sys, stdout=None, stderr=None):
        assert main(words) == status
        sys.stdout.close()
        sys.stderr.close()


def test_a_packaged_worker_is_sent_to_its_work_before_a_window_can_open():
    code = """
import multiprocessing, runpy, sys
sys.frozen = True
multiprocessing.freeze_support = lambda: exit(print("pygame" in sys.modules))
runpy.run_module("tabletop", run_name="__main__")
"""
    assert python(code, SDL_VIDEODRIVER="no")[:2] == (0, ["False"])


def test_a_packaged_worker_whose_parent_has_died_raises_nothing():
    code = """
import multiprocessing, os, runpy, sys
sys.frozen = True
multiprocessing.freeze_support = lambda: os.close(99)
runpy.run_module("tabletop", run_name="__main__")
"""
    assert python(code) == (1, [], "A worker could not reach the process that started it.\n")


def test_the_users_folder_may_have_any_name(driver, monkeypatch, tmp_path):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "Zoë's [忍者] 100%"))
    table = driver.open(new_match("spyral", names=["Zoë", "忍者", "🎲", "שלום"]))
    driver.app.go_home()
    latest = save_files.latest_unfinished()
    assert (latest.path.parent, saves.entry(latest.path).header.players) == (
        paths.saves(),
        table.match.players,
    )


def pixels(text, face="text"):
    picture = Picture.of(90, 40, Text(text, Box(0, 0, 90, 40), 24, "#000000", face))
    return pygame.image.tobytes(draw(picture, 90, 40), "RGBA")


@pytest.mark.parametrize("nothing", ["\u200b", "\u00ad", "\0", "\ufeff", "\udc80"], ids=ascii)
def test_letters_of_no_width_draw_nothing(nothing):
    assert pixels(nothing) == pixels("")
    assert pixels(f"a{nothing}b") == pixels("ab")


@pytest.mark.parametrize("face", ["text", "title"])
@pytest.mark.parametrize("letter", "→♥忍カ한")
def test_arrows_hearts_and_cjk_have_glyphs(letter, face):
    if letter in "忍カ한" and font_for(letter, face) is None:
        pytest.skip("this computer has no font for the script")
    assert pixels(letter, face) not in (pixels("\U0010fffd", face), pixels(""))


def redealt(match, seat):
    """The same game to anyone who sees only that seat's hand."""
    twin = match.branch(len(match.steps) - 1)
    last = twin.steps.pop()
    twin.steps.append(replace(last, state=match.view(seat).sample(Rng(5))))
    return twin


@every_game
def test_the_log_is_the_same_whatever_the_others_hold(game):
    match = new_match(game)
    for _ in range(40):
        if match.outcome:
            break
        twin, move = redealt(match, match.to_act), next_move(match)
        match.play(move)
        twin.play(move)
        if not match.steps[-1].reveals:
            assert twin.log(twin.steps[-1]) == match.log(match.steps[-1])


@pytest.mark.parametrize("game", ["spyral", "puzzle-species"])
def test_the_replay_of_an_unfinished_game_shows_no_hand(driver, game):
    def screen(match):
        driver.app.open(WatchReplay(match))
        driver.scene.mode.go_to(len(match.steps))
        driver.wait()
        assert "hands" not in [widget.key for widget in driver.scene.widgets]
        return pygame.image.tobytes(driver.app.window.screen.subsurface(0, 60, 1280, 660), "RGB")

    match = play_on(new_match(game), 6)
    assert screen(match) == screen(redealt(match, None))


def test_a_tip_goes_when_the_curtain_falls(driver):
    table = driver.open(new_match("spyral"))
    driver.wait()
    driver.lift_curtain()
    card = next(item for item in table.view.layout.items if item.draggable and item.tip)
    driver.move(driver.spot([card]))
    driver.wait()
    assert table.controls.stamps()
    table.mode.make(next_move(table.match))
    driver.wait()
    assert table.match.curtained and table.controls.pointed is None

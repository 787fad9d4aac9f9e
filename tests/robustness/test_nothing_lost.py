"""Kills, bad disks, two windows, errors that nobody foresaw, and bots that die."""

import errno
import multiprocessing
import os
import random
import threading
from functools import partial
from pathlib import Path
from unittest import mock

import pygame
import pytest

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_files, save_format, settings
from tabletop.play.autosave import Autosave
from tabletop.ui.requests import OpenSave
from tabletop.ui.screens.home.scene import HomeScene
from tests.driver import Driver
from tests.robustness.kills import kill_once
from tests.support import every_game, new_match, next_move, play_on


def saved_steps(path):
    return save_format.read(path, CATALOGUE)[1].steps


def move(table, level="easy"):
    table.mode.make(next_move(table.match, level))
    table.mode.autosave.wait()


def everything_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def full_disk():
    error = OSError(errno.ENOSPC, "No space left on device")
    return mock.patch("os.fsync", side_effect=error)


def read_only_folder():
    """Permissions would not stop an administrator, so the refusal is made here."""
    real = Path.open

    def refuse_to_write(path, mode="r", *arguments, **options):
        if "r" not in mode:
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, mode, *arguments, **options)

    return mock.patch.object(Path, "open", refuse_to_write)


bad_disks = pytest.mark.parametrize(
    ("bad_disk", "cause"), [(full_disk, "no space left"), (read_only_folder, "read-only")]
)


@every_game
def test_a_killed_game_resumes_at_most_one_decision_back(game):
    chance = random.Random(game)
    assert all(kill_once(game, chance)[0] <= 1 for _ in range(2))


@bad_disks
def test_a_bad_disk_is_told_of_once_and_harms_no_save(driver, home, bad_disk, cause):
    table = driver.open(new_match("spyral"))
    move(table)
    before = everything_in(home)
    with bad_disk():
        move(table)
        driver.wait()
        assert cause in driver.scene.text and str(paths.saves()) in driver.scene.text
        driver.click("ok")
        move(table)
        driver.wait()
        assert driver.scene is table
    assert everything_in(home) == before
    move(table)
    assert saved_steps(table.mode.autosave.path) == table.match.steps


@bad_disks
def test_a_bad_disk_harms_no_setting(driver, home, bad_disk, cause):
    before = everything_in(home)
    with bad_disk():
        driver.app.change_settings(volume=5)
    assert cause in driver.scene.text
    assert (driver.app.settings.volume, everything_in(home)) == (5, before)


def test_leaving_the_table_saves_what_a_full_disk_did_not(driver):
    table = driver.open(new_match("spyral"))
    with full_disk():
        move(table)
    driver.app.go_home()
    assert saved_steps(table.mode.autosave.path) == table.match.steps


def test_a_data_folder_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    table = driver.open(new_match("spyral"))
    move(table)
    driver.wait()
    assert (driver.scene.title, len(table.match.steps)) == ("This game is not being saved", 2)
    driver.app.close()


def test_a_save_that_fails_in_a_way_nobody_foresaw_is_not_silent(driver):
    table = driver.open(new_match("spyral"))
    table.mode.autosave.wait()
    with mock.patch.object(save_format.Encoder, "encode", side_effect=ValueError("odd")):
        move(table)
        driver.wait()
    assert driver.scene.title == "This game is not being saved"


def test_a_move_does_not_wait_for_its_own_save(driver):
    table = driver.open(new_match("spyral"))
    table.mode.autosave.wait()
    disk = threading.Event()
    with mock.patch("os.fsync", lambda file: disk.wait(60)):
        table.mode.make(next_move(table.match))
        driver.wait()
        assert len(saved_steps(table.mode.autosave.path)) == 1
        disk.set()
        table.mode.autosave.wait()
    assert len(saved_steps(table.mode.autosave.path)) == 2


def test_two_windows_on_one_save_each_keep_their_game(driver):
    first = driver.open(play_on(new_match("spyral"), 6))
    first.mode.autosave.wait()
    header, match = save_format.read(first.mode.autosave.path, CATALOGUE)
    second = Autosave(match, (first.mode.autosave.path, header))
    for _ in range(3):
        match.play(match.moves()[0])
        second.save()
        second.wait()
        first.mode.make(first.match.moves()[-1])
        first.mode.autosave.wait()
    assert match.steps != first.match.steps
    assert saved_steps(second.path) == match.steps
    assert saved_steps(first.mode.autosave.path) == first.match.steps


def test_a_window_that_closes_keeps_the_settings_of_another():
    first, second = Driver().app, Driver().app
    first.change_settings(volume=10, setups={"spyral": settings.LastSetup(version="Mine")})
    second.change_settings(text_size=1.5, setups={"real-one": settings.LastSetup(first=1)})
    first.close()
    second.close()
    kept = settings.load()
    assert (kept.volume, kept.text_size, set(kept.setups)) == (10, 1.5, {"spyral", "real-one"})


def test_an_unexpected_error_keeps_the_game_and_says_where_its_log_is(driver):
    table = driver.open(new_match("spyral"))
    table.mode.make(next_move(table.match))
    with mock.patch.object(table, "stamps", side_effect=ZeroDivisionError("planted")):
        driver.app.guarded_tick([], 0.1)
    (log,) = paths.logs().iterdir()
    assert "ZeroDivisionError: planted" in log.read_text()
    assert str(log) in driver.scene.text
    driver.app.open(OpenSave(save_files.latest_unfinished().path))
    assert driver.scene.match.steps == table.match.steps


def test_an_error_with_no_room_for_its_log_names_its_cause(driver):
    with full_disk(), mock.patch.object(driver.scene, "update", side_effect=KeyError("planted")):
        driver.app.guarded_tick([], 0.1)
    assert "planted" in driver.scene.text and "no space left" in driver.scene.text


def test_an_error_that_stops_all_drawing_is_told_in_the_systems_own_box(driver):
    driver.app.redraw()
    with (
        mock.patch.object(HomeScene, "stamps", side_effect=ZeroDivisionError),
        mock.patch.object(pygame.display, "message_box") as box,
        pytest.raises(TabletopError, match="cannot go on"),
    ):
        driver.app.run()
    assert str(paths.logs()) in box.call_args.args[1]


@pytest.mark.parametrize("when", ["thinking", "idle"])
def test_a_bots_process_that_dies_is_started_again(driver, when):
    match, others = new_match("spyral", ["normal"] * 4), set(multiprocessing.active_children())

    def workers():
        return set(multiprocessing.active_children()) - others

    thought = driver.app.worker.ask(match, "normal")
    if when == "idle":
        driver.until(lambda: thought.move() is not None)
    (dead,) = workers()
    dead.kill()
    if when == "idle":
        thought = driver.app.worker.ask(match, "normal")
    driver.until(lambda: thought.move() is not None)
    assert thought.move() == next_move(match, "normal")
    assert workers() - {dead}


def test_a_bot_whose_process_never_starts_plays_on_more_simply(driver):
    match = new_match("spyral", ["hard"] * 4)
    with mock.patch("tabletop.play.worker.serve_parent", partial(os._exit, 1)):
        thought = driver.app.worker.ask(match, "hard")
        driver.until(lambda: thought.move() is not None)
    assert thought.move() == next_move(match, "easy")

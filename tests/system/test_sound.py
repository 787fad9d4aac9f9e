import os
import sys
import time

import pytest

from tabletop.ui.screens.settings import SettingsScene
from tabletop.ui.toolkit import sound
from tabletop.ui.toolkit.tones import RATE, RECIPES, synthesise
from tests.ui.conftest import driver

__all__ = ["driver"]


@pytest.fixture
def app(driver):
    driver.app.change_settings(muted=False)
    return driver.app


@pytest.fixture
def device(tmp_path, monkeypatch):
    """SDL plays into a named pipe, which does not open until somebody listens."""
    if sys.platform == "win32":
        pytest.skip("no named pipes among the files")
    os.mkfifo(tmp_path / "device")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device"))
    return tmp_path / "device"


def is_heard(app, stream):
    for _ in range(1000):
        app.sounds.play("step")
        if any(stream.read(1024)):
            return True
    return False


@pytest.mark.parametrize("name", RECIPES)
def test_sounds_are_short_quiet_and_end_without_a_click(name):
    samples = synthesise(RECIPES[name])
    assert len(samples) < RATE
    assert 1000 < max(map(abs, samples)) < 10000
    assert abs(samples[-1]) < 50


def test_what_is_played_reaches_the_device(app, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file := tmp_path / "device"))
    for _ in range(600):
        app.sounds.play("step")
        if file.exists() and file.stat().st_size > 4 * RATE:
            break
        time.sleep(0.1)
    app.sounds.stop()  # or Windows would refuse to read it
    assert any(file.read_bytes())


def test_the_app_is_silent_without_an_audio_device(app, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    app.sounds.play("win")
    app.sounds.process.join(60)
    assert app.sounds.process.exitcode == 0
    for _ in range(1000):
        app.sounds.play("win")


def test_the_window_goes_on_while_the_device_opens_and_then_sound_is_heard(app, device, driver):
    for _ in range(1000):
        app.sounds.play("step")
    driver.click("settings")
    assert isinstance(driver.scene, SettingsScene)
    with device.open("rb") as stream:
        assert is_heard(app, stream)


def test_quitting_does_not_wait_for_a_device_that_never_opens(app, device):
    app.sounds.play("win")
    process = app.sounds.process
    app.close()
    assert not process.is_alive()


def test_a_quiet_app_closes_the_device_and_opens_it_again(app, device, monkeypatch):
    monkeypatch.setattr(sound, "_CLOSE_AFTER", 0.3)
    for _ in range(2):
        app.sounds.play("step")
        with device.open("rb") as stream:
            assert is_heard(app, stream)
            assert len(stream.read(RATE * 60)) < RATE * 60  # it ends when the device is closed


def test_a_device_that_was_away_for_a_while_is_heard_again(app, device, monkeypatch):
    monkeypatch.setattr(sound, "_CLOSE_AFTER", 0.3)
    app.sounds.play("step")
    with device.open("rb") as stream:
        stream.read(RATE * 60)
    device.unlink()
    device.mkdir()  # which cannot be opened
    app.sounds.play("step")
    app.sounds.process.join(1)
    assert app.sounds.process.is_alive()
    device.rmdir()
    os.mkfifo(device)
    app.sounds.play("step")
    with device.open("rb") as stream:
        assert is_heard(app, stream)

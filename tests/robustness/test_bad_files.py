"""A bad save or settings file gets a clear message, and is left as it is."""

import gzip
import json
import pickle

import pygame
import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, saves, settings
from tests.support import new_match, play_on


@pytest.fixture(scope="module")
def good():
    return save_format.encode(play_on(new_match("spyral"), 3), "Good")


def with_header(save, **changes):
    header, rest = gzip.decompress(save).split(b"\n", 1)
    return gzip.compress(json.dumps(json.loads(header) | changes).encode() + b"\n" + rest)


def swollen(save):
    header = gzip.decompress(save).split(b"\n", 1)[0] + b"\n"
    megabyte = gzip.compress(b" " * 2**20)
    return gzip.compress(header) + megabyte * (save_format.MAX_INFLATED // 2**20 + 1)


def flipped(save):
    return save[:-200] + bytes([save[-200] ^ 1]) + save[-199:]


BAD_SAVES = {
    "empty": (lambda save: b"", "is empty"),
    "cut short": (lambda save: save[:-300], "damaged or cut short"),
    "one bit wrong": (flipped, "damaged or cut short"),
    "zeros": (lambda save: bytes(len(save)), "not a Tabletop save"),
    "a picture": (lambda save: b"\x89PNG\r\n\x1a\n" + save, "not a Tabletop save"),
    "a pickle": (lambda save: gzip.compress(pickle.dumps({"a": 1})), "not a Tabletop save"),
    "other JSON": (lambda save: gzip.compress(b'{"level": 3}'), "not a Tabletop save"),
    "newer": (
        lambda save: with_header(save, tabletop_save=save_format.FORMAT + 1, seed="?"),
        "a newer Tabletop",
    ),
    "another game": (lambda save: with_header(save, game="chess"), "not here: chess"),
    "the wrong game": (lambda save: with_header(save, game="real-one"), "damaged"),
    "steps missing": (lambda save: with_header(save, steps=9), "damaged"),
    "swollen": (swollen, "more than the limit of"),
}


@pytest.mark.parametrize("kind", BAD_SAVES)
def test_a_bad_save_is_refused_clearly_and_left_alone(kind, good, driver, capsys):
    spoil, message = BAD_SAVES[kind]
    bad, data = saves.new_path("spyral"), spoil(good)
    bad.parent.mkdir()
    bad.write_bytes(data)
    assert main(["open", str(bad)]) == 1
    said = capsys.readouterr().err
    assert said.startswith(str(bad)) and message in said
    driver.send(pygame.DROPFILE, file=str(bad))
    assert message in driver.scene.text
    assert (saves.files(), bad.read_bytes()) == ([bad], data)


def test_a_save_cut_at_any_byte_is_refused(good, tmp_path):
    file = tmp_path / "cut.tabletop"
    for length in [*range(0, len(good), 7), len(good) - 1]:
        file.write_bytes(good[:length])
        with pytest.raises(TabletopError):
            save_format.read(file, CATALOGUE)


def test_a_save_dropped_on_the_window_opens_and_is_left_alone(good, driver, tmp_path):
    file = tmp_path / "from a friend.tabletop"
    file.write_bytes(good)
    driver.send(pygame.DROPFILE, file=str(file))
    assert len(driver.scene.match.steps) == 4
    driver.app.go_home()
    assert (file.read_bytes(), len(saves.files())) == (good, 1)


@pytest.mark.parametrize(
    "data", [b"", b'{"volume": 1', b"[]", b"\xff\xfe{\0", b"[" * 100_000], ids=len
)
def test_damaged_settings_give_the_usual_ones_and_are_set_aside(data, home):
    home.mkdir()
    paths.settings_file().write_bytes(data)
    assert settings.load() == settings.Settings()
    settings.store({"volume": 7})
    assert settings.load().volume == 7
    assert (home / "settings.damaged.json").read_bytes() == data


def test_a_bad_or_newer_setting_costs_no_other(home):
    home.mkdir()
    paths.settings_file().write_text('{"format": 2, "volume": 900, "muted": true, "theme": "x"}')
    assert settings.load() == settings.Settings(muted=True)
    settings.store({"text_size": 1.5})
    kept = json.loads(paths.settings_file().read_text())
    assert (kept["format"], kept["theme"]) == (2, "x")

"""A designer's game keeps its id, and so its versions and records."""

import os
import shutil
from pathlib import Path

import pytest

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.games.folder import identity
from tabletop.games.folder.identity import own_id
from tests.folders.games import written


@pytest.fixture
def frogs():
    return written(paths.own_games() / "Frogs")


def refuse(*_):
    raise PermissionError(13, "in use")


def test_a_name_typed_in_another_case_is_the_same_game(frogs, monkeypatch):
    game_id, typed = own_id(frogs), frogs.with_name("frogs")
    note = (frogs / ".tabletop-game").read_bytes()
    if not typed.exists():  # stand in for a disk that answers to both
        typed.symlink_to(frogs)
        monkeypatch.setattr(os.path, "realpath", lambda path, **_: str(path))
        monkeypatch.setattr(identity, "folders_in", lambda _: [frogs])
    assert own_id(typed) == game_id
    assert (frogs / ".tabletop-game").read_bytes() == note


def test_a_note_that_cannot_be_read_is_not_written_over(frogs, monkeypatch):
    game_id = own_id(frogs)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        own_id(frogs)
    assert own_id(frogs) == game_id


def test_a_renamed_game_whose_note_cannot_be_written_keeps_its_id(frogs, monkeypatch):
    def fail(*_):
        raise TabletopError("The disk is full.")

    game_id = own_id(frogs)
    monkeypatch.setattr(identity, "write_whole", fail)
    assert own_id(frogs.rename(frogs.with_name("Toads"))) == game_id


@pytest.mark.parametrize("name", ["Backup", "Frogs"])
def test_a_copy_does_not_take_the_id_of_an_original_renamed_meanwhile(frogs, name):
    game_id = own_id(frogs)
    copy = shutil.copytree(frogs, frogs.with_name("Backup"))
    toads = frogs.rename(frogs.with_name("Toads"))
    assert own_id(copy.rename(copy.with_name(name))) != game_id
    assert own_id(toads) == game_id


def test_a_game_brought_from_another_disk_keeps_its_id_beside_its_copy(frogs, tmp_path):
    game_id, away = own_id(frogs), frogs.rename(tmp_path / "away")
    copy = shutil.copytree(away, frogs.with_name("Backup"))
    shutil.copytree(away, frogs)
    assert own_id(copy) != game_id == own_id(frogs)

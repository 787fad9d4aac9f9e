"""A change to a version is made whole or not at all, and leaves a way back."""

import errno
import itertools
import os
from pathlib import Path

import pytest

from tabletop.content.values import replaced
from tabletop.core.errors import TabletopError
from tabletop.workshop import art, checkpoints, library
from tabletop.workshop.changing import planned
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.history import History
from tests.content.stored import edited, todays
from tests.support import shipped

MINE = Entry("deck", "Mine")
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


@pytest.fixture
def game():
    return shipped("spyral").game


@pytest.fixture
def folder(tmp_path):
    return todays("spyral", tmp_path / "version")


def on_disk(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def fails_at_every_step(monkeypatch, owner, name, folder, act):
    """A full disk stays full, and a file in use fails once. Gives how many steps there are."""
    before, real = on_disk(folder), getattr(owner, name)
    for step in range(100):
        calls = itertools.count()

        def failing(*words, calls=calls, step=step):
            call = next(calls)
            if call == step or (call > step and name == "fsync"):
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*words)

        with monkeypatch.context() as patch:
            patch.setattr(owner, name, failing)
            try:
                act()
            except TabletopError as error:
                assert "no space left" in str(error) and on_disk(folder) == before
            else:
                return step
    raise AssertionError("it never succeeds")


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_going_back_to_a_checkpoint_is_all_or_nothing(folder, monkeypatch, owner, name):
    (folder / "net.svg").write_bytes(PICTURE)
    checkpoints.keep(folder, "Then")
    then, history = library.read_files(folder), History()
    edited(folder, ("cards", "Mine, count: 7", "Net, count: 7"), ("game", "life: 3", "life: 4"))
    (folder / "net.svg").unlink()
    now, [kept] = library.read_files(folder), checkpoints.checkpoints(folder)

    def go_back():
        checkpoints.go_back(folder, kept, history)

    assert fails_at_every_step(monkeypatch, owner, name, folder, go_back) > 3
    assert library.read_files(folder) == then
    given_up = next(it for it in checkpoints.checkpoints(folder) if it != kept)
    assert (given_up.name, library.read_files(given_up.folder)) == ("Before going back", now)
    history.undo()
    assert library.read_files(folder) == now and not history.can_undo


def test_going_back_that_stops_half_way_keeps_what_was_given_up(folder, monkeypatch):
    checkpoints.keep(folder, "Then")
    edited(folder, ("cards", "Mine, count: 7", "Net, count: 7"), ("game", "life: 3", "life: 4"))
    now, [then] = library.read_files(folder), checkpoints.checkpoints(folder)
    real, calls = Path.replace, itertools.count()

    def failing(source, target):
        if target.parent == folder and next(calls):
            raise OSError(errno.EIO, "Input/output error")
        return real(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(TabletopError, match="Only some files went back"):
        checkpoints.go_back(folder, then, History())
    assert now in [library.read_files(it.folder) for it in checkpoints.checkpoints(folder)]


def test_a_picture_and_its_line_are_one_step(game, folder, tmp_path, monkeypatch):
    (tmp_path / "net.svg").write_bytes(PICTURE)
    history, before = History(), on_disk(folder)
    name, picture = art.copied_in(folder, tmp_path / "net.svg")

    def plan():
        return planned(game, folder, lambda it: entries.with_value(it, MINE, ("art",), name))

    def give():
        history.do_with_picture(picture, lambda: plan().rewrites)

    assert fails_at_every_step(monkeypatch, os, "fsync", folder, give) >= 2
    assert "art/net.svg" in (folder / "cards.yaml").read_text("utf-8")
    history.undo()
    assert on_disk(folder) == before


def test_a_checkpoint_is_kept_where_undo_is_not_enough(game, folder):
    def longer_life(content):
        return replaced(content, ("game", "rules", "life"), content.game.rules.life + 1)

    assert planned(game, folder, longer_life).make(History()) is None
    for edit, history, name, gone in (
        (longer_life, None, "Before two.csv", []),
        (lambda it: entries.without(it, MINE), History(), "Before two.csv 2", ["Mine"]),
    ):
        before, change = library.read_files(folder), planned(game, folder, edit)
        assert change.removed_cards == gone and library.read_files(folder) == before
        kept = change.make(history, "two.csv")
        assert kept.name == name
        assert library.read_files(kept.folder) == before != library.read_files(folder)


def test_a_copy_that_fails_leaves_its_folder_free(game, tmp_path, monkeypatch):
    copy = tmp_path / "copy"
    copy.mkdir()

    def act():
        library.copy_to(game, copy)

    assert fails_at_every_step(monkeypatch, Path, "write_bytes", copy, act) > 3

"""Saved games find a version that has been renamed since."""

from datetime import UTC, datetime, timedelta

import pytest
from msgspec import structs

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.games.registry import CATALOGUE
from tabletop.play import renamings, save_format, saves
from tabletop.play.match import Match
from tabletop.workshop import library
from tests.support import new_match, shipped


def made(name):
    return library.make(shipped("spyral").game, name)


def save_of(version, hours_from_now=0):
    usual, path = new_match("spyral"), saves.new_path("spyral")
    match = Match(load_edition(usual.edition.game, version.folder), usual.setup, usual.players, 1)
    saved = datetime.now(UTC) + timedelta(hours=hours_from_now)
    header = structs.replace(save_format.header_of(match, "Kept"), saved=saved)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(save_format.Encoder().encode(header, match.edition.content, match.steps))
    return path


def renamed(version, name):
    new = library.rename("spyral", version, name)
    renamings.note(version.folder, new.folder)
    return new


def version_of(path):
    return save_format.read(path, CATALOGUE)[1].edition.version


def test_saves_follow_two_versions_that_swap_names_and_none_is_rewritten():
    one, other = made("A"), made("B")
    before = {path: path.read_bytes() for path in (save_of(one), save_of(other))}
    aside = renamed(one, "C")
    renamed(other, "A")
    renamed(aside, "B")
    assert {path: path.read_bytes() for path in before} == before
    for path in before:
        saves.rename(path, "Other", CATALOGUE)
    assert list(map(version_of, before)) == ["B", "A"]


def test_a_new_version_with_the_old_name_keeps_its_own_saves():
    renamed(made("A"), "B")
    assert version_of(save_of(made("A"), hours_from_now=1)) == "A"


def test_a_deleted_save_follows_too():
    path = save_of(version := made("A"))
    saves.delete(path)
    renamed(version, "B")
    saves.restore(path)
    assert version_of(path) == "B"


@pytest.mark.parametrize("damage", [b'{"when": "20', b"\xff\x00", b"[]\n"])
def test_a_damaged_line_costs_no_other(damage):
    path = save_of(version := made("A"))
    version = renamed(version, "B")
    with (paths.saves() / "renamed.jsonl").open("ab") as file:
        file.write(damage)
    renamed(version, "C")
    assert version_of(path) == "C"

import sys
import threading
from pathlib import Path

import pytest

from tabletop.core import files
from tabletop.core.errors import TabletopError


@pytest.fixture
def refusals(monkeypatch):
    """Each item added to the list makes one move fail as it does on Windows."""
    pending, move = [], Path.replace

    def refusing(source, target):
        if pending:
            raise PermissionError(13, pending.pop())
        return move(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    return pending


def test_a_file_that_is_held_for_a_moment_is_written(tmp_path, refusals):
    refusals += ["Access is denied"] * 5
    files.write_whole(tmp_path / "save", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_is_held_for_good_is_left_as_it_was(tmp_path, refusals):
    (tmp_path / "save").write_bytes(b"old")
    refusals += ["Access is denied"] * 100
    with pytest.raises(TabletopError, match="save: cannot be written: access is denied"):
        files.write_whole(tmp_path / "save", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a reader block a move")
def test_a_file_is_written_while_another_program_reads_it(tmp_path):
    (tmp_path / "save").write_bytes(b"old")
    with (tmp_path / "save").open("rb") as reader:
        threading.Timer(0.1, reader.close).start()
        files.write_whole(tmp_path / "save", b"new")
    assert (tmp_path / "save").read_bytes() == b"new"

import os
import subprocess
import sys
from unittest import mock

import pytest

from tabletop.core.errors import TabletopError
from tabletop.ui.toolkit.desktop import show_in_system

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has os.startfile")
off_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows runs no opener")


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "my cards.yaml").touch()
    return (tmp_path / "my cards.yaml").resolve()


def opening(path, system, *statuses):
    """The calls that were made, when each program in turn ends with the next status."""
    with mock.patch.object(sys, "platform", system), mock.patch("subprocess.Popen") as start:
        start.return_value.wait.side_effect = statuses
        show_in_system(path)
    return start.call_args_list


@off_windows
def test_a_mac_with_no_editor_linked_uses_textedit(cards):
    commands = [call.args[0] for call in opening(cards, "darwin", 1, 0)]
    assert commands == [["open", str(cards)], ["open", "-e", str(cards)]]


@off_windows
@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_an_opener_that_fails_is_reported(system, cards):
    with pytest.raises(TabletopError, match=r"No program here opens it.*my cards\.yaml"):
        opening(cards, system, 1, 1)


@off_windows
def test_only_text_goes_to_the_plain_editor(tmp_path):
    with pytest.raises(TabletopError, match="No program"):
        opening(tmp_path, "darwin", 1, 0)


@off_windows
def test_an_opener_that_stays_has_opened_it(cards):
    assert len(opening(cards, "linux", subprocess.TimeoutExpired("xdg-open", 1))) == 1


@off_windows
@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_a_packaged_app_opens_folders_without_its_own_libraries(original, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    (call,) = opening(tmp_path, "linux", 0)
    assert call.kwargs["env"].get("LD_LIBRARY_PATH") == original


@on_windows
def test_windows_with_no_editor_linked_uses_notepad(cards):
    with mock.patch.object(os, "startfile", side_effect=[OSError(), None]) as start:
        show_in_system(cards)
    assert start.call_args == mock.call("notepad.exe", arguments=f'"{cards}"')


def test_a_file_that_has_gone_is_reported(tmp_path):
    with pytest.raises(TabletopError, match="no longer there"):
        show_in_system(tmp_path / "cards.yaml")

"""What run.py makes of the real pip's failures."""

import os
import socket
import sys
import sysconfig
import tarfile

import pytest

import run


@pytest.fixture
def failure(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "pins.txt").write_text("dice==1.0")

    def of_installing(*options):
        pip = [sys.executable, "-m", "pip", "--isolated", "--quiet", "--disable-pip-version-check"]
        pinned = ["--constraint", tmp_path / "pins.txt", "--dry-run", "--no-cache-dir", "dice"]
        return run.why_pip_failed(run.complaint_of([*pip, "install", *pinned, *options]))

    return of_installing


def test_with_no_connection_it_asks_for_the_internet(failure):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        index = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert "internet" in failure("--index-url", index, "--retries", "1", "--timeout", "0.1")


@pytest.mark.parametrize("has_source", [False, True])
def test_with_no_wheel_it_names_this_python_and_not_the_internet(failure, tmp_path, has_source):
    (tmp_path / "dice-1.0-cp311-cp311-other_system.whl").touch()
    if has_source:
        source = tmp_path / "dice-1.0"
        source.mkdir()
        (source / "pyproject.toml").write_text(
            '[build-system]\nrequires = []\nbuild-backend = "make"\nbackend-path = ["."]'
        )
        (source / "make.py").write_text("def build_wheel(*_): raise SystemExit('no compiler')")
        with tarfile.open(tmp_path / "dice-1.0.tar.gz", "w:gz") as archive:
            archive.add(source, source.name)
    said = failure("--no-index", "--find-links", tmp_path)
    assert f"no ready-made build for Python {sysconfig.get_python_version()} on " in said
    assert "internet" not in said


def test_any_other_failure_is_left_in_the_words_of_pip(failure, capfd):
    assert failure("--no-index", "--requirement", "gone.txt") == "The lines above say why."
    assert "gone.txt" in capfd.readouterr().err

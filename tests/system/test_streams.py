import os
import subprocess
import sys
from pathlib import Path

import pytest

FULL_DISK = Path("/dev/full")
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
buffered_or_not = pytest.mark.parametrize("unbuffered", ["", "1"])


def tabletop(*words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "tabletop", *words],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        stdout=stdout,
        stderr=stderr,
    )


@buffered_or_not
def test_a_closed_pipe_ends_a_command_quietly(unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    done = tabletop("--help", stdout=writing, PYTHONUNBUFFERED=unbuffered)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@needs_full_disk
@buffered_or_not
def test_a_full_disk_gets_one_line(unbuffered):
    with FULL_DISK.open("wb") as full:
        done = tabletop("--help", stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert done.returncode == 1
    assert done.stderr == b"The output cannot be written: no space left on device\n"


@needs_full_disk
def test_an_error_that_cannot_be_written_keeps_its_exit_status():
    with FULL_DISK.open("wb") as full:
        assert tabletop("no-such-command", stderr=full).returncode == 2


def test_piped_text_is_utf_8():
    done = tabletop("open", "忍者é.tabletop", PYTHONIOENCODING="")
    assert "忍者é.tabletop" in done.stderr.decode("utf-8")

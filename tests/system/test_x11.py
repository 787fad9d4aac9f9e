"""The real window, on an X server of its own."""

import ctypes
import os
import shutil
import subprocess
import sys
import time
from ctypes.util import find_library
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xprop") and find_library("Xss")),
    reason="needs Xvfb, xprop and libXss",
)

OPEN_UNTIL_TOLD = """
from tabletop.cli import main
from tabletop.ui.app import App
App.run = lambda app: (app.guarded_tick([], 0), input("open\\n"))
main([])
"""


class SaverInfo(ctypes.Structure):
    _fields_ = (("window", ctypes.c_ulong), ("state", ctypes.c_int), ("rest", ctypes.c_long * 4))


@pytest.fixture
def display():
    """With the app open on it."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            name = ":" + server.stdout.readline().strip()
            plain = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
            with subprocess.Popen(
                [sys.executable, "-c", OPEN_UNTIL_TOLD],
                cwd=Path(__file__).parents[2],
                env=plain
                | {"DISPLAY": name, "SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            ) as app:
                assert app.stdout.readline() == b"open\n"
                yield name
                app.communicate(b"\n")
        finally:
            server.terminate()


def test_the_window_has_the_class_of_its_menu_entry_and_leaves_compositing_on(display):
    tree = subprocess.check_output(["xwininfo", "-display", display, "-root", "-tree"], text=True)
    (window,) = (line.split()[0] for line in tree.splitlines() if '"Tabletop"' in line)
    asked = "WM_CLASS", "_NET_WM_BYPASS_COMPOSITOR"
    said = subprocess.check_output(["xprop", "-display", display, "-id", window, *asked], text=True)
    named, compositing = said.splitlines()
    assert named.endswith('= "tabletop", "tabletop"')
    assert "=" not in compositing


def test_the_screen_saver_starts_while_the_app_is_open(display):
    x11, xss = (ctypes.CDLL(find_library(name)) for name in ("X11", "Xss"))
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    x11.XSetScreenSaver(server, 1, 0, 1, 1)  # after one second
    info, on = SaverInfo(), 1
    deadline = time.monotonic() + 20
    while info.state != on and time.monotonic() < deadline:
        time.sleep(0.1)
        xss.XScreenSaverQueryInfo(server, x11.XDefaultRootWindow(server), ctypes.byref(info))
    x11.XCloseDisplay(server)
    assert info.state == on

"""After an error that nobody foresaw: keep the game, write a log, and say so."""

import contextlib
import platform
import traceback
from datetime import datetime

import pygame

from tabletop import __version__, paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.wording import say
from tabletop.ui.toolkit.dialogs import Dialog
from tabletop.ui.toolkit.scene import Host, Scene

_TITLE = "Something went wrong"


def recover(app: Host, scenes: list[Scene], error: Exception) -> None:
    where = write_log(error)
    if any(isinstance(scene, Dialog) and scene.title == _TITLE for scene in scenes):
        message = f"Tabletop cannot go on. {where}"
        with contextlib.suppress(pygame.error):  # our own dialog is what has just failed
            pygame.display.message_box(_TITLE, message, "error")
        raise TabletopError(message) from error
    while len(scenes) > 1:
        with contextlib.suppress(Exception):  # a table saves its game as it closes
            scenes.pop().on_closed()
    app.scene.on_shown()
    app.tell(
        _TITLE, f"That is a fault in Tabletop. A game in play is kept: choose Continue.\n\n{where}"
    )


def write_log(error: Exception) -> str:
    path = paths.logs() / f"error-{datetime.now():%Y%m%d-%H%M%S}.log"
    heading = f"Tabletop {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    text = heading + "".join(traceback.format_exception(error))
    try:
        write_whole(path, text.encode(errors="backslashreplace"))
    except TabletopError as fault:
        return say(
            "The cause was {cause}. No log was kept: {fault}", cause=repr(error), fault=str(fault)
        )
    return say("The details are in {path}", path=str(path))

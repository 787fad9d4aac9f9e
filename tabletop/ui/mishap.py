"""After an error that nobody foresaw: keep the game or the results, write a log, and say so."""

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
    told = [at for at, it in enumerate(scenes) if isinstance(it, Dialog) and it.title == _TITLE]
    if told == [1]:
        message = f"Tabletop cannot go on. {where}"
        with contextlib.suppress(pygame.error):  # our own dialog is what has just failed
            pygame.display.message_box(_TITLE, message, "error")
        raise TabletopError(message) from error
    # A scene that stayed open, and then failed again under the dialog, must close this time.
    may_stay = told[0] - 1 if told else len(scenes)
    while len(scenes) > 1:
        with contextlib.suppress(Exception):
            if len(scenes) <= may_stay and scenes[-1].outlasts_mishap():
                break
        with contextlib.suppress(Exception):  # a table saves its game as it closes
            scenes.pop().on_closed()
    app.scene.on_shown()
    kept = "The results are kept." if scenes[1:] else "A game in play is kept: choose Continue."
    app.tell(_TITLE, f"That is a fault in Tabletop. {kept}\n\n{where}")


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

"""Reading a version's theme.yaml, which it need not have."""

from pathlib import Path
from typing import NamedTuple

from tabletop.content.documents import read_document
from tabletop.content.faults import ContentError, Fault, shortened
from tabletop.content.folders import content_file, files_named
from tabletop.content.source import read_source
from tabletop.content.stand_ins import UNREAD
from tabletop.core.declared import type_of
from tabletop.core.game import AnyGame
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.core.wording import advice_on


class ThemeReading(NamedTuple):
    theme: Theme | None  # as much of it as can be used, whatever the faults
    faults: list[Fault]


def theme_path(folder: Path) -> Path | None:
    try:
        has_one = files_named(folder, "theme")
    except OSError:  # the folder of a saved game may be gone; the loader reports any other
        return None
    return content_file(folder, "theme") if has_one else None


def is_blank(file: Path) -> bool:
    return all(line.lstrip()[:1] in ("", "#") for line in read_source(file).lines)


def read_theme(game: AnyGame, folder: Path) -> ThemeReading:
    try:
        file = theme_path(folder)
        if file is None or is_blank(file):
            return ThemeReading(None, [])
    except ContentError as error:
        return ThemeReading(None, list(error.faults))
    document = read_document(file, type_of(ThemeFile))
    if document.value is UNREAD:
        return ThemeReading(None, document.faults)
    faults = list(document.faults)
    for section, known in game.themable.keys().items():
        for key in [each for each in getattr(document.value, section) if each not in known]:
            advice = advice_on(key, known) if known else "remove it"
            message = f"{section}: this game has no {shortened(key)}; {advice}"
            faults.append(Fault(document.places[section, key], message))
    return ThemeReading(Theme(document.value), faults)

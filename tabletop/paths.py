"""Where shipped files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# An editable install has no `data` beside this file, so it reads the checkout and never a copy.
_SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

SHIPPED_CONTENT = _SHIPPED / "content"
SPRITES = _SHIPPED / "sprites"


def variants(game: str) -> Path:
    return SHIPPED_CONTENT / game / "variants"


def home() -> Path:
    override = os.environ.get("TABLETOP_HOME")
    return Path(override) if override else platformdirs.user_data_path("Tabletop", appauthor=False)


def saves() -> Path:
    return home() / "saves"


def records() -> Path:
    return home() / "records"


def user_content() -> Path:
    return home() / "content"


def own_games() -> Path:
    """A folder for each game of the designer's own."""
    return home() / "games"


def settings_file() -> Path:
    return home() / "settings.json"


def logs() -> Path:
    if os.environ.get("TABLETOP_HOME"):
        return home() / "logs"
    return platformdirs.user_log_path("Tabletop", appauthor=False)


def cache() -> Path:
    """What can be made again."""
    if os.environ.get("TABLETOP_HOME"):
        return home() / "cache"
    return platformdirs.user_cache_path("Tabletop", appauthor=False)


def documents() -> Path:
    """Where the app puts PDFs, reports and exported versions."""
    if os.environ.get("TABLETOP_HOME"):
        return home() / "documents"
    return platformdirs.user_documents_path() / "Tabletop"

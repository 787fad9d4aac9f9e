"""Narrowing the saved games down."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from tabletop.core.geometry import Box
from tabletop.play.people import first_id
from tabletop.play.save_format import Header
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, dropdown
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget, choices, field, label

_STATES = (("all", "All"), ("unfinished", "Unfinished"), ("finished", "Finished"))


class Filters:
    def __init__(self, app: Host, changed: Callable[[], object]) -> None:
        self._app, self._changed = app, changed
        self._game, self._state, self._words = "all", "all", ""

    def passes(self, path: Path, header: Header | None, edition: str) -> bool:
        """Of a damaged save, only the file's name is known."""
        if header is None:
            text, game, state = path.name, "all", "all"
        else:
            text = " ".join([header.name, edition, *(player.name for player in header.players)])
            game, state = header.game, "finished" if header.finished else "unfinished"
        has_words = all(word in first_id(text) for word in first_id(self._words).split())
        return has_words and self._game in ("all", game) and self._state in ("all", state)

    def _set(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self._changed()

    def widgets(self, box: Box, games: Mapping[str, str]) -> Iterator[Widget]:
        """`games` holds the title of each game that can be chosen."""
        titles = {"all": "Every game", **games}
        options = [
            Option(key, title, partial(self._set, "_game", key), is_chosen=key == self._game)
            for key, title in titles.items()
        ]
        game, rest = box.cut_left(220, 14)
        state, rest = rest.cut_left(367, 14)
        typed, words = rest.cut_right(330, 12)
        yield dropdown(self._app, "game", titles.get(self._game, ""), game, lambda: options)
        yield from choices("state", _STATES, self._state, state, partial(self._set, "_state"))
        yield label("Find a name or a person", words, 17, theme.ON_GROUND, "bold", "right")
        yield field("find", self._words, typed, partial(self._set, "_words"))

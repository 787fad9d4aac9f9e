"""The curtain that hides a hand until its owner is ready.

It takes two presses on two places, so that no stray or double click can lift it.
"""

from collections.abc import Iterator

from tabletop.core.colour import WHITE, darker
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.memo import Cache
from tabletop.core.shapes import Gradient, Picture, Rect
from tabletop.core.wording import say
from tabletop.play.match import Match
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, label

_VELVET = ("#4d1526", "#7a2439", "#4d1526")
_BRASS = "#e0b354"
_BETWEEN_KEYS = 0.35  # Enter has no place, so a second one must not come as fast as a bounce
_NARROW = 420
_WAITS = 6.0  # for the second press


class Curtain:
    def __init__(self, scene: Scene, match: Match, lift: Action) -> None:
        self._scene, self._match, self._lift = scene, match, lift
        self._ready_for: float | None = None
        self._cache = Cache(2)

    def close(self) -> None:
        self._ready_for = None

    def update(self, seconds: float) -> None:
        if self._ready_for is not None:
            self._ready_for += seconds
            if self._ready_for > _WAITS:
                self.close()
                self._scene.refresh()

    def _ready(self) -> None:
        self._ready_for, self._scene.focus_key = 0, ""

    def _show(self) -> None:
        if self._scene.app.keyboard and (self._ready_for or 0) < _BETWEEN_KEYS:
            self._ready()
        else:
            self._lift()

    def widgets(self, box: Box, seat: Seat) -> Iterator[Widget]:
        name, table = self._match.players[seat].name, self._match.table
        is_narrow = box.w < _NARROW
        emblem, title, advice, first, second = (_one_under_another if is_narrow else _in_rows)(box)
        waiting, accent = self._ready_for is None, table.palette.accent
        yield Widget(box, self._cache(_folds, box.w, box.h), shadow=True)
        yield Widget(emblem.fit(1, 1), table.seat_style(seat).emblem)
        yield label(
            say("Pass to {name}", name=name), title, 17 if is_narrow else 27, WHITE, "title"
        )
        yield label(
            "Everyone else, look away.", advice, 14 if is_narrow else 17, WHITE, valign="top"
        )
        if waiting:
            yield button("ready", "I’m ready", first, self._ready, accent, default=True)
            yield button("show", "Show my hand", second, None, _VELVET[0], symbol="eye")
        else:
            yield button("ready", "I’m ready", first, None, _VELVET[0], symbol="check")
            yield button(
                "show", "Show my hand", second, self._show, accent, symbol="eye", default=True
            )


def _in_rows(box: Box) -> tuple[Box, ...]:
    middle = Box.around(box.centre, min(box.w - 32, 620), min(box.h - 24, 128)).moved(0, 3)
    buttons, top = middle.cut_bottom(min(46, middle.h * 0.44), 6)
    emblem, words = top.cut_left(min(60, top.h), 12)
    return emblem, *words.cut_top(words.h * 0.58), *buttons.columns(2, 28)


def _one_under_another(box: Box) -> tuple[Box, ...]:
    buttons, top = Box.around(box.centre, box.w - 12, 170).moved(0, 3).cut_bottom(86, 4)
    head, advice = top.cut_top(44)
    return *head.cut_left(32, 6), advice, *buttons.rows(2, 10)


def _folds(w: float, h: float) -> Picture:
    folds = [
        Rect(fold.inset(-0.3, 0), Gradient(_VELVET, (fold.x, 0), (fold.right, 0)), radius=9)
        for fold in Box(0, 0, w, h).columns(max(3, round(w / 46)))
    ]
    return Picture.of(w, h, *folds, Rect(Box(0, 0, w, 8), _BRASS, darker(_BRASS), 1, 4))

"""The curtain that hides a hand until its owner is ready."""

from functools import lru_cache

from tabletop.core.colour import WHITE, Colour, darker
from tabletop.core.geometry import Box
from tabletop.core.shapes import Gradient, Picture, Rect, Text
from tabletop.core.table import SeatStyle
from tabletop.ui.toolkit.widgets import Action, Widget, button

_VELVET = ("#4d1526", "#7a2439", "#4d1526")
_BRASS = "#e0b354"


def curtain(box: Box, name: str, style: SeatStyle, accent: Colour, lift: Action) -> list[Widget]:
    upright = box.w < 560 and box.h >= 150
    middle = Box.around(box.centre, min(box.w - 28, 640), min(box.h - 24, 128 if upright else 76))
    ready, words = middle.cut_bottom(46, 6) if upright else middle.cut_right(140, 10)
    ready = Box.around(ready.centre, 140, 46)
    picture = _picture(box.w, box.h, words.moved(-box.x, -box.y), name, style)
    return [
        Widget(box, picture, shadow=True),
        button("ready", "I’m ready", ready, lift, accent, default=True),
    ]


@lru_cache(maxsize=12)
def _picture(w: float, h: float, words: Box, name: str, style: SeatStyle) -> Picture:
    whole = Box(0, 0, w, h)
    folds = [
        Rect(fold.inset(-0.3, 0), Gradient(_VELVET, (fold.x, 0), (fold.right, 0)), radius=9)
        for fold in whole.columns(max(3, round(w / 46)))
    ]
    emblem, words = words.cut_left(60, 12)
    title, advice = words.cut_top(words.h * 0.56)
    return Picture.of(
        w,
        h,
        *folds,
        Rect(Box(0, 0, w, 8), _BRASS, darker(_BRASS), 1, 4),
        style.emblem.placed(emblem),
        Text(f"Pass to {name}", title, 27, WHITE, "title", "left", min_size=16),
        Text("Everyone else, look away.", advice, 17, WHITE, "text", "left", "top", 14),
    )

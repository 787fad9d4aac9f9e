"""An explanation that stops the table until it has been read."""

from collections.abc import Iterator

from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect
from tabletop.core.table import Cue, Palette
from tabletop.render.lettering import text_height
from tabletop.ui.toolkit.widgets import Action, Widget, button, drawn, label, local

_WIDTH, _CARD_H = 560, 190


def notice(
    cue: Cue, area: Box, palette: Palette, text_size: float, resume: Action
) -> Iterator[Widget]:
    size, title_h = 19 * text_size, 50 * bool(cue.banner)
    cards_h = _CARD_H * bool(cue.shows)
    text_h = min(400 - cards_h, text_height(cue.pause, "text", size, _WIDTH - 56))
    frame = Box.around(area.centre, _WIDTH, title_h + cards_h + text_h + 112)
    title, rest = frame.inset(28, 22).cut_top(title_h)
    cards, rest = rest.cut_top(cards_h)
    foot, text = rest.cut_bottom(46, 20)
    ground = Rect(local(frame).inset(2), palette.panel, palette.accent, 3, 22)
    yield drawn(frame, ground, shadow=True)
    yield label(cue.banner, title, 30, palette.ink, "title", "centre", "top")
    row = cards._replace(h=_CARD_H - 12)
    for card, box in zip(cue.shows, row.spread(len(cue.shows), 128, 8), strict=True):
        yield Widget(box.fit(card.w, card.h), card, shadow=True)
    yield label(cue.pause, text, size, palette.ink, align="centre", valign="top")
    place = Box.around(foot.centre, 180, foot.h)
    yield button("continue", "Continue", place, resume, palette.accent, default=True)

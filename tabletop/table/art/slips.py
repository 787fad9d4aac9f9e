"""A card laid on its side, where there is little height: its name over what it does."""

from collections.abc import Sequence

from tabletop.core.colour import darker, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import MIN_TEXT
from tabletop.table.art.figures import pill
from tabletop.table.art.framed_cards import TEXT_EM, Design, lines_of
from tabletop.table.art.palette import Colours, as_card
from tabletop.table.art.pieces import Badge

_TITLE_H, _RIM, _LINE_H = 25, 3, MIN_TEXT * 1.2


def slip_h(text: str, w: float) -> float:
    lines = lines_of(text, MIN_TEXT, w - 4 * _RIM, TEXT_EM)
    return int(_TITLE_H + lines * _LINE_H + 2 * _RIM + 2)


def slip(colours: Colours, design: Design, w: float, h: float, badges: Sequence[Badge]) -> Picture:
    whole, colour = Box(0, 0, w, h), as_card(design.colour)
    has_text = bool(design.text) and h >= _TITLE_H + _LINE_H + _RIM
    head, panel = whole.inset(_RIM, 0).cut_top(_TITLE_H if has_text else h)
    shapes: list[Shape] = [Rect(whole.inset(0.5), colour, darker(colour, 0.5), 1, 7)]
    if design.icon:
        place, head = head.cut_left(22, 2)
        shapes.append(disc(place.centre, 10.5, colours.paper))
        shapes.append(design.icon.drawn(colours, Box.around(place.centre, 17, 17), design.tint))
    for badge in badges[:2]:
        place, head = head.cut_right(22, 2)
        shapes.append(badge.icon.placed(Box.around(place.centre, 20, 20)))
        if badge.text:
            place, head = head.cut_right(22)
            shapes += pill(colours, badge.text, place.centre, MIN_TEXT, colours.paper)
    title = head.inset(2, 0)
    shapes.append(Text(design.name, title, 16, ink_on(colour), "title", "left", min_size=MIN_TEXT))
    if has_text:
        panel = panel._replace(h=panel.h - _RIM)
        shapes.append(Rect(panel, colours.paper, radius=5))
        shapes.append(Text(design.text, panel.inset(_RIM, 0), MIN_TEXT, colours.line))
    return Picture.of(w, h, *shapes)

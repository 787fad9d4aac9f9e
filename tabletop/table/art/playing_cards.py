"""Playing cards: an index in two corners, pips, and court figures."""

from collections.abc import Iterator

from tabletop.core.colour import darker, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.wording import folded
from tabletop.table.art.figures import SUITS, figure, star
from tabletop.table.art.icons import icon_for
from tabletop.table.art.palette import Colours, as_card
from tabletop.table.art.values import Sign

CARD = Box(0, 0, CARD_W, CARD_H)

_COURTS = {
    **dict.fromkeys(("jack", "j", "knave", "page", "knight", "prince"), "jack"),
    **dict.fromkeys(("queen", "q", "princess", "lady"), "queen"),
    **dict.fromkeys(("king", "k", "lord"), "king"),
}
_INDEXES = {"knight": "Kn", "princess": "Ps", "prince": "Pr", "lady": "Ly"}
# Across and down, each from -1 to 1.
_FOUR = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *((x, y / 3) for x, y in _FOUR)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _FOUR,
    5: [*_FOUR, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def playing_card(colours: Colours, sign: Sign, rank: str, least: float) -> Picture:
    """`least` is the smallest type that can be read. On screen the index is larger."""
    on_paper = least < 4
    size = 9.5 if on_paper else max(least, 15)
    word = folded(rank) if rank[:1].isalpha() else rank
    index = _INDEXES.get(word, word[:1].upper()) if word[:1].isalpha() else word
    wide = size * max(0.95, 0.54 * len(index))
    corner = Box(3.2 if on_paper else 1.6, 3 if on_paper else 1, wide, size * 1.15)
    ink, pip = colours.on_paper(sign.colour), size * 0.72
    if sign.is_colour:
        return _coloured(colours, sign, word, index, corner, least)
    marks = (
        Text(index, corner.inset(-size, 0), size, ink, "title"),
        sign.drawn(colours, Box(corner.centre[0] - pip / 2, corner.bottom, pip, pip)),
    )
    shapes: list[Shape] = [
        Rect(CARD.inset(0 if on_paper else 0.3), colours.paper, radius=4.5),
        Rect(CARD.inset(0.3), None, None if on_paper else darker(colours.paper, 0.45), 0.6, 4.5),
    ]
    if size <= 24:
        field = CARD.inset(14.5, 9) if on_paper else CARD.inset(min(size + 2.5, 19), 10)
        shapes += _middle(colours, sign, word, field, max(least, 4.5))
        shapes.append(Group(marks, (CARD_W, CARD_H), angle=180))
    return Picture.of(CARD_W, CARD_H, *shapes, *marks)


def _middle(colours: Colours, sign: Sign, rank: str, field: Box, least: float) -> Iterator[Shape]:
    pips = _PIPS.get(int(rank)) if rank.isdecimal() else None
    if court := _COURTS.get(rank):
        is_black = sign.colour == colours.hues["black"]
        robe = colours.hues["blue"] if is_black else sign.colour
        yield Rect(field, lighter(colours.hues["gold"], 0.78), darker(robe), 0.6, 2)
        half = field.moved(-CARD_W / 2, -CARD_H / 2)._replace(h=field.h / 2)
        bust = half.fit(60, 70)
        bust = bust._replace(y=-bust.h)
        badge = Box.around((0, -bust.h * 0.12), bust.w * 0.2, bust.w * 0.2)
        half_of_it = (
            Sprite(f"courts/{court}", bust, robe),
            disc(badge.centre, badge.w * 0.72, colours.paper, colours.line, 0.5),
            sign.drawn(colours, badge),
        )
        yield from (Group(half_of_it, CARD.centre, angle=turn) for turn in (0, 180))
    elif pips:
        side = field.w * (0.5 if len(pips) < 4 else 0.42 if len(pips) < 7 else 0.37)
        across, down = (field.w - side) / 2, (field.h - side) / 2 - 3
        pip = (sign.drawn(colours, Box.around((0, 0), side, side)),)
        for x, y in pips:
            turn = 180 if y > 0 and sign.outline in SUITS.values() else 0
            yield Group(pip, (CARD_W / 2 + x * across, CARD_H / 2 + y * down), angle=turn)
    elif rank in ("ace", "a", "1"):
        yield disc(CARD.centre, 19, lighter(sign.colour, 0.88))
        yield sign.drawn(colours, Box.around(CARD.centre, 28, 28))
    else:
        yield disc(CARD.centre, 21, lighter(sign.colour, 0.82), sign.colour, 1)
        yield from _large_rank(colours, sign, rank, least)


def _large_rank(colours: Colours, sign: Sign, rank: str, least: float) -> Iterator[Shape]:
    ink, box = colours.on_paper(sign.colour), Box.around(CARD.centre, 40, 30)
    if rank[:1].isalpha() and (icon := icon_for(rank)):
        is_named = least < 9
        side = 24 if is_named else 32
        yield icon.drawn(colours, Box.around(box.centre, side, side).moved(0, side / 2 - 16))
        if is_named:
            yield Text(
                rank.title(), Box(12, 52, 39, 10), max(least, 6), ink, "title", min_size=least
            )
    else:
        yield Text(rank.title(), box, max(least, 24), ink, "title", min_size=least)


def _coloured(
    colours: Colours, sign: Sign, rank: str, index: str, corner: Box, least: float
) -> Picture:
    """Where a colour is the suit, the whole card has it."""
    ground, size = as_card(sign.colour), corner.h / 1.15
    pip = Box.around((corner.centre[0], corner.bottom + size * 0.32), size * 0.6, size * 0.6)
    marks = (
        Text(index, corner.inset(-size, 0), size, ink_on(ground), "title"),
        figure(sign.outline, pip, ink_on(ground)),
    )
    shapes: list[Shape] = [Rect(CARD, ground, radius=4.5)]
    if least >= 4:
        shapes.append(Rect(CARD.inset(0.4), None, darker(ground, 0.55), 0.8, 4.3))
    if size <= 24:
        shapes.append(Path(star(CARD.centre, 24, 14, 0.86), colours.paper, colours.paper, 1.5))
        shapes += _large_rank(colours, sign, rank, max(least, 4.5))
        shapes.append(Group(marks, (CARD_W, CARD_H), angle=180))
    return Picture.of(CARD_W, CARD_H, *shapes, *marks)

"""The gallery's board and pieces."""

from collections.abc import Iterator, Sequence

from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, Kit
from tabletop.core.shapes import Rect
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column, capitalised
from tabletop.ui.toolkit.widgets import Action, Widget, drawn, label, local


def board(
    art: BoardArt, ringed: Sequence[tuple[int, int]], box: Box, paint: Action | None
) -> Iterator[Widget]:
    place = box.inset(4).fit(art.picture.w, art.picture.h)
    scale = place.w / art.picture.w
    yield Widget(place, art.picture, "board", paint, shadow=True)
    rings = [
        Rect(Box(*(length * scale for length in art.spaces[space])), None, colour, width, 6)
        for colour, width in ((theme.GROUND, 7), (theme.ACCENT, 4))
        for space in ringed
        if space in art.spaces
    ]
    if rings:
        yield drawn(place, *rings)


def pieces(kit: Kit, column: Column) -> Iterator[Widget]:
    for piece, cell in zip(kit.pieces, column.grid(len(kit.pieces), 170, 170, 12), strict=True):
        caption, room = cell.inset(10, 8).cut_bottom(36, 4)
        yield drawn(cell, Rect(local(cell), theme.PAPER_SHADE, radius=12))
        yield Widget(room.inset(0, 3).fit(piece.picture.w, piece.picture.h), piece.picture)
        count = f" ×{piece.count}" * (piece.count > 1)
        yield label(piece.name + count, caption, 15, face="bold", align="centre")
    if kit.bring:
        yield column.text("To play on paper, you also need", 19, face="title")
        yield from column.bullets([capitalised(thing) for thing in kit.bring])

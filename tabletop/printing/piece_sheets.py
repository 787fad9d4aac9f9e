"""Tokens and fold-up pawns, packed in rows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.kit import Piece
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text
from tabletop.printing.board_sheets import tiled_pages
from tabletop.printing.guides import FOLD, GREY, HAIRLINE, lines, usable
from tabletop.printing.page import Page, Stamp, overlay, turned

_GAP = 2
_LABEL = 6.5
_FOOT = 0.6  # of a standee's width


class _Cutout(NamedTuple):
    name: str
    picture: Picture


def piece_pages(pieces: Sequence[Piece], sheet: Box) -> Iterator[Page]:
    room = usable(sheet).inset(1)
    cutouts = []
    oversized: list[Page] = []
    for piece in pieces:
        flat = _standee(piece.picture) if piece.form == "standee" else piece.picture
        ways = (flat, turned(flat, 1))
        if fitting := [way for way in ways if way.w <= room.w and way.h + _LABEL <= room.h]:
            cutouts += [_Cutout(piece.name, fitting[0])] * piece.count
        else:
            oversized += list(tiled_pages(flat, piece.name, "pieces", sheet)) * piece.count
    cutouts.sort(key=lambda cutout: -cutout.picture.h)
    for placed in _packed(cutouts, room):
        stamps = [Stamp(cutout.picture, box[:2]) for cutout, box in placed]
        yield Page("pieces", "Pieces", sheet, (*stamps, overlay(sheet, list(_guides(placed)))))
    yield from oversized


def _standee(figure: Picture) -> Picture:
    """A tent: the figure on both slopes, facing the same way, and two feet that overlap below."""
    w, h, foot = figure.w, figure.h, figure.w * _FOOT
    folds = lines((((0, y), (w, y)) for y in (foot, foot + h, foot + 2 * h)), GREY, FOLD)
    return Picture.of(
        w,
        2 * (h + foot),
        Group(turned(figure, 2, mirrored=True).shapes, (0, foot)),
        Group(figure.shapes, (0, foot + h)),
        Path(folds.data, None, WHITE, 3 * HAIRLINE),
        folds,
        Text("glue", Box(0, 0, w, foot), 2.4, GREY),
    )


def _packed(cutouts: Sequence[_Cutout], room: Box) -> Iterator[list[tuple[_Cutout, Box]]]:
    """Tallest first, so the first of a row sets its height."""
    placed: list[tuple[_Cutout, Box]] = []
    x, y, bottom = room.right, room.y, room.y
    for cutout in cutouts:
        w, h = cutout.picture.w, cutout.picture.h
        if x + w > room.right:
            if bottom + _LABEL + h > room.bottom:
                yield placed
                placed, bottom = [], room.y
            x, y = room.x, bottom + _LABEL
            bottom = y + h + _GAP
        placed.append((cutout, Box(x, y, w, h)))
        x += w + _GAP
    if placed:
        yield placed


def _guides(placed: Sequence[tuple[_Cutout, Box]]) -> Iterator[Shape]:
    for (name, y), alike in groupby(placed, lambda pair: (pair[0].name, pair[1].y)):
        boxes = [box for _, box in alike]
        label = Box(boxes[0].x, y - _LABEL, boxes[-1].right - boxes[0].x, _LABEL - 0.5)
        yield Text(name, label, 2.8, GREY, align="left", valign="bottom", min_size=2)
        yield from (Rect(box, None, GREY, HAIRLINE) for box in boxes)

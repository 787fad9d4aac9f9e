"""A sheet of paper with pictures on it, and the choices that shape it. In millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletop.core.geometry import Box, Point
from tabletop.core.kit import CARD_W
from tabletop.core.shapes import Group, Picture, Shape

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 5  # home printers cannot reach this near the edge
MAX_BLEED = 5
MAX_OFFSET = 5
CARD_WIDTHS = (40, 90)

Kind = Literal["cover", "rules", "cards", "backs", "board", "pieces", "blank"]


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    low_ink: bool = False
    backs: bool = True
    offset: Point = (0, 0)  # of the backs, right and down, as you look at them
    bleed: float = 0
    card_width: float = CARD_W
    changed: bool = False
    expansions: tuple[str, ...] = ()
    seats: int | None = None  # that the rules are for; by default, the usual number

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])


class Stamp(NamedTuple):
    """A picture at its true size, or only the part of it in `crop`, with its top left at `at`."""

    picture: Picture
    at: Point = (0, 0)
    crop: Box | None = None

    @property
    def source(self) -> Box:
        return self.crop or Box(0, 0, self.picture.w, self.picture.h)

    @property
    def box(self) -> Box:
        return Box(*self.at, self.source.w, self.source.h)


@dataclass(frozen=True)
class Page:
    kind: Kind
    title: str
    sheet: Box
    stamps: tuple[Stamp, ...]


def overlay(sheet: Box, shapes: Sequence[Shape]) -> Stamp:
    return Stamp(Picture.of(sheet.w, sheet.h, *shapes))


def turned(picture: Picture, quarters: int, mirrored: bool = False) -> Picture:
    """Clockwise."""
    if not quarters and not mirrored:
        return picture
    w, h = (picture.h, picture.w) if quarters % 2 else (picture.w, picture.h)
    centred = Group(picture.shapes, (-picture.w / 2, -picture.h / 2))
    return Picture.of(
        w, h, Group((centred,), (w / 2, h / 2), angle=90 * quarters, mirrored=mirrored)
    )


def scaled(picture: Picture, factor: float) -> Picture:
    if factor == 1:
        return picture
    return Picture.of(picture.w * factor, picture.h * factor, Group(picture.shapes, scale=factor))

"""Internal. The pages that are read and not cut: the cover and the rules."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.core.colour import INK
from tabletop.core.geometry import Box
from tabletop.core.rulebook import Block, Heading
from tabletop.core.shapes import Picture
from tabletop.printing.card_sheets import Finish
from tabletop.printing.guides import BLACK
from tabletop.printing.page import Kind, Options, Page, Stamp, scaled
from tabletop.printing.prose import Style, strips
from tabletop.printing.shaping import measure

ACCENT = "#5b3fb5"


def text_area(sheet: Box) -> Box:
    return Box.around(sheet.centre, 166, sheet.h - 34)


def text_pages(
    kind: Kind,
    head: Sequence[Stamp],
    blocks: Sequence[Block],
    figures: Mapping[str, Picture],
    options: Options,
    finish: Finish,
) -> Iterator[Page]:
    """The blocks run on from under `head`. A heading stays with what follows it."""
    area = text_area(options.sheet)
    ink, accent = (BLACK, BLACK) if options.low_ink else (INK, ACCENT)
    stacked = strips(blocks, figures, Style(area.w, 3.6, 5.2, 3.2, 1, ink, accent, measure))
    stamps = list(head)
    y = max(stamp.box.bottom for stamp in head)
    for strip, following in zip(stacked, [*stacked[1:], None], strict=False):
        needed = strip.gap + strip.picture.h
        if following and isinstance(strip.block, Heading):
            needed += following.gap + following.picture.h
        if y + needed > area.bottom:
            yield Page(kind, kind.title(), options.sheet, tuple(stamps))
            stamps, y = [], area.y - strip.gap
        y += strip.gap
        stamps.append(Stamp(strip.picture, (area.x, y)))
        if strip.figure:
            art, box = strip.figure
            stamps.append(Stamp(finish(scaled(art, box.w / art.w)), (area.x + box.x, y + box.y)))
        y += strip.picture.h
    yield Page(kind, kind.title(), options.sheet, tuple(stamps))

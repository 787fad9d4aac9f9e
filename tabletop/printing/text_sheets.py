"""The pages that are read and not cut: the cover and the rules."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.core.colour import INK, Colour
from tabletop.core.geometry import Box
from tabletop.core.rulebook import Block, Heading
from tabletop.core.shapes import Face, Picture
from tabletop.printing.card_sheets import Finish
from tabletop.printing.guides import BLACK
from tabletop.printing.page import Kind, Options, Page, Stamp, scaled
from tabletop.printing.prose import Strip, Style, strips
from tabletop.printing.shaping import measure


def lettering(options: Options) -> tuple[Colour, Colour, Face]:
    """The colours of text and of headings, and the face of headings."""
    return (BLACK, BLACK, "bold") if options.low_ink else (INK, "#5b3fb5", "title")


def text_area(sheet: Box) -> Box:
    return Box.around(sheet.centre, 166, sheet.h - 34)


def text_pages(
    kind: Kind,
    head: Sequence[Stamp],
    blocks: Sequence[Block],
    figures: Mapping[str, Picture],
    options: Options,
    finish: Finish,
) -> list[Page]:
    """The blocks run on from under `head`, in smaller print if that saves a page or is low ink."""
    width = text_area(options.sheet).w
    ink, accent, face = lettering(options)

    def at(zoom: float) -> list[Page]:
        style = Style(width, 3.6 * zoom, 5.2 * zoom, 3.2 * zoom, zoom, ink, accent, measure, face)
        stacks = _stacks(head, strips(blocks, figures, style), text_area(options.sheet), finish)
        return [Page(kind, kind.title(), options.sheet, stamps) for stamps in stacks]

    return at(0.86) if options.low_ink else min(at(1), at(0.93), key=len)


def _stacks(
    head: Sequence[Stamp], stacked: Sequence[Strip], area: Box, finish: Finish
) -> Iterator[tuple[Stamp, ...]]:
    """A heading stays with what follows it."""
    stamps = list(head)
    y = max(stamp.box.bottom for stamp in head)
    for strip, following in zip(stacked, [*stacked[1:], None], strict=False):
        needed = strip.gap + strip.picture.h
        if following and isinstance(strip.block, Heading):
            needed += following.gap + following.picture.h
        if y + needed > area.bottom:
            yield tuple(stamps)
            stamps, y = [], area.y - strip.gap
        y += strip.gap
        stamps.append(Stamp(strip.picture, (area.x, y)))
        if strip.figure:
            art, box = strip.figure
            stamps.append(Stamp(finish(scaled(art, box.w / art.w)), (area.x + box.x, y + box.y)))
        y += strip.picture.h
    yield tuple(stamps)

"""A card with a name, a picture, badges and words; and the back of every card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import wrap

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, darker, faded, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Gradient, Path, Picture, Rect, Shape, Text, disc
from tabletop.core.wording import capitalised
from tabletop.table.art.figures import around, initials, pill, pill_width, star
from tabletop.table.art.icons import Icon
from tabletop.table.art.palette import Colours, as_card
from tabletop.table.art.playing_cards import CARD

TEXT_EM, _TITLE_EM = 0.46, 0.54  # the width of a usual letter
_LEAST_WINDOW = 8
_LONG_TEXT = 240  # letters
_LARGEST_TEXT, _LARGEST_TITLE = 10.5, 14  # where more would be needed, it is left out


@dataclass(frozen=True)
class Stat:
    label: str
    value: str  # empty if the picture says it
    icon: Picture | None
    is_cost: bool = False


@dataclass(frozen=True)
class Design:
    name: str
    colour: Colour
    icon: Icon | None
    tint: Colour | None
    art: str | None
    stats: tuple[Stat, ...]
    tags: str
    text: str
    flavour: str


def lines_of(text: str, size: float, width: float, em: float) -> int:
    letters = max(1, int(width / (size * em)))
    wide = "".join(it * 2 if it >= "\u2e80" else it for it in text)
    return sum(len(wrap(line, letters)) for line in wide.splitlines())


def is_cut(card: Picture) -> bool:
    """Whether what it does has too few lines, by a guess at the letters' widths."""
    texts = (it for it in card.shapes if isinstance(it, Text) and it.face == "text")
    sized = ((it, it.min_size or it.size) for it in texts)
    return any(
        lines_of(it.text, size, it.box.w, TEXT_EM) * size * 1.2 > it.box.h + 0.01
        for it, size in sized
    )


def framed_card(colours: Colours, folder: ArtFolder, design: Design, least: float) -> Picture:
    """`least` is the smallest type that can be read. Words take their room from the picture."""
    is_large, colour = least <= 5, as_card(design.colour)
    if is_large:  # what has no room for a badge is spelt out
        badges = 2 if len(design.text) > _LONG_TEXT else 4
        more = (f"{capitalised(it.label)} {it.value}".strip() for it in design.stats[badges:])
        tags = " · ".join(filter(None, (design.tags, *more)))
        design = replace(design, stats=design.stats[:badges], tags=tags)
    room = CARD.inset(4 if is_large else 2.6)
    shapes: list[Shape] = [Rect(CARD, colour, radius=4.5)]
    if least >= 4:
        shapes.append(Rect(CARD.inset(0.4), None, darker(colour, 0.55), 0.8, 4.3))
    if least <= _LARGEST_TITLE:
        size = max(least, 5.5)
        lines = min(2, lines_of(design.name, size, room.w + (3 if is_large else -1), _TITLE_EM))
        title, room = room.cut_top(max(9, lines * size * 1.2), 1)
        title, ink = title.moved(0, -0.6).inset(-0.4, 0), ink_on(colour)
        largest, smallest = max(least, 7.5), max(least, 2.8)
        shapes.append(Text(design.name, title, largest, ink, "title", "left", min_size=smallest))
    if least <= _LARGEST_TEXT:
        words, room = _words(colours, design, room, least)
        shapes += words
    if room.h >= _LEAST_WINDOW:
        shapes += _window(colours, folder, design, room, least)
    return Picture.of(CARD_W, CARD_H, *shapes, *_stats(colours, design, room, least))


def _words(colours: Colours, design: Design, room: Box, least: float) -> tuple[list[Shape], Box]:
    """The panel, and the room that is left above it."""
    is_large, small = least <= 5, max(least, 3)
    pad = 2 if is_large else 0.8
    width, size = room.w - 2 * pad, max(least, 4.4 if len(design.text) < 90 else 3.3)
    flavour = design.flavour if is_large else ""
    flavour_h = lines_of(flavour, small, width, TEXT_EM) * small * 1.2
    text_h = lines_of(design.text, size, width, TEXT_EM) * size * 1.2
    most = room.h - (30 if is_large and design.stats[2:] else max(18, least * 2))
    # What it does matters more than its picture. The count of lines may be one short.
    if not is_large and text_h and text_h + size * 1.2 + 2 * pad > most:
        most = room.h - (max(least, 6) * 1.35 + 1.5 if design.stats else 0)
        text_h += size * 1.2
    tags = design.tags if is_large or text_h + small * 1.4 + 2 * pad <= most else ""
    tags_h = lines_of(tags, small, width, _TITLE_EM) * small * 1.3
    if not (wanted := tags_h + text_h + flavour_h):
        return [], room
    wanted = max(wanted + 2 * pad, 20 if is_large and design.text else 0)
    panel, rest = room.cut_bottom(min(wanted, most), 1.5)
    over, inner = panel.inset(pad, pad / 2).cut_top(tags_h)
    under, inner = inner.cut_bottom(flavour_h)
    ink = colours.on_paper(design.colour)
    texts = (
        Text(tags, over, small, ink, "title", min_size=max(least, 2.5)),
        Text(design.text, inner, size, colours.line, min_size=max(least, 1.9)),
        Text(flavour, under, small, ink, "italic", min_size=max(least, 2.5)),
    )
    return [Rect(panel, colours.paper, radius=2.5), *(it for it in texts if it.text)], rest


def _window(
    colours: Colours, folder: ArtFolder, design: Design, box: Box, least: float
) -> Iterator[Shape]:
    glow = (lighter(design.colour, 0.88), lighter(design.colour, 0.5))
    yield Rect(box, Gradient(glow, box.centre, (box.x, box.y), radial=True), radius=2.5)
    if image := folder.image(design.art, box.inset(0.8)):
        yield image
        return
    taken = min(box.w * 0.4, max(least, 6) * 1.5) if design.stats else 0
    stage = box.cut_left(taken * (1 if least > 5 else 0.5))[1].fit(1, 1)
    yield Path(star(stage.centre, stage.w * 0.49, 16, 0.86), faded(colours.shine, 0.55))
    if design.icon:
        yield design.icon.drawn(colours, stage.scaled(0.84), design.tint)
    elif stage.h * 0.55 >= least:
        ink = colours.on_paper(design.colour)
        yield Text(initials(design.name), stage.inset(-9, 0), stage.h * 0.55, ink, "title")


def _stats(colours: Colours, design: Design, window: Box, least: float) -> Iterator[Shape]:
    """Down the left edge, where they show in a fan. A card with none has its picture there."""
    is_large, size = least <= 5, max(least, 6)
    step = size * 1.45 + (max(least, 2.6) * 1.2 if is_large else 0)
    if not design.stats and design.icon and not is_large and window.h > 24:
        box = Box(1.2, window.y - 0.5, 13, 13)
        yield disc(box.centre, 6.5, colours.paper, colours.line, 0.7)
        yield design.icon.drawn(colours, box.inset(1.6), design.tint)
    rows = max(1, int((window.h + 1) / step))
    for at, stat in enumerate(design.stats[: 2 * rows] if size < 24 else ()):
        is_right, row = divmod(at, rows)
        w = pill_width(stat.value, size) if stat.value else 0
        whole = w + (size * 1.2 if stat.icon else 0)
        edge = window.inset(1 if is_large else -1, 0)
        x = edge.right - whole if is_right else edge.x
        y = window.y + size * 0.65 + row * step + (1.2 if is_large else 0)
        if stat.icon:
            box = Box.around((x + w + size * 0.55, y), size * 1.25, size * 1.25)
            yield stat.icon.placed(box)
        if stat.value:
            fill = colours.hues["gold"] if stat.is_cost else colours.paper
            yield from pill(colours, stat.value, (x + w / 2, y), size, fill)
        if is_large:
            small = max(least, 2.6)
            label = Box(edge.x, y + size * 0.7, edge.w, small * 1.2)
            yield Text(
                stat.label,
                label.cut_right(26)[0] if is_right else label.cut_left(26)[0],
                small,
                colours.line,
                "bold",
                "right" if is_right else "left",
                outline=colours.paper,
            )


def card_back(colours: Colours, colour: Colour, icon: Icon | None, name: str) -> Picture:
    """`name` tells one deck from another."""
    inner, pale = CARD.inset(3.6), lighter(colour, 0.6)
    lattice = "".join(star(cell.centre, 3.4, 4, 0.42) for cell in inner.inset(3).grid(6, 9))
    shapes: list[Shape] = [
        Rect(CARD, colours.paper, radius=4.5),
        Rect(inner, colour, darker(colour), 0.5, 2.6),
        Path(lattice, faded(pale, 0.3)),
        Rect(inner.inset(1.8), None, pale, 0.5, 1.6),
        *(disc(spot, 3.6, pale) for spot in around(CARD.centre, 16, 16)),
        disc(CARD.centre, 16.5, darker(colour, 0.35)),
        disc(CARD.centre, 14.5, colours.paper),
        icon.drawn(colours, Box.around(CARD.centre, 22, 22))
        if icon
        else Path(star(CARD.centre, 12, 8, 0.5), colour),
    ]
    if name:
        ribbon = Box(9, 66, 45, 10)
        shapes.append(Rect(ribbon, colours.paper, darker(colour), 0.5, 5))
        shapes.append(Text(name, ribbon.inset(2, 0), 6, colours.line, "title", min_size=3))
    return Picture.of(CARD_W, CARD_H, *shapes)

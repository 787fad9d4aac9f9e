"""Cards in a grid with cut marks, and their backs where the far side of the sheet is."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box, Point
from tabletop.core.kit import CARD_W, CardFace
from tabletop.core.shapes import Ellipse, Group, Image, Path, Picture, Rect, Shape
from tabletop.printing.guides import BLACK, lines, usable
from tabletop.printing.page import Options, Page, Stamp, overlay, scaled, turned

Finish = Callable[[Picture], Picture]

_MARK = 4
_LEAST_MARK = 2
_CROSS = 0.9
_OVERLAP = 0.5  # so that rounding leaves no line of the ground beside a picture


class _Grid(NamedTuple):
    cells: list[Box]  # each with its bleed
    quarters: int


def card_pages(cards: Sequence[CardFace], options: Options, finish: Finish) -> Iterator[Page]:
    zoom = options.card_width / CARD_W

    @cache
    def printed(picture: Picture, quarters: int, is_back: bool = False) -> Picture:
        sized = finish(
            _emblem(picture, zoom) if is_back and options.low_ink else scaled(picture, zoom)
        )
        return turned(with_bleed(sized, options.bleed, _ground(picture, zoom, options)), quarters)

    for w, h in dict.fromkeys((card.front.w, card.front.h) for card in cards):
        grid = _grid(w * zoom + 2 * options.bleed, h * zoom + 2 * options.bleed, options)
        alike = [card for card in cards if (card.front.w, card.front.h) == (w, h)]
        copies = [card for card in alike for _ in range(card.count)]
        for start in range(0, len(copies), len(grid.cells)):
            placed = list(zip(copies[start:], grid.cells, strict=False))
            fronts = [Stamp(printed(card.front, grid.quarters), at[:2]) for card, at in placed]
            marks = _cut_marks([cell for _, cell in placed], options)
            yield Page("cards", "Cards", options.sheet, (*fronts, overlay(options.sheet, marks)))
            if options.backs:
                # A sheet turns over about its long edge, so a card on its side turns the other way.
                backs = [
                    Stamp(printed(card.back, -grid.quarters, is_back=True), _behind(cell, options))
                    for card, cell in placed
                ]
                yield Page("backs", "Card backs", options.sheet, tuple(backs))


def with_bleed(picture: Picture, bleed: float, ground: Shape | None) -> Picture:
    """The ground also fills round corners, which would be white on a card that is cut square."""
    shapes = picture.shapes if ground is None else (ground, *_spread(picture.shapes, bleed))
    return Picture.of(picture.w + 2 * bleed, picture.h + 2 * bleed, Group(shapes, (bleed, bleed)))


def _spread(shapes: tuple[Shape, ...], bleed: float) -> tuple[Shape, ...]:
    """A designer's own back covers the card, and goes on mirrored: enlarging would cut it."""
    match shapes:
        case (Rect() as ground, Image(fills=True) as own, *rest):
            margin = bleed + _OVERLAP
            return ground, replace(own, box=ground.box.inset(-margin), margin=margin), *rest
        case (Group() as group, *rest):
            return replace(group, shapes=_spread(group.shapes, bleed / group.scale)), *rest
    return shapes


def ground_of(card: Picture) -> Rect | None:
    """The card's first paint, spread far beyond its edges."""
    first: Shape | None = Group(card.shapes)
    while isinstance(first, Group):
        first = next(iter(first.shapes), None)
    if not isinstance(first, Rect | Path | Ellipse):
        return None
    return Rect(Box(0, 0, card.w, card.h).scaled(2), first.fill)


def _emblem(back: Picture, zoom: float) -> Picture:
    """A small copy tells the decks apart as well, and has no edge to miss the cut by."""
    whole = Box(0, 0, back.w * zoom, back.h * zoom)
    return Picture.of(whole.w, whole.h, back.placed(whole.scaled(0.4)))


def _ground(card: Picture, zoom: float, options: Options) -> Shape | None:
    ground = None if options.low_ink else ground_of(card)
    return ground and Group((ground,), scale=zoom)


def _grid(w: float, h: float, options: Options) -> _Grid:
    """Upright, unless more fit on their sides."""
    dx, dy = options.offset if options.backs else (0, 0)
    room = usable(options.sheet).inset(max(_LEAST_MARK, abs(dx)), max(_LEAST_MARK, abs(dy)))

    def filled(w: float, h: float, quarters: int) -> _Grid:
        columns, rows = int(room.w // w), int(room.h // h)
        return _Grid(Box.around(room.centre, columns * w, rows * h).grid(columns, rows), quarters)

    return max(filled(w, h, 0), filled(h, w, 1), key=lambda grid: len(grid.cells))


def _behind(cell: Box, options: Options) -> Point:
    return options.sheet.w - cell.right + options.offset[0], cell.y + options.offset[1]


def _cut_marks(cells: Sequence[Box], options: Options) -> list[Shape]:
    """Ticks outside the grid for a ruler and a knife, and a cross at each corner for scissors."""
    cards = [cell.inset(options.bleed) for cell in cells]
    corners = sorted(
        {(round(x, 3), round(y, 3)) for c in cards for x in (c.x, c.right) for y in (c.y, c.bottom)}
    )
    room = usable(options.sheet)
    left, top = cells[0][:2]
    right, bottom = max(cell.right for cell in cells), cells[-1].bottom
    across, down = min(_MARK, left - room.x - 0.2), min(_MARK, top - room.y - 0.2)
    ticks = []
    for x in sorted({x for x, _ in corners}):
        ticks += [((x, top - down), (x, top - 0.5)), ((x, bottom + 0.5), (x, bottom + down))]
    for y in sorted({y for _, y in corners}):
        ticks += [((left - across, y), (left - 0.5, y)), ((right + 0.5, y), (right + across, y))]
    crosses = lines(
        ((x - dx, y - dy), (x + dx, y + dy))
        for x, y in corners
        for dx, dy in ((_CROSS, 0), (0, _CROSS))
    )
    return [Path(crosses.data, None, WHITE, 3 * crosses.width), crosses, lines(ticks, BLACK)]

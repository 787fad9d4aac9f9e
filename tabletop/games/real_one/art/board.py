"""The board, drawn as a microscope slide, for a board of any size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import atan2, cos, sin
from string import ascii_lowercase

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, Colour, faded, mix
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text, disc, through
from tabletop.core.table import MIN_TEXT
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import BOARD_ROLE, DECK_TAGS, INK, Style
from tabletop.games.real_one.rules.board import DIRECTIONS, Board
from tabletop.games.real_one.rules.state import TEAMS, Block
from tabletop.table.tablekit.board import space_face

LEFT, TOP, BOTTOM = 24, 26, 22
EGG_MARGIN, BARE_MARGIN = 84, 10
TAG_SIZE = 0.6
_ROOM_FOR_MIDDLE = 420  # the width of a grid that has a third heading


@dataclass(frozen=True)
class Slide:
    """Where a board's blocks lie. `box` is the whole glass, margins and all."""

    board: Board
    box: Box
    cell_w: float
    cell_h: float

    @classmethod
    def sized(cls, board: Board, w: float, h: float, right: float = EGG_MARGIN) -> "Slide":
        whole = Box(0, 0, LEFT + board.length * w + right, TOP + board.width * h + BOTTOM)
        return cls(board, whole, w, h)

    @property
    def cell(self) -> float:
        return min(self.cell_w, self.cell_h)

    def span(self, column: int, row: int, columns: int = 1, rows: int = 1) -> Box:
        x, y = self.box.x + LEFT + column * self.cell_w, self.box.y + TOP + row * self.cell_h
        return Box(x, y, columns * self.cell_w, rows * self.cell_h)

    def block(self, block: Block) -> Box:
        return self.span(*self.board.places[block])

    def square(self, block: Block, share: float = 1) -> Box:
        return Box.around(self.block(block).centre, self.cell * share, self.cell * share)

    @property
    def grid(self) -> Box:
        return self.span(0, 0, self.board.length, self.board.width)


def slide_picture(slide: Slide, vocabulary: Vocabulary, art: ArtFolder) -> Picture:
    """Without the tags, which can be crossed out, and the lanes' labels, which give way."""
    style = Style.of(art)
    slide = Slide(slide.board, slide.box._replace(x=0, y=0), slide.cell_w, slide.cell_h)
    glass = Rect(slide.box.inset(1), style.glass, style.glass_edge, 2, 16)
    return Picture.of(
        slide.box.w,
        slide.box.h,
        glass,
        style.theme.laid_on(BOARD_ROLE, glass),
        *_lanes(style, slide),
        *_finish_line(slide),
        *_lines(style, slide),
        *_own_spaces(slide, vocabulary, art),
        *(style.theme.lettered(BOARD_ROLE, it) for it in _lettering(style, slide)),
        *_way_ahead(style, slide),
        *_egg(style, slide),
    )


def tag_shapes(style: Style, slide: Slide) -> Iterator[Shape]:
    for block, deck in slide.board.tags.items():
        yield style.sprite(DECK_TAGS[deck], slide.square(block, TAG_SIZE))


def _own_spaces(slide: Slide, vocabulary: Vocabulary, art: ArtFolder) -> Iterator[Shape]:
    for block, space in slide.board.spaces.items():
        yield from space_face(vocabulary, space, slide.square(block, 0.86), art, DIRECTIONS)


def _lanes(style: Style, slide: Slide) -> Iterator[Shape]:
    board = slide.board
    for seat, rows in board.lanes:
        tint = style.lanes[seat]
        lane, home = (slide.span(0, rows.start, n, len(rows)) for n in (board.length, board.peace))
        yield Rect(lane, style.theme.over(BOARD_ROLE, tint))
        yield Rect(home, style.theme.over(BOARD_ROLE, mix(tint, style.lane_inks[seat], 0.18)))
    yield _chequer(slide.grid, board.length, board.width, "#ffffff48")


def lane_labels(
    style: Style, slide: Slide, column: int
) -> Iterator[tuple[Text, tuple[Block, ...]]]:
    """Whose each lane is, in words, wherever no tag is in the way, and the blocks under them."""
    board = slide.board
    for seat, rows in board.lanes:
        for block in (board.block(column, row) for row in reversed(rows)):
            covered = (block,) if slide.cell_w > 56 else (block, Block(block - 1))
            if any(each in board.tags or each in board.spaces for each in covered):
                continue
            end = slide.block(block)
            label = Box(end.right - 64, end.bottom - 23, 58, 18)
            words = say("{team} {@lane}", team=term(TEAMS[seat]))
            text = Text(words, label, MIN_TEXT, style.lane_inks[seat], "title", "right")
            yield style.theme.lettered(BOARD_ROLE, text), covered
            break


def _chequer(box: Box, across: int, down: int, colour: Colour) -> Path:
    squares = [
        through([(c.x, c.y), (c.right, c.y), (c.right, c.bottom), (c.x, c.bottom)], closed=True)
        for index, c in enumerate(box.grid(across, down))
        if sum(divmod(index, across)) % 2
    ]
    return Path("".join(squares), colour)


def _finish_line(slide: Slide) -> Iterator[Shape]:
    line = slide.span(slide.board.length - 1, 0, 1, slide.board.width)
    yield _chequer(line, 3, 3 * slide.board.width, "#aebccb")


def _lines(style: Style, slide: Slide) -> Iterator[Shape]:
    board, grid = slide.board, slide.grid

    def down(column: int) -> str:
        x = slide.span(column, 0).x
        return through([(x, grid.y), (x, grid.bottom)])

    def along(row: int, columns: int = board.length) -> str:
        start = slide.span(0, row, columns)
        return through([(start.x, start.y), (start.right, start.y)])

    fine = [*map(down, range(1, board.length)), *map(along, range(1, board.width))]
    yield Path("".join(fine), None, "#a9b4bd", 1)
    yield Path(down(board.peace), None, style.mark, 3, (7, 7))
    yield Path(down(board.length - 1), None, INK, 2)
    yield Rect(grid, None, style.wall, 2.5, 3)
    thickness = min(0.1 * slide.cell, 7)
    for lane in board.lanes[1:]:
        wall = along(lane.rows.start, board.open_from)
        yield Path(wall, None, style.wall, thickness)
        yield Path(wall, None, "#7fd6cf", thickness / 2.6, (0.1, thickness * 1.3))


def _way_ahead(style: Style, slide: Slide) -> Iterator[Shape]:
    """Beside the heading of the open water."""
    if slide.grid.w > _ROOM_FOR_MIDDLE:
        x, y = slide.grid.centre[0] + 54, TOP / 2
        yield from arrow([(x, y), (x + 34, y)], style.glass_heading, 2.2)


def _lettering(style: Style, slide: Slide) -> Iterator[Text]:
    board, grid = slide.board, slide.grid
    heading = Box(grid.x, 3, grid.w, TOP - 6)
    yield Text(
        say("{@Peace zone}"), heading._replace(w=110), 15, style.glass_heading, "title", "left"
    )
    yield Text("Finish", heading.cut_right(64)[0], 15, style.glass_heading, "title", "right")
    if grid.w > _ROOM_FOR_MIDDLE:
        middle = Box.around(heading.centre, 104, heading.h)
        yield Text(say("Open {@water}"), middle, 15, style.glass_heading, "title")
    for row in range(board.width):
        label = slide.span(0, row)._replace(x=2, w=LEFT - 4)
        yield Text(ascii_lowercase[row], label, MIN_TEXT, style.glass_muted, "bold")
    for column in range(board.length):
        label = slide.span(column, board.width)._replace(h=BOTTOM - 2)
        yield Text(str(column + 1), label, MIN_TEXT, style.glass_muted, "bold")


def _egg(style: Style, slide: Slide) -> Iterator[Shape]:
    grid = slide.grid
    shore = Box(grid.right, grid.y, slide.box.right - grid.right, grid.h).inset(6, 0)
    if shore.w < EGG_MARGIN / 2:
        return
    for index in range(int(shore.h // 44)):
        centre = (shore.x + shore.w * (0.22 + index * 0.382 % 0.56), shore.y + 22 + index * 44)
        if abs(centre[1] - shore.centre[1]) > shore.w * 0.7:
            yield disc(centre, 3 + index * 5 % 7, WHITE, style.glass_edge, 1.5)
    yield style.sprite("egg", shore)


def arrow(
    points: Sequence[Point], colour: Colour, width: float, halo: float = 0
) -> Iterator[Shape]:
    (x, y), (tip_x, tip_y) = points[-2:]
    angle, barb = atan2(tip_y - y, tip_x - x), 2.6 * width
    left, right = (
        (tip_x - barb * cos(angle + turn), tip_y - barb * sin(angle + turn)) for turn in (-0.6, 0.6)
    )
    data = through(points) + through([left, points[-1], right])
    if halo:
        yield Path(data, None, WHITE, width + 2 * halo)
    yield Path(data, None, colour, width)


def path_picture(
    slide: Slide, path: Sequence[Block], colour: Colour, wake: bool
) -> tuple[Box, Picture]:
    """An arrow along a path, or the dotted `wake` that a move has left, and where it goes."""
    boxes = [slide.block(block) for block in path]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    whole = Box(x, y, max(b.right for b in boxes) - x, max(b.bottom for b in boxes) - y)
    points = [box.moved(-x, -y).centre for box in boxes]
    width = 0.08 * slide.cell
    if wake:
        shapes: list[Shape] = [
            Path(through(points), None, faded(colour, 0.7), width, (0.1, 1.9 * width)),
            disc(points[0], 1.7 * width, WHITE, faded(colour, 0.8), width / 1.8),
        ]
    else:
        points[0], points[-1] = _towards(points[0], points[1]), _towards(points[-1], points[-2])
        shapes = list(arrow(points, colour, 0.75 * width, halo=0.3 * width))
    return whole, Picture.of(whole.w, whole.h, *shapes)


def _towards(start: Point, end: Point) -> Point:
    """Far enough along to clear the piece that stands at `start`."""
    share = 0.27
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

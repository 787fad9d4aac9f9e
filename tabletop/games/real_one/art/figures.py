"""The illustrations of rules.md, on scraps of board that no designer's edit changes."""

from collections.abc import Iterable, Iterator

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text, through
from tabletop.core.wording import say
from tabletop.games.real_one.art.board import arrow
from tabletop.games.real_one.art.style import ALARM, DECK_TAGS, Style, swimmer_name
from tabletop.games.real_one.rules.board import STEPS
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS

WHOLE = Box(0, 0, 120, 50)
CELL = 12
Cell = tuple[int, int]


class Scrap:
    """Three rows of board. The wall runs under the first."""

    def __init__(self, style: Style, left: float, columns: int, caption: str) -> None:
        self.style = style
        self.box = Box(left, 3.5, columns * CELL, 3 * CELL)
        wall = through([(left, self.box.y + CELL), (self.box.right, self.box.y + CELL)])
        self.shapes: list[Shape] = [
            *(
                Rect(cell, style.lanes[index < columns], "#a9b4bd", 0.25)
                for index, cell in enumerate(self.box.grid(columns, 3))
            ),
            Path(wall, None, style.wall, 1.2),
            Text(caption, Box(left - 2, 40, self.box.w + 4, 9), 3.3, style.glass_ink, "bold"),
        ]

    def cell(self, cell: Cell) -> Box:
        return Box(self.box.x + cell[0] * CELL, self.box.y + cell[1] * CELL, CELL, CELL)

    def put(self, name: str, cell: Cell, scale: float = 1) -> "Scrap":
        self.shapes.append(self.style.sprite(name, self.cell(cell).scaled(scale)))
        return self

    def piece(self, rank: str, team: int, cell: Cell) -> "Scrap":
        self.shapes.append(self.style.team_sprite(rank, SEATS[team], self.cell(cell)))
        return self

    def path(self, *cells: Cell, attack: bool = False) -> "Scrap":
        points = [self.cell(cell).centre for cell in cells]
        (x, y), (next_x, next_y) = points[:2]
        points[0] = (x + (next_x - x) * 0.45, y + (next_y - y) * 0.45)
        if attack:
            (x, y), (end_x, end_y) = points[-2:]
            points[-1] = (x + (end_x - x) * 0.55, y + (end_y - y) * 0.55)
        self.shapes += arrow(points, ALARM if attack else self.style.mark, 0.8)
        return self


def _figure(style: Style, *parts: Iterable[Shape]) -> Picture:
    ground = Rect(WHOLE, style.glass, radius=3)
    return Picture.of(WHOLE.w, WHOLE.h, ground, *(shape for part in parts for shape in part))


def _moves(style: Style) -> Picture:
    leader = Scrap(style, 14, 3, say("{@A leader} crosses {@walls}")).piece("leader", 0, (1, 1))
    follower = Scrap(style, 70, 3, say("{@A follower} keeps to its {@lane}")).piece(
        "follower", 0, (1, 1)
    )
    for ahead, aside in STEPS:
        leader.path((1, 1), (1 + ahead, 1 + aside))
        if aside >= 0:
            follower.path((1, 1), (1 + ahead, 1 + aside))
    return _figure(style, leader.shapes, follower.shapes)


def _attacks(style: Style) -> Picture:
    leader = Scrap(style, 14, 3, say("{@A leader} attacks five ways")).piece("leader", 0, (1, 1))
    follower = Scrap(style, 70, 3, say("{@A follower} attacks diagonally")).piece(
        "follower", 0, (1, 1)
    )
    for ahead, aside in STEPS:
        target = (1 + ahead, 1 + aside)
        for scrap in (leader, follower) if ahead and aside else (leader,):
            scrap.put("burst", target, 0.62).path((1, 1), target, attack=True)
    return _figure(style, leader.shapes, follower.shapes)


def _long_moves(style: Style) -> Picture:
    hop = Scrap(style, 14, 3, "Hop skips the F between").piece("follower", 0, (0, 1))
    hop.put("tag-f", (1, 2), 0.6).path((0, 1), (1, 2), (2, 2))
    overtake = Scrap(style, 70, 3, "Overtake draws, and attacks").piece("follower", 0, (0, 2))
    overtake.put("tag-b", (1, 1), 0.6).piece("leader", 1, (2, 0))
    overtake.path((0, 2), (1, 1), (2, 0), attack=True)
    return _figure(style, hop.shapes, overtake.shapes)


def _current(style: Style, length: int) -> Picture:
    """A current too long to draw is shown with fewer blocks."""
    last = min(length, 7)
    scrap = Scrap(
        style,
        60 - CELL * (last + 2) / 2,
        last + 2,
        say("The {@leader} further back is carried ahead"),
    )
    scrap.put("current", (0, 2), 0.8).piece("leader", 0, (1, 2)).piece("leader", 1, (2, 0))
    return _figure(style, scrap.path((1, 2), (last + 1, 2)).shapes)


def _line_up(style: Style, entries: list[tuple[tuple[Shape, ...], str]]) -> Iterator[Shape]:
    """Each entry is drawn in a box of 100 by 100."""
    for (shapes, caption), column in zip(
        entries, WHOLE.inset(3).columns(len(entries), 2), strict=True
    ):
        window, words = column.cut_top(31, 1)
        yield Rect(window, WHITE, radius=3)
        yield Picture(100, 100, shapes).placed(window.inset(2.5))
        yield Text(caption, words, 3.3, style.glass_ink, "bold")


def figures(style: Style, current_blocks: int) -> dict[str, Picture]:
    box = Box(0, 0, 100, 100)
    teams = [
        ((style.swimmer(seat, leader, box),), swimmer_name(seat, leader))
        for seat in SEATS
        for leader in (True, False)
    ]
    tags = [
        ((style.sprite(DECK_TAGS[BONUS], box),), "B: draw a bonus card"),
        (style.crossed_tag(BONUS, box), say("A used B: plain {@water}")),
        ((style.sprite(DECK_TAGS[DISADVANTAGE], box),), "F: draw a disadvantage card"),
    ]
    setbacks = [
        ((style.sprite(name, box.scaled(1.3)),), name.title())
        for name in ("misinformation", "freeze")
    ]
    return {
        "teams": _figure(style, _line_up(style, list(teams))),
        "moves": _moves(style),
        "attacks": _attacks(style),
        "tags": _figure(style, _line_up(style, tags)),
        "long-moves": _long_moves(style),
        "current": _current(style, current_blocks),
        "setbacks": _figure(style, _line_up(style, list(setbacks))),
    }

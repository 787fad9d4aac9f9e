"""Where the board's spaces and edges lie, and the picture of the empty board.

A rim runs round the board. Its tiles fade away outward, to show that the board goes on.
"""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.art import ArtFolder
from tabletop.core.colour import faded, lighter
from tabletop.core.components.grid import column_name
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Space
from tabletop.core.shapes import Gradient, Group, Path, Picture, Rect, Shape, Text, disc
from tabletop.core.table import Tip
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import BOARD_ROLE, CREAM, THING_ROLES, Style
from tabletop.games.spyral.content import SpaceKind
from tabletop.games.spyral.rules.board import DIRECTIONS, OFFSETS, Board, Direction, Edge
from tabletop.table.tablekit.board import BoardPlan, space_face, space_tip

RIM = 0.5  # spaces
_SOLID = (
    "{@A spy} stops before it, and cannot be pushed into it. No {@trap} goes on it or its sides."
)


def span(grid: Board) -> tuple[float, float]:
    """The board with its rim, in spaces."""
    return grid.width + 2 * RIM, grid.height + 2 * RIM


class Plan(BoardPlan):
    grid: Board

    def __init__(self, grid: Board, room: Box) -> None:
        super().__init__(grid, room, RIM)
        self.exits = [
            (space, direction)
            for space in grid.spaces
            for direction in DIRECTIONS
            if grid.wraps(space, direction)
        ]

    def point(self, space: Space, direction: Direction, along: float) -> Point:
        """So many spaces from the middle of a space."""
        dx, dy = OFFSETS[direction]
        return self.centre(space, dx * along, dy * along)

    def rim_box(self, space: Space, direction: Direction) -> Box:
        depth = RIM * self.cell
        size = (depth, self.cell) if direction % 2 else (self.cell, depth)
        return Box.around(self.point(space, direction, 0.5 + RIM / 2), *size)

    def crossings(self, space: Space, direction: Direction) -> list[Point]:
        """Where a step crosses its edge: twice over, if it wraps."""
        points = [self.point(space, direction, 0.5)]
        if self.grid.wraps(space, direction):
            points.append(self.point(self.grid.neighbours[space][direction], direction, -0.5))
        return points

    def edge_points(self, edge: Edge) -> list[Point]:
        return self.crossings(*self.grid.side_of(edge))


def tip_of(vocabulary: Vocabulary, kind: SpaceKind, art: ArtFolder) -> Tip:
    tip = space_tip(vocabulary, kind, art)
    return replace(tip, text=say(_SOLID)) if kind.solid else tip


def edge_angle(edge: Edge) -> float:
    return 0 if edge % 2 else 90


def board_picture(
    grid: Board, vocabulary: Vocabulary, art: ArtFolder, cell: float, smallest_text: float
) -> Picture:
    """Words are left out where they would be too small to read."""
    style = Style.of(art)
    w, h = (cell * side for side in span(grid))
    plan = Plan(grid, Box(0, 0, w, h))
    ground = Rect(plan.box, style.field, radius=cell * 0.3)
    shapes: list[Shape | None] = [ground, style.theme.laid_on(BOARD_ROLE, ground)]
    tiles = [style.theme.over(BOARD_ROLE, colour) for colour in style.tiles]
    for space, direction in plan.exits:
        shapes += _rim_tile(style, plan, space, direction)
    shapes += [
        Rect(plan.space_box(space, 0.95), tiles[sum(grid.places[space]) % 2], radius=cell * 0.1)
        for space in grid.spaces
    ]
    shapes += _spotlight(style, plan)
    for space, kind in zip(grid.spaces, grid.kinds, strict=True):
        shapes += space_face(vocabulary, kind, plan.space_box(space, 0.92), art) if kind else ()
    shapes += _goal(style, plan)
    for start in grid.starts:
        shapes += _start(style, plan, start)
    corners = plan.box.inset(RIM * cell * 0.54)
    shapes += [
        style.sprite("spiral", plan.square((x, y), RIM * 0.66), style.accent)
        for x in (corners.x, corners.right)
        for y in (corners.y, corners.bottom)
    ]
    labels = (text for text in _labels(style, plan, smallest_text) if text.size <= cell * 0.42)
    shapes += [style.theme.lettered(BOARD_ROLE, text) for text in labels]
    return Picture.of(w, h, *shapes)


def _rim_tile(style: Style, plan: Plan, space: Space, direction: Direction) -> Iterator[Shape]:
    fade = Gradient((style.tiles[0], style.rim, style.field), (0, -50), (0, -100))
    chevrons = "".join(f"M{x - 8} -69L{x} -78L{x + 8} -69" for x in (-27, 27))
    tile = Path(
        "M-47.5 -99L-47.5 -62Q-47.5 -52.5 -38 -52.5L38 -52.5Q47.5 -52.5 47.5 -62L47.5 -99", fade
    )
    yield Group(
        (tile, Path(chevrons, None, faded(style.accent, 0.85), 4)),
        plan.centre(space),
        plan.cell / 100,
        90 * direction,
    )


def _spotlight(style: Style, plan: Plan) -> Iterator[Shape]:
    """Rings of light spread from the goal, and stop short of the rim."""
    (x, y), field = plan.centre(plan.grid.goal), plan.field
    reach = min(x - field.x, field.right - x, y - field.y, field.bottom - y)
    for share in (0.96, 0.72, 0.48):
        yield disc((x, y), reach * share, faded(style.spotlight, 0.2))


def _goal(style: Style, plan: Plan) -> Iterator[Shape]:
    centre, cell = plan.centre(plan.grid.goal), plan.cell
    yield disc(centre, cell * 0.45, style.plinth, CREAM, cell * 0.03)
    # An outline, since the word "goal" would read as the place to bring the suitcase to.
    case = "M-26 -12L26 -12L26 22L-26 22ZM-10 -12L-10 -22L10 -22L10 -12"
    mark: Shape = Path(case, None, style.plinth_ink, 3.5, (4, 6))
    if own := style.theme.picture(THING_ROLES["suitcase"], Box(-30, -30, 60, 60)):
        mark = Group((own,), opacity=0.35)
    yield Group((mark,), centre, cell / 100)


def _start(style: Style, plan: Plan, start: Space) -> Iterator[Shape]:
    cell = plan.cell
    yield Rect(
        plan.space_box(start, 0.92), style.accent, lighter(style.accent), cell * 0.03, cell * 0.1
    )
    arrows = Path("M-13 -19L0 -31L13 -19M-13 31L0 19L13 31", None, style.ink_on(style.accent), 6)
    yield Group((arrows,), plan.centre(start), cell / 100, 90 * plan.grid.forward_from(start))


def _labels(style: Style, plan: Plan, smallest: float) -> Iterator[Text]:
    grid, size = plan.grid, max(plan.cell * 0.22, smallest)
    for space, direction in plan.exits:
        column, row = grid.places[space]
        name = str(row + 1) if direction % 2 else column_name(column)
        yield Text(name, plan.rim_box(space, direction), size, style.field_muted, "title")
    if size <= plan.cell * 0.23:
        for start in grid.starts:
            yield Text(
                say("{@START!c}"), plan.space_box(start), size, style.ink_on(style.accent), "title"
            )


def backdrop(style: Style, w: float, h: float) -> Picture:
    glow = Gradient(style.backdrop, (w * 0.3, h * 0.5), (w * 1.1, h * 0.5), True)
    rings = [
        disc((w * 0.78, h * 0.62), radius, None, faded(style.ink, 0.025), 38)
        for radius in range(50, int(w), 90)
    ]
    return Picture.of(w, h, Rect(Box(0, 0, w, h), glow), *rings)

"""Any board, drawn as islands in dark water. Lengths are millimetres."""

from collections.abc import Collection, Iterator

from msgspec import structs

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, Colour, darker, faded, lighter
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Space
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, disc
from tabletop.core.table import Tip
from tabletop.games.spooky_strategy.art.monster import shapes_of
from tabletop.games.spooky_strategy.art.style import BOARD_ROLE, CREAM, GREEN, RED, Style
from tabletop.games.spooky_strategy.content import USUAL_PARTS, SpookySpace
from tabletop.games.spooky_strategy.rules import board as marks
from tabletop.games.spooky_strategy.rules.board import SCENERY, WATER, Board
from tabletop.table.tablekit.board import space_face, space_tip

CELL = 20
MARGIN = 5
PLAZA = "#4b4670"
WOOD = "#c8935a"
_STONE = "#8d8a99"
CORNER = 4.5
_HELPFUL, _HARMFUL, _NEUTRAL = "#1f7fa8", "#33283f", "#6a3fd0"

Corner = tuple[int, int]


def board_size(board: Board) -> tuple[float, float]:
    return board.width * CELL + 2 * MARGIN, board.height * CELL + 2 * MARGIN


def cell_box(board: Board, cell: Space) -> Box:
    column, row = board.places[cell]
    return Box(MARGIN + column * CELL, MARGIN + row * CELL, CELL, CELL)


def space_box(board: Board, space: Space) -> Box:
    if space != board.centre:
        return cell_box(board, space)
    first, last = cell_box(board, board.centre_cells[0]), cell_box(board, board.centre_cells[-1])
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)


def red_space(style: Style, shape: str, box: Box, empty: bool = False) -> list[Shape]:
    unit = box.w / CELL
    fill, sign = (darker(RED, 0.15), darker(RED, 0.55)) if empty else (RED, WHITE)
    return [
        Rect(box.inset(1.2 * unit), fill, lighter(RED, 0.7), 1.1 * unit, 5 * unit),
        style.icon(shape, box.inset(3.8 * unit), sign),
    ]


def green_space(style: Style, box: Box) -> list[Shape]:
    unit = box.w / CELL
    return [
        Rect(box.inset(2 * unit), GREEN, "#000000", 1.9 * unit, 2 * unit),
        style.icon("boost", box.inset(5.2 * unit), "#12401f"),
    ]


def _coloured(vocabulary: Vocabulary, kind: SpookySpace) -> SpookySpace:
    """The usual red and green for harm and help would pass for red and green spaces here."""
    if kind.colour or kind.solid:
        return kind
    worth = vocabulary.worth_of(kind, SPACE)
    colour = _HELPFUL if worth >= 1 else _HARMFUL if worth < 0 else _NEUTRAL
    return structs.replace(kind, colour=colour)


def own_space_tip(vocabulary: Vocabulary, kind: SpookySpace, art: ArtFolder) -> Tip:
    return space_tip(vocabulary, _coloured(vocabulary, kind), art)


def board_picture(
    board: Board, vocabulary: Vocabulary, art: ArtFolder, labelled: bool = False
) -> Picture:
    style = Style.of(art)
    (w, h), file = board_size(board), board.file
    colours, signs = [file.sections[part].colour for part in file.parts], shapes_of(file)
    water = Rect(Box(0, 0, w, h), style.water, radius=8)
    own = style.theme.laid_on(BOARD_ROLE, water)
    shapes: list[Shape] = [water, own] if own else [water, *_ripples(style, board)]
    islands = [(board.centre_cells, PLAZA)] + [
        ([cell for cell, its in board.section.items() if its == part], colour)
        for part, colour in enumerate(colours)
    ]
    shores = [(_shore(board, cells), colour) for cells, colour in islands if cells]
    shapes += [Group((Path(shore, darker(colour, 0.6)),), (0, 3)) for shore, colour in shores]
    shapes += [Path(shore, darker(colour, 0.28)) for shore, colour in shores]
    for cell, part in board.section.items():
        shapes += _ground(style, board, cell, signs[file.parts[part]], colours[part])
    shapes += _plaza(style, space_box(board, board.centre), labelled)
    shapes += [Path(shore, None, WHITE, 1.2) for shore, _ in shores]
    for cell in sorted(board.bridges):
        shapes += _bridge(style, board, cell)
    for cell, kind in board.own.items():
        box = cell_box(board, cell).inset(3.2 if cell in board.bridges else 1.6)
        shapes += [Rect(box.inset(-0.7), style.outline, radius=2.6)]
        shapes += space_face(vocabulary, _coloured(vocabulary, kind), box, art)
    scenery = sorted((board.section.get(cell, 0), cell) for cell in board.marked(SCENERY))
    for index, (number, cell) in enumerate(() if own else scenery):
        name = file.parts[number]
        theme = name if name in USUAL_PARTS else list(USUAL_PARTS)[(number + 2) % len(USUAL_PARTS)]
        box = cell_box(board, cell).scaled(1.08).moved(0, -1.6)
        shapes.append(style.sprite(f"scenery/{theme}-{index % 2}", box))
    return Picture(w, h, tuple(shapes))


def tiles_of(style: Style, board: Board) -> dict[str, Picture]:
    """By character. A plain one is of stone, since it may lie in any section."""
    box, file, signs = Box(0, 0, CELL, CELL), board.file, shapes_of(board.file)
    stone, water = Rect(box, _STONE, radius=3), Rect(box, style.water, radius=3)
    faces: dict[str, list[Shape]] = {
        **{letter: [stone] for letter in file.letters},
        **{
            letter.upper(): [stone, *red_space(style, signs[part], box)]
            for letter, part in zip(file.letters, file.parts, strict=True)
        },
        marks.GREEN: [stone, *green_space(style, box)],
        marks.BRIDGE: [water, Group(_deck(style, with_rails=False), box.centre, scale=0.85)],
        SCENERY: [stone, style.sprite("scenery/torso-0", box)],
        WATER: [water, _ripple(style, box.centre)],
    }
    return {mark: Picture.of(CELL, CELL, *shapes) for mark, shapes in faces.items()}


def _ripples(style: Style, board: Board) -> Iterator[Shape]:
    for cell in board.marked(WATER)[::3]:
        yield _ripple(style, cell_box(board, cell).centre)


def _ripple(style: Style, centre: Point) -> Shape:
    x, y = centre
    return Path(f"M{x - 5} {y + 1}q2.5 2.4 5 0q2.5 2.4 5 0", None, style.ripple, 0.9)


def _ground(style: Style, board: Board, cell: Space, sign: str, colour: Colour) -> list[Shape]:
    box = cell_box(board, cell)
    if board.marks[cell] == SCENERY:
        return []
    shade = lighter(colour, 0.1) if sum(board.places[cell]) % 2 else colour
    tile = Rect(box.inset(1), shade, radius=3)
    if cell in board.reds:
        return [tile, *red_space(style, sign, box)]
    return green_space(style, box) if cell in board.greens else [tile]


def _plaza(style: Style, box: Box, labelled: bool) -> list[Shape]:
    radius = min(box.w, box.h) * 0.4
    moon = Box.around(box.centre, 2 * radius, 2 * radius)
    word = Text("START", moon.scaled(1.2), max(radius * 0.4, 3), CREAM, "title")
    return [
        Rect(box.inset(2.5), PLAZA, lighter(PLAZA, 0.2), 0.6, 3.5),
        disc(box.centre, radius, lighter(PLAZA, 0.12), lighter(PLAZA, 0.3), 0.7),
        word if labelled else style.sprite("bat", moon.scaled(0.85), darker(PLAZA, 0.15)),
    ]


def _bridge(style: Style, board: Board, cell: Space) -> list[Shape]:
    """A deck of planks for each way it is crossed. It lies over the white lines at its ends."""
    open_sides = [other for other in board.beside(cell) if board.space_of(other) is not None]
    row = board.places[cell][1]
    angles = sorted({0 if board.places[other][1] == row else 90 for other in open_sides}) or [0]
    deck = _deck(style, with_rails=len(angles) == 1)
    return [Group(deck, cell_box(board, cell).centre, angle=angle) for angle in angles]


def _deck(style: Style, with_rails: bool) -> tuple[Shape, ...]:
    deck: list[Shape] = [Rect(Box(-11.6, -7.5, 23.2, 15), darker(WOOD, 0.55), radius=1)]
    deck += [
        Rect(plank, lighter(WOOD, 0.14) if index % 2 else WOOD, radius=0.7)
        for index, plank in enumerate(Box(-11.3, -7.2, 22.6, 14.4).columns(5, 0.6))
    ]
    if with_rails:
        for y in (-7.5, 7.5):
            deck.append(Path(f"M-11 {y}H11", None, darker(WOOD, 0.4), 1.5))
            deck += [disc((x, y), 1.5, WOOD, faded(style.outline, 0.9), 0.6) for x in (-10.6, 10.6)]
    return tuple(deck)


def _shore(board: Board, cells: Collection[Space]) -> str:
    """Path data round a set of cells, with round corners."""
    inside = {board.places[cell] for cell in cells}
    edges: dict[Corner, list[Corner]] = {}
    for x, y in sorted(inside):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for side, neighbour in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if neighbour not in inside:
                edges.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    data = ""
    for start, ends in edges.items():
        while ends:
            loop = [ends.pop()]
            while loop[-1] != start:
                loop.append(edges[loop[-1]].pop())
            data += _rounded([(MARGIN + x * CELL, MARGIN + y * CELL) for x, y in loop])
    return data


def _rounded(loop: list[Point]) -> str:
    def toward(corner: Point, other: Point) -> str:
        share = CORNER / CELL
        return " ".join(f"{a + (b - a) * share:g}" for a, b in zip(corner, other, strict=True))

    bends = [
        f"{toward(corner, before)}Q{corner[0]} {corner[1]} {toward(corner, after)}"
        for before, corner, after in zip(loop[-1:] + loop, loop, loop[1:] + loop, strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
    return "M" + "L".join(bends) + "Z"

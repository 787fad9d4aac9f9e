"""The illustrations of the rules."""

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, through
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.board import (
    board_picture,
    board_size,
    cell_box,
    green_space,
    red_space,
)
from tabletop.games.spooky_strategy.art.monster import assembled, drawing
from tabletop.games.spooky_strategy.art.theme import CREAM, GOLD, MIST, PANEL
from tabletop.games.spooky_strategy.board import Board
from tabletop.games.spooky_strategy.content import PARTS, Content

FRAME = Box(0, 0, 120, 50)
WALK_ROWS = ("bbb=aaA..", "b+b.aaa=@", "^bb.a^a..")


def figures(content: Content, art: ArtFolder) -> dict[str, Picture]:
    drawn = {
        "goal": _goal(content, art),
        "walk": _walk(content),
        "spaces": _spaces(),
        "fight": _fight(),
    }
    return {
        name: Picture.of(FRAME.w, FRAME.h, Rect(FRAME, PANEL, radius=3), *shapes)
        for name, shapes in drawn.items()
    }


def _arrow(x: float, y: float) -> Path:
    return Path(f"M{x - 4} {y}h8m-3 -3l3 3l-3 3", None, GOLD, 1.2)


def _goal(content: Content, art: ArtFolder) -> list[Shape]:
    choices = [[card for card in content.cards.body if card.part == part] for part in PARTS]
    cards = [options[index * 3 % len(options)] for index, options in enumerate(choices)]
    shapes: list[Shape] = [_arrow(73, 25)]
    for card, box in zip(cards, Box(4, 3, 62, 44).grid(3, 2, 2), strict=True):
        label, room = box.cut_bottom(5)
        shapes += [
            Rect(room, mix(PANEL, MIST, 0.3), radius=2),
            drawing(card, art, room.inset(1)),
            Text(card.part, label, 3.8, CREAM, "bold"),
        ]
    return [*shapes, assembled(cards, art, MIST).placed(Box(79, 2, 38, 46))]


def _walk(content: Content) -> list[Shape]:
    board = Board(WALK_ROWS)
    start, end = board.width + 2, board.width + 4
    path = [cell_box(board, space).centre for space in board.path(start, end)]
    scene = Group(
        (
            *board_picture(board, content.board.sections).shapes,
            Path(through(path), None, GOLD, 2, (0.1, 4)),
            theme.pawn(0, cell_box(board, start)),
            Group((theme.pawn(0, cell_box(board, end)),), opacity=0.6),
        ),
        (24, 7.5),
        93 / board_size(board)[0],
    )
    return [
        theme.die(4).placed(Box(5, 13, 15, 15)),
        Text("4 steps", Box(2, 30, 21, 6), 4, CREAM, "bold"),
        scene,
    ]


def _spaces() -> list[Shape]:
    left, right = Box(6, 6, 108, 38).columns(2, 6)
    shapes: list[Shape] = [*green_space(Box.around((right.centre[0], 19), 22, 22))]
    for part, box in enumerate(Box.around((left.centre[0], 19), 42, 28).grid(3, 2)):
        shapes += red_space(part, box)
    for box, words in ((left, "Red: a body part, and safety"), (right, "Green: a stat card")):
        shapes.append(Text(words, box.cut_bottom(7)[0], 4, CREAM, "bold"))
    return shapes


def _fight() -> list[Shape]:
    shapes: list[Shape] = [theme.icon("clash", Box(51, 12, 18, 18))]
    sides = ((0, 8, "Attacker", 5, "4 to 1", "lives"), (2, 72, "Defender", 3, "5 to 0", "dies"))
    for seat, x, role, atk, defence, fate in sides:
        colours = theme.STAT_COLOURS
        shapes += [
            Text(f"{role} {fate}", Box(x, 3, 40, 6), 4.4, WHITE, "title"),
            theme.pawn(seat, Box(x + 9, 10, 22, 22)),
            *theme.stat_sign("ATK", f"ATK {atk}", Box(x + 6, 33, 36, 6), 4.2, colours["ATK"]),
            *theme.stat_sign("DEF", f"DEF {defence}", Box(x + 6, 40, 36, 6), 4.2, colours["DEF"]),
        ]
    return shapes

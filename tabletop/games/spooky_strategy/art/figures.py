"""The illustrations of the rules."""

from msgspec import structs

from tabletop.core.art import ArtFolder
from tabletop.core.colour import mix
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.ids import Space
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, through
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.board import (
    board_picture,
    board_size,
    cell_box,
    green_space,
    red_space,
)
from tabletop.games.spooky_strategy.art.monster import MonsterArt
from tabletop.games.spooky_strategy.art.pieces import die, pawn
from tabletop.games.spooky_strategy.art.style import GOLD, Style
from tabletop.games.spooky_strategy.content import BoardFile, Content
from tabletop.games.spooky_strategy.rules.board import Board

FRAME = Box(0, 0, 120, 50)
WALK_ROWS = ("bbb=aaA..", "b+b.aaa=@", "^bb.a^a..")


def figures(
    content: Content, vocabulary: Vocabulary, monsters: MonsterArt, art: ArtFolder
) -> dict[str, Picture]:
    style = monsters.style
    drawn = {
        "goal": _goal(content, monsters),
        "walk": _walk(content, vocabulary, monsters, art),
        "spaces": _spaces(monsters),
        "fight": _fight(style),
    }
    return {
        name: Picture.of(FRAME.w, FRAME.h, Rect(FRAME, style.panel, radius=3), *shapes)
        for name, shapes in drawn.items()
    }


def _two_rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    return box.grid(max(2, (count + 1) // 2), 2, gap)[:count]


def _arrow(style: Style, x: float, y: float) -> Path:
    return Path(f"M{x - 4} {y}h8m-3 -3l3 3l-3 3", None, style.heading, 1.2)


def _goal(content: Content, monsters: MonsterArt) -> list[Shape]:
    style = monsters.style
    parts = content.board.parts
    choices = [[card for card in content.cards.body if card.part == part] for part in parts]
    cards = [options[index * 3 % len(options)] for index, options in enumerate(choices)]
    shapes: list[Shape] = [_arrow(style, 73, 25)]
    for card, box in zip(cards, _two_rows(Box(4, 3, 62, 44), len(parts), 2), strict=True):
        label, room = box.cut_bottom(5)
        shapes += [
            Rect(room, mix(style.panel, style.muted, 0.3), radius=2),
            monsters.drawing(card, room.inset(1)),
            Text(card.part, label, 3.8, style.ink, "bold", min_size=2.6),
        ]
    return [*shapes, monsters.assembled(cards, style.muted).placed(Box(79, 2, 38, 46))]


def _walk(
    content: Content, vocabulary: Vocabulary, monsters: MonsterArt, art: ArtFolder
) -> list[Shape]:
    style = monsters.style
    parts, sections = content.board.parts, {}
    for name, part in (("brain", parts[0]), ("arm", parts[min(2, len(parts) - 1)])):
        its = content.board.sections[part]
        sections[name] = structs.replace(its, letter=None, shape=monsters.shapes[part])
    board = Board(BoardFile(rows=WALK_ROWS, sections=sections))
    start, end = Space(board.width + 2), Space(board.width + 4)
    path = [cell_box(board, space).centre for space in board.path(start, end)]
    scene = Group(
        (
            *board_picture(board, vocabulary, art).shapes,
            Path(through(path), None, GOLD, 2, (0.1, 4)),
            pawn(style, 0, cell_box(board, start)),
            Group((pawn(style, 0, cell_box(board, end)),), opacity=0.6),
        ),
        (24, 7.5),
        93 / board_size(board)[0],
    )
    return [
        die(style, 4, max(4, content.game.rules.die_sides)).placed(Box(5, 13, 15, 15)),
        Text("4 steps", Box(2, 30, 21, 6), 4, style.ink, "bold"),
        scene,
    ]


def _spaces(monsters: MonsterArt) -> list[Shape]:
    style = monsters.style
    left, right = Box(6, 6, 108, 38).columns(2, 6)
    shapes: list[Shape] = [*green_space(style, Box.around((right.centre[0], 19), 22, 22))]
    signs = list(monsters.shapes.values())
    side = min(14, 50 / ((len(signs) + 1) // 2))
    room = Box.around((left.centre[0], 19), side * max(2, (len(signs) + 1) // 2), 2 * side)
    for sign, box in zip(signs, _two_rows(room, len(signs)), strict=True):
        shapes += red_space(style, sign, box)
    for box, words in (
        (left, say("Red: {@a body part}, and safety")),
        (right, "Green: a stat card"),
    ):
        shapes.append(Text(words, box.cut_bottom(7)[0], 4, style.ink, "bold"))
    return shapes


def _fight(style: Style) -> list[Shape]:
    shapes: list[Shape] = [style.icon("clash", Box(51, 12, 18, 18))]
    sides = ((0, 8, "Attacker", 5, "4 to 1", "lives"), (2, 72, "Defender", 3, "5 to 0", "dies"))
    for seat, x, role, atk, defence, fate in sides:
        colours = style.stat_inks
        shapes += [
            Text(f"{role} {fate}", Box(x, 3, 40, 6), 4.4, style.bright, "title"),
            pawn(style, seat, Box(x + 9, 10, 22, 22)),
            *style.stat_sign(
                "ATK", say("{@ATK!c} {n}", n=atk), Box(x + 6, 33, 36, 6), 4.2, colours["ATK"]
            ),
            *style.stat_sign(
                "DEF", say("{@DEF!c} {n}", n=defence), Box(x + 6, 40, 36, 6), 4.2, colours["DEF"]
            ),
        ]
    return shapes

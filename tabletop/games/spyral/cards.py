"""A card's words and picture, both derived from what it does."""

import re
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Group, Image, Path, Picture, Rect, Shape, Text, disc, through
from tabletop.core.wording import counted
from tabletop.games.spyral import pieces
from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.grid import OFFSETS, QUARTER_TURNS, UP, Direction
from tabletop.games.spyral.state import Team
from tabletop.games.spyral.style import (
    AMBER,
    CREAM,
    NIGHT,
    OUTLINE,
    RAISED,
    STEEL,
    TILES,
    VIOLET,
    sprite,
)

Stance = tuple[Team, Direction]

_CARD = Box(0, 0, CARD_W, CARD_H)
_COLOURS = {"move": AMBER, "opponent-move": VIOLET, "mine": STEEL, "laser": "#ff9be9"}
_BEARINGS = {"forward": "forward", "back": "back", "left": "to its left", "right": "to its right"}
_LONGEST_DRAWN = 3
_FULL_WINDOW = Box(5, 18, 53, 46)
_SMALL_WINDOW = Box(3.5, 28.5, 56, 56)

BACK = Picture.of(
    CARD_W,
    CARD_H,
    Rect(_CARD, RAISED, radius=4),
    Rect(_CARD.inset(3.5), NIGHT, AMBER, 0.8, 2.5),
    sprite("spiral", Box(7.5, 20, 48, 48), AMBER),
    disc(_CARD.centre, 12.5, CREAM, OUTLINE, 1),
    sprite("emblem-hat", Box(22, 32, 19, 17)),
    sprite("emblem-glasses", Box(24, 42.5, 15, 13)),
    Path("M31.5 8L34.5 12L31.5 16L28.5 12Z", "#ff7361"),
    Path("M31.5 72L34.5 76L31.5 80L28.5 76Z", "#2fd0c0"),
)


def meaning(card: CardKind) -> str:
    if card.does == "mine":
        return "Lay a mine on a space beside your spy. A spy who lands on it loses 1 life."
    if card.does == "laser":
        return "Set a laser on an edge near your spy. A spy who crosses it loses 1 life."
    who = "Your spy" if card.does == "move" else "The other team’s spy"
    way = _BEARINGS[card.direction or "forward"]
    turn = "" if card.direction == "forward" else ", and then faces that way"
    return f"{who} goes {counted(card.distance, 'space')} {way}{turn}."


def small_face(card: CardKind, art: ArtFolder, stance: Stance | None = None) -> Picture:
    """For the table, without the words. The diagram shows a spy in that stance."""
    return _small_face(card, art.image(card.art, _SMALL_WINDOW), stance)


def full_face(card: CardKind, art: ArtFolder) -> Picture:
    return Picture.of(
        CARD_W,
        CARD_H,
        Rect(_CARD, _COLOURS[card.does], radius=4),
        Text(card.name, Box(5, 3.5, 53, 13), 8, OUTLINE, "title", min_size=4),
        *_window(_FULL_WINDOW, card, art.image(card.art, _FULL_WINDOW), None),
        Rect(Box(5, 66, 53, 17.5), CREAM, radius=3),
        Text(meaning(card), Box(7, 66.5, 49, 16.5), 3.9, OUTLINE, min_size=3),
    )


@lru_cache(maxsize=512)
def _small_face(card: CardKind, image: Image | None, stance: Stance | None) -> Picture:
    return Picture.of(
        CARD_W,
        CARD_H,
        Rect(_CARD, _COLOURS[card.does], radius=5),
        Text(_unbroken(card.name), Box(3.5, 2, 56, 25.5), 10.4, OUTLINE, "title", min_size=9.4),
        *_window(_SMALL_WINDOW, card, image, stance),
    )


def _unbroken(name: str) -> str:
    """A closing number stays on the line of the word before it."""
    return re.sub(r" (\S+ \d+)$", r"\n\1", name)


def _window(box: Box, card: CardKind, image: Image | None, stance: Stance | None) -> list[Shape]:
    barrel = [
        disc(box.centre, box.h * share, faded(TILES[0], 0.17)) for share in (0.48, 0.37, 0.26)
    ]
    ground, diagram = Rect(box, NIGHT, radius=3), _diagram(card, stance)
    if image is None:
        return [ground, *barrel, diagram.placed(box.inset(1.5))]
    # A small diagram stays, without its numeral, which would be too small to read.
    corner = Box(box.right - 23, box.bottom - 23, 22, 22)
    arrow = Picture(diagram.w, diagram.h, diagram.shapes[:1]).placed(corner)
    return [ground, image, Rect(corner, faded(NIGHT, 0.85), radius=3), arrow]


def _diagram(card: CardKind, stance: Stance | None) -> Picture:
    """Spaces are 100 across, and the spy stands at the origin."""
    spy = _spy(_COLOURS[card.does], stance)
    if card.is_trap:
        block = [_tile(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        traps = _mines() if card.does == "mine" else _lasers()
        return Picture.of(316, 316, Group((*block, *traps, spy), (158, 158)))
    direction = ((stance[1] if stance else UP) + QUARTER_TURNS[card.direction]) % 4
    drawn = min(card.distance, _LONGEST_DRAWN)
    dx, dy = OFFSETS[direction]
    tiles = [_tile(dx * n, dy * n) for n in range(drawn + 1)]
    arrow = Group(_arrow(drawn, drawn < card.distance), angle=90 * direction)
    side = 100 * drawn + 140
    middle = (side / 2 - 50 * drawn * dx, side / 2 - 50 * drawn * dy)
    shapes: list[Shape] = [Group((*tiles, arrow, spy), middle)]
    if drawn < card.distance:
        corner = Box(0, 0, 170, 140)
        shapes.append(Text(f"×{card.distance}", corner, 90, CREAM, "title"))
    return Picture.of(side, side, *shapes)


def _tile(dx: int, dy: int) -> Rect:
    return Rect(Box.around((100 * dx, 100 * dy), 94, 94), "#4662b8", radius=12)


def _spy(colour: Colour, stance: Stance | None) -> Group:
    if stance:
        return pieces.pawn(*stance).placed(Box.around((0, 0), 100, 100).scaled(pieces.PAWN_SIZE))
    return Group(
        (
            Path("M0 -68L31 -30L-31 -30Z", colour, OUTLINE, 3),
            disc((0, 0), 42, colour, OUTLINE, 3),
            sprite("emblem-hat", Box(-32, -42, 64, 60)),
            sprite("emblem-glasses", Box(-25, -8, 50, 46)),
        )
    )


def _arrow(length: int, broken: bool) -> tuple[Shape, ...]:
    tip = -100 * length - 32
    head = through([(0, tip), (33, tip + 44), (-33, tip + 44)], closed=True)
    shaft = through([(0, -40), (0, tip + 40)])
    return Path(shaft, None, CREAM, 20, (14, 34) if broken else ()), Path(head, CREAM, CREAM, 5)


def _mines() -> list[Shape]:
    return [sprite("mine", Box.around((100 * dx, 100 * dy), 84, 84)) for dx, dy in OFFSETS]


def _lasers() -> list[Shape]:
    lines = "".join(f"M{at} -150L{at} 150M-150 {at}L150 {at}" for at in (-150, -50, 50, 150))
    return [
        Path(lines, None, faded(_COLOURS["laser"], 0.8), 5, (8, 17)),
        pieces.BEAM.placed(Box.around((50, -100), 124, 40), 90),
        pieces.BEAM.placed(Box.around((-100, 50), 124, 40)),
    ]

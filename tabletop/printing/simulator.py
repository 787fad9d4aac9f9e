"""Objects of a Tabletop Simulator save, and where on its table each one lies."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tabletop.core.geometry import Box, Point
from tabletop.core.kit import Kit, Piece

Json = dict[str, Any]

_MM = 2.2 / 63  # in the simulator's units, in which a card is about 2.2 wide
_TILE_SIDE = 2  # of a square tile at scale 1
_THICKNESS = 0.1
_TABLE_TOP = 1
_GAP = 12  # mm
_DECK_STEP = 80  # mm
_LEAST_ROW = 420  # mm


def address(path: Path) -> str:
    return "file:///" + path.resolve().as_posix().lstrip("/")


def thing(kind: str, name: str, at: Point = (0, 0), height: float = 0, **transform: float) -> Json:
    """`at` is in millimetres from the table's middle, rightward and towards the player."""
    place = {"posX": at[0] * _MM, "posY": _TABLE_TOP + height, "posZ": -at[1] * _MM}
    usual = {"rotX": 0, "rotY": 180, "rotZ": 0, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    numbers = {key: round(value, 3) for key, value in (place | usual | transform).items()}
    return {"Name": kind, "Nickname": name, "Transform": numbers}


def board_side(kit: Kit) -> float:
    """Its tile is square, so that no space is displaced by how the simulator stretches a tile."""
    return max(kit.board.picture.w, kit.board.picture.h) if kit.board else 0


def deck_place(kit: Kit, number: int, decks: int) -> Point:
    """In a row beyond the board, or in the middle if there is none."""
    beyond = board_side(kit) / 2 + _GAP + 44 if kit.board else 0
    return (number - (decks + 1) / 2) * _DECK_STEP, -beyond


def board_tile(kit: Kit, image: Path) -> Json:
    return _tile("Board", image, board_side(kit), (0, 0), 0, 0) | {"Locked": True}


def piece_tiles(kit: Kit, images: Sequence[Path]) -> Iterator[Json]:
    """Each on its starting space. The others are in stacks, to the right and left of the board."""
    crowds = Counter(start.box for piece in kit.pieces for start in piece.starts)
    places = {box: iter(_shared(box, count)) for box, count in crowds.items()}
    middle = (kit.board.picture.w / 2, kit.board.picture.h / 2) if kit.board else (0, 0)
    stacks = iter(_stack_places(kit, [it for it in kit.pieces if it.count > len(it.starts)]))
    for piece, image in zip(kit.pieces, images, strict=True):
        w, h = piece.picture.w, piece.picture.h
        starts = piece.starts[: piece.count]
        for start in starts:
            room = next(places[start.box])
            at = (room.centre[0] - middle[0], room.centre[1] - middle[1])
            yield _tile(piece.name, image, min(h, room.fit(w, h).h), at, 2, start.angle)
        if spare := piece.count - len(starts):
            at = next(stacks)
            yield from (_tile(piece.name, image, h, at, layer, 0) for layer in range(spare))


def _shared(box: Box, count: int) -> list[Box]:
    columns = math.ceil(math.sqrt(count))
    return box.grid(columns, math.ceil(count / columns))


def _stack_places(kit: Kit, pieces: Sequence[Piece]) -> Iterator[Point]:
    """In columns, on alternate sides."""
    height = max(board_side(kit), _LEAST_ROW)
    edges = [max(board_side(kit) / 2, _DECK_STEP * 2 * (not kit.board)) + _GAP] * 2
    side, y, widest = 0, 0.0, 0.0
    for piece in pieces:
        w, h = piece.picture.w, piece.picture.h
        if y and y + h > height:
            edges[side] += widest + _GAP
            side, y, widest = 1 - side, 0, 0
        yield (edges[side] + w / 2) * (-1 if side else 1), y + h / 2 - height / 2
        y, widest = y + h + _GAP, max(widest, w)


def _tile(name: str, image: Path, side: float, at: Point, layer: int, angle: float) -> Json:
    scale, height = side * _MM / _TILE_SIDE, layer * _THICKNESS * 1.1
    tile = {"Type": 0, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    faces = {"ImageURL": address(image), "ImageSecondaryURL": address(image)}
    turn = (180 + angle) % 360
    placed = thing("Custom_Tile", name, at, height, rotY=turn, scaleX=scale, scaleZ=scale)
    return placed | {"CustomImage": faces | {"CustomTile": tile}}

"""A game's box as PNG files, and as an object for Tabletop Simulator."""

import json
import math
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import PIL.Image

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box, Point
from tabletop.core.kit import CardFace, Kit
from tabletop.core.shapes import Picture, Rect
from tabletop.printing.bitmaps import MM_PER_INCH, painted, png_of
from tabletop.printing.card_sheets import ground_of, with_bleed
from tabletop.printing.own_files import OwnFiles
from tabletop.printing.simulator import (
    Json,
    address,
    board_side,
    board_tile,
    deck_place,
    piece_tiles,
    thing,
)

_PIXELS_PER_MM = 300 / MM_PER_INCH
_LARGEST_SIDE = 4096
_COLUMNS, _ROWS = 10, 7
_SHEET_CARDS = _COLUMNS * _ROWS - 1  # the last slot is what others see of a card in your hand
_FACE_DOWN = 180
_SIMULATOR = "tabletop-simulator"


def export_kit(kit: Kit, title: str, folder: Path) -> list[Path]:
    """The files written. Names come from ours and from numbers, so none leaves the folder."""
    files = OwnFiles(folder)
    write, cards = files.write, [card for card in kit.cards if card.count]
    for number, card in enumerate(cards, 1):
        write(f"cards/{number:03}-{file_name(card.title)}.png", _png(card.front))
    pieces = [
        write(f"pieces/{number:03}-{file_name(piece.name)}.png", _png(piece.picture))
        for number, piece in enumerate(kit.pieces, 1)
    ]
    objects, decks = [], dict.fromkeys((card.deck, card.back) for card in cards)
    for number, (name, back) in enumerate(decks, 1):
        alike = [card for card in cards if (card.deck, card.back) == (name, back)]
        objects.append(_deck(alike, number, deck_place(kit, number, len(decks)), write))
    if kit.board:
        write("board.png", _png(kit.board.picture))
        square = _squared(kit.board.picture, board_side(kit))
        objects.append(board_tile(kit, write(f"{_SIMULATOR}/board.png", _png(square))))
    saved = {"SaveName": title, "ObjectStates": [*objects, *piece_tiles(kit, pieces)]}
    write(f"{_SIMULATOR}/decks.json", json.dumps(saved, indent=1).encode())
    files.finish()
    return files.written


def _squared(board: Picture, side: float) -> Picture:
    whole, ground = Box(0, 0, side, side), ground_of(board)
    return Picture.of(
        side, side, Rect(whole, ground.fill if ground else WHITE), board.placed(whole)
    )


def _as_printed(card: Picture) -> Picture:
    """With square corners, and a designer's own back to the edge."""
    return with_bleed(card, 0, ground_of(card))


def file_name(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower())[:40].strip("-") or "unnamed"


def _png(picture: Picture) -> bytes:
    density = min(_PIXELS_PER_MM, _LARGEST_SIDE / max(picture.w, picture.h))
    bitmap = painted(picture, round(picture.w * density), round(picture.h * density))
    return png_of(bitmap, (density, density))


def _deck(
    cards: Sequence[CardFace], number: int, at: Point, write: Callable[[str, bytes], Path]
) -> Json:
    """Sheets hold every copy, so that importing one by hand gives the whole deck."""
    stem, back = f"{number}-{file_name(cards[0].deck)}", cards[0].back
    back_file = write(f"cards/back-{stem}.png", _png(_as_printed(back)))
    copies = [card for card in cards for _ in range(card.count)]
    sheets: Json = {}
    contained = []
    for start in range(0, len(copies), _SHEET_CARDS):
        batch, key = copies[start : start + _SHEET_CARDS], 100 * number + len(sheets)
        columns = min(_COLUMNS, len(batch) + 1)
        rows = max(2, math.ceil((len(batch) + 1) / columns))
        sheet = _sheet([card.front for card in batch], back, columns, rows)
        name = f"{_SIMULATOR}/{stem}-sheet{len(sheets) + 1}-{columns}x{rows}-{len(batch)}cards.png"
        sheets[str(key)] = {
            "FaceURL": address(write(name, sheet)),
            "BackURL": address(back_file),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        contained += [
            thing("Card", card.title, at, rotZ=_FACE_DOWN)
            | {"Description": card.meaning, "CardID": 100 * key + slot}
            for slot, card in enumerate(batch)
        ]
    if len(contained) == 1:  # the simulator has no decks of one
        return contained[0] | {"CustomDeck": sheets}
    return thing("DeckCustom", cards[0].deck, at, rotZ=_FACE_DOWN) | {
        "DeckIDs": [card["CardID"] for card in contained],
        "CustomDeck": sheets,
        "ContainedObjects": contained,
    }


def _sheet(fronts: Sequence[Picture], back: Picture, columns: int, rows: int) -> bytes:
    density = min(_PIXELS_PER_MM, _LARGEST_SIDE / max(columns * back.w, rows * back.h))
    w, h = int(back.w * density), int(back.h * density)

    @cache
    def slot_of(card: Picture) -> PIL.Image.Image:
        return painted(_as_printed(card), w, h)

    sheet = PIL.Image.new("RGB", (columns * w, rows * h), "white")
    for slot, picture in [*enumerate(fronts), (columns * rows - 1, back)]:
        bitmap = slot_of(picture)
        sheet.paste(bitmap, (slot % columns * w, slot // columns * h), bitmap)
    return png_of(sheet, (w / back.w, h / back.h))

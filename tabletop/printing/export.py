"""Cards as PNG files, and as the deck sheets that Tabletop Simulator imports."""

import json
import math
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import PIL.Image

from tabletop.core.files import write_whole
from tabletop.core.kit import CardFace, Kit
from tabletop.core.shapes import Picture
from tabletop.printing.bitmaps import painted, png_of
from tabletop.printing.card_sheets import ground_of, with_bleed

_PIXELS_PER_MM = 300 / 25.4
_LARGEST_SIDE = 4096
_COLUMNS, _ROWS = 10, 7
_SHEET_CARDS = _COLUMNS * _ROWS - 1  # the last slot is what others see of a card in your hand
_SIMULATOR = "tabletop-simulator"

Json = dict[str, Any]


def export_kit(kit: Kit, title: str, folder: Path) -> list[Path]:
    """The files written. Names come from ours and from numbers, so none leaves the folder."""
    written = []

    def write(name: str, data: bytes) -> Path:
        write_whole(folder / name, data)
        written.append(folder / name)
        return folder / name

    cards = [card for card in kit.cards if card.count]
    for number, card in enumerate(cards, 1):
        write(f"cards/{number:03}-{file_name(card.name)}.png", png_of(_bitmap(card.front)))
    for number, piece in enumerate(kit.pieces, 1):
        write(f"pieces/{number:03}-{file_name(piece.name)}.png", png_of(_bitmap(piece.picture)))
    if kit.board:
        write("board.png", png_of(_bitmap(kit.board.picture)))
    decks = []
    for number, (name, back) in enumerate(dict.fromkeys((c.deck, c.back) for c in cards), 1):
        alike = [card for card in cards if (card.deck, card.back) == (name, back)]
        decks.append(_deck(alike, number, write))
    saved = {"SaveName": title, "ObjectStates": decks}
    write(f"{_SIMULATOR}/decks.json", json.dumps(saved, indent=1).encode())
    return written


def file_name(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower())[:40].strip("-") or "unnamed"


def _bitmap(picture: Picture) -> PIL.Image.Image:
    density = min(_PIXELS_PER_MM, _LARGEST_SIDE / max(picture.w, picture.h))
    return painted(picture, round(picture.w * density), round(picture.h * density))


def _deck(cards: Sequence[CardFace], number: int, write: Callable[[str, bytes], Path]) -> Json:
    """Sheets hold every copy, so that importing one by hand gives the whole deck."""
    stem, back = f"{number}-{file_name(cards[0].deck)}", cards[0].back
    back_file = write(f"cards/back-{stem}.png", png_of(_bitmap(back)))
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
            "FaceURL": _address(write(name, png_of(sheet))),
            "BackURL": _address(back_file),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        contained += [
            _object("Card", card.name, number)
            | {"Description": card.meaning, "CardID": 100 * key + slot}
            for slot, card in enumerate(batch)
        ]
    if len(contained) == 1:  # the simulator has no decks of one
        return contained[0] | {"CustomDeck": sheets}
    return _object("DeckCustom", cards[0].deck, number) | {
        "DeckIDs": [card["CardID"] for card in contained],
        "CustomDeck": sheets,
        "ContainedObjects": contained,
    }


def _sheet(fronts: Sequence[Picture], back: Picture, columns: int, rows: int) -> PIL.Image.Image:
    density = min(_PIXELS_PER_MM, _LARGEST_SIDE / max(columns * back.w, rows * back.h))
    w, h = int(back.w * density), int(back.h * density)

    @cache
    def square_cornered(card: Picture) -> PIL.Image.Image:
        return painted(with_bleed(card, 0, ground_of(card)), w, h)

    sheet = PIL.Image.new("RGB", (columns * w, rows * h), "white")
    for slot, picture in [*enumerate(fronts), (columns * rows - 1, back)]:
        bitmap = square_cornered(picture)
        sheet.paste(bitmap, (slot % columns * w, slot // columns * h), bitmap)
    return sheet


def _address(path: Path) -> str:
    return "file:///" + path.resolve().as_posix().lstrip("/")


def _object(kind: str, name: str, place: int) -> Json:
    face_down = {"posX": 3 * place, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": name, "Transform": transform}

"""Cards to rows."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from tabletop.content.documents import read_document
from tabletop.content.folders import content_file
from tabletop.content.spelling import default_of, inline
from tabletop.content.values import card_lists
from tabletop.core.declared import fields_of, type_of
from tabletop.core.effects.grammar import MAX_EFFECTS
from tabletop.core.game import Edition
from tabletop.workshop.sheets.columns import LIST, Column, columns_of
from tabletop.workshop.sheets.files import write_rows


def export_sheet(edition: Edition, file: Path) -> int:
    """Gives the number of rows of cards."""
    content, lists = edition.content, card_lists(edition.content)
    most = max(
        (len(getattr(card, "effects", ())) for cards in lists.values() for card in cards), default=0
    )
    columns = columns_of(content, min(most + 1, MAX_EFFECTS))
    cards_file = content_file(edition.folder, "cards")
    cards_type: Any = type(content.cards)
    written = read_document(cards_file, type_of(cards_type), may_vary=True).places
    rows: list[list[str | int]] = [[column.header for column in columns]]
    for key, cards in lists.items():
        for index, card in enumerate(cards):
            rows.append([_cell(card, column, written, (key, index)) for column in columns])
    if len(lists) > 1:
        keys = [key for key, cards in lists.items() for _ in cards]
        for row, cell in zip(rows, [LIST, *keys], strict=True):
            row.insert(2, cell)
    write_rows(file, rows)
    return len(rows) - 1


def _cell(value: Any, column: Column, written: Any, trail: tuple[str | int, ...]) -> str | int:
    """Empty for a key that the YAML leaves out."""
    for key in column.keys:
        if isinstance(value, Struct):
            field = next((it for it in fields_of(type(value)) if it.encode_name == key), None)
            if field is None:
                return ""
            value, trail = getattr(value, field.name), (*trail, field.name)
            if value == default_of(field) and trail not in written and key != "count":
                return ""
        elif isinstance(value, dict):
            value = value.get(key)
        else:
            value = value[key] if int(key) < len(value) else None
        if value is None:
            return ""
    if isinstance(value, bool):
        return "yes" if value else "no"  # Excel would put TRUE into the user's language
    if isinstance(value, int | str):
        return value
    return inline(value)[1:-1]

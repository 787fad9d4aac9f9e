"""Cards to rows."""

from collections.abc import Container
from typing import Any

from msgspec import Struct

from tabletop.content.documents import read_document
from tabletop.content.faults import Trail
from tabletop.content.folders import content_file
from tabletop.content.layout.escaping import refuse_export
from tabletop.content.spelling import inline, keyed
from tabletop.content.values import card_lists, list_trail, value_at
from tabletop.content.varied import Varied
from tabletop.core.declared import type_of
from tabletop.core.effects.grammar import MAX_EFFECTS
from tabletop.core.game import Edition
from tabletop.workshop.changing import read_content
from tabletop.workshop.sheets.columns import (
    COST,
    COUNT,
    EFFECTS,
    LIST,
    RULE_SETS,
    SHARED,
    Column,
    columns_of,
)
from tabletop.workshop.sheets.statements import statements_of


def sheet_rows(edition: Edition) -> list[list[str | int]]:
    """The header, and a row for each kind of card, from the files as they are now."""
    content = read_content(edition.game, edition.folder)
    lists = card_lists(content)
    cards = [(key, index, card) for key, its in lists.items() for index, card in enumerate(its)]
    most = max((len(getattr(card, "effects", ())) for _, _, card in cards), default=0)
    columns = columns_of(content, min(most + 1, MAX_EFFECTS))
    if not edition.game.listing.is_folder:
        columns = _in_use(columns, [card for _, _, card in cards], most)
    cards_type: Any = type(content.cards)
    file = content_file(edition.folder, "cards" if lists else "game")
    written = read_document(file, type_of(cards_type), may_vary=True).places if lists else {}
    starts = [(*list_trail(content, key)[1:], at) for key, at, _ in cards]
    table: list[list[str | int]] = [
        [
            column.header,
            *(
                _cell(card, column, written, start)
                for (_, _, card), start in zip(cards, starts, strict=True)
            ),
        ]
        for column in columns
    ]
    if len(lists) > 1 or edition.game.listing.is_folder:
        table.insert(2, [LIST.header, *(key for key, _, _ in cards)])
    if any(stated := [statements_of(card, columns) for _, _, card in cards]):
        table.append([RULE_SETS.header, *stated])
    refuse_export(file, "\n".join(str(cell) for cells in table for cell in cells))
    return [list(row) for row in zip(*table, strict=True)]


def _in_use(columns: list[Column], cards: list[Any], most: int) -> list[Column]:
    """Without the shared keys that no card has. Only an added deck's cards have `most` above 8."""
    unused = {(key,) for key in (*SHARED, "icon") if not any(getattr(it, key, "") for it in cards)}
    columns = [it for it in columns if it.keys not in unused]
    if most <= MAX_EFFECTS:
        return columns
    return [*(it for it in columns if it.keys[0] != EFFECTS), Column((EFFECTS,))]


def _cell(card: Any, column: Column, written: Container[Trail], start: Trail) -> str | int:
    """Empty for a key that the YAML leaves out."""
    trail, value = column.find_in(card)
    value = value.published if isinstance(value, Varied) else value
    if value is None:
        return ""
    section = value_at(card, trail[:-1])
    is_default = isinstance(section, Struct) and column.keys[-1] not in keyed(section)
    if is_default and start + trail not in written and column != COUNT:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"  # Excel would put TRUE into the user's language
    if column.keys in ((EFFECTS,), (COST,)) and isinstance(value, tuple):
        return "\n".join(inline(step)[1:-1] for step in value)
    return value if isinstance(value, int | str) else inline(value)[1:-1]

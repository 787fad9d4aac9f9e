"""A host's own box, with what the designer has added to the game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, Kit, Piece
from tabletop.core.rng import Rng
from tabletop.core.shapes import Picture
from tabletop.language.hosting.rules import HostRules
from tabletop.model.events import Moved
from tabletop.model.state import State
from tabletop.table.art.kit import cards_of, pieces_of, start_marks, tiles
from tabletop.table.art.mats import card_mats, pit_sheet
from tabletop.table.art.reach import reach_of
from tabletop.table.art.trackers import counter_pieces, dice_needs
from tabletop.table.hosting.art import HostArt
from tabletop.table.hosting.outfit import added_families

_SPACE = 20  # millimetres, in a game with no board
_DEALS = 4  # that must agree on where the set-up puts a piece


def kit_with_additions(own: Kit, games: Sequence[HostRules[Any, Any]], art: HostArt) -> Kit:
    """`games` are the rules for the fewest seats, and last for the most."""
    rules = games[-1]
    script, parts, equipment = rules.script, rules.parts, rules.vocabulary.equipment
    added = [it for it, is_own in enumerate(rules.bridge.ownership.things) if not is_own]
    start, boxes, families = _start(rules), _boxes(rules, own.board), added_families(rules)
    cell = min((min(it.w, it.h) for it in boxes.values()), default=_SPACE)
    taken = {*equipment.declared.counters, *equipment.declared.marks}
    counters = [it for it in script.inventory.counters.values() if it.name not in taken]
    keys, bring = dice_needs(parts, art, added)
    pits = pit_sheet(script, parts, art, families)
    pieces = [
        *pieces_of(parts, start, added, art, boxes, cell * 0.85),
        *card_mats(script, parts, art, families),
        *([Piece("Pits", 1, pits[0])] if pits else []),
        *keys,
        *tiles(script, partial(_space_picture, rules, own.board, art), cell),
        *counter_pieces(script, parts, art, counters, partial(reach_of, games)),
    ]
    board = own.board
    if board and (marks := start_marks(parts, start, added, art, boxes)):
        picture = Picture.of(board.picture.w, board.picture.h, *board.picture.shapes, *marks)
        board = replace(board, picture=picture)
    cards = [*own.cards, *cards_of(parts, art, len(equipment.cards))]
    return Kit(cards, board, [*own.pieces, *pieces], [*own.bring, *bring], own.figures)


def _boxes(rules: HostRules[Any, Any], board: BoardArt | None) -> Mapping[int, Box]:
    cells = enumerate(rules.parts.board.cells if rules.parts.board else ())
    return {space: board.spaces[at] for space, at in cells if board and at in board.spaces}


def _start(rules: HostRules[Any, Any]) -> State:
    """With each piece where it lies at first, or where the set-up always puts it."""
    keys = {it.key for step in rules.script.setup for it in step.steps()}
    state, deals = rules.parts.laid_out(0), []
    for seed in range(_DEALS if keys else 0):
        told: list[Event] = []
        rules.start_aloud(Rng.seeded(seed), told.append)
        moves = (it for it in told if isinstance(it, Moved) and it.step in keys)
        deals.append({thing: it.target for it in moves for thing in it.things})
    for thing, place in deals[0].items() if deals else ():
        if thing >= rules.parts.cards and all(it.get(thing) == place for it in deals):
            state.where[thing] = place
    return state


def _space_picture(
    rules: HostRules[Any, Any], board: BoardArt | None, art: HostArt, kind: int
) -> Picture:
    space = rules.parts.inventory.space_kinds[kind]
    if board and space.mark in board.tiles:
        return board.tiles[space.mark]
    name = space.term.one.casefold()
    drawn = (it.picture for it in (board.key if board else ()) if it.name.casefold() == name)
    return next(drawn, None) or art.space(kind)

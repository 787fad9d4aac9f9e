"""What makes SPYral content unplayable."""

from collections.abc import Iterator, Sequence
from math import inf

from tabletop.core.schema import MAX_BOARD_SIDE, MAX_CARDS, Problem
from tabletop.core.wording import counted
from tabletop.games.spyral.content import FLOOR, GOAL, START, CardKind, Content
from tabletop.games.spyral.grid import Grid
from tabletop.games.spyral.routes import routes_to, walks_of
from tabletop.games.spyral.state import SEATS

_MIN_SIDE = 3  # on a narrower board a pushed spy would wrap into the pusher
_LONGEST_NAME = 36
_ROWS = ("board", "rows")
_DECK = ("cards", "deck")


def check(content: Content) -> list[Problem]:
    rows, deck = content.board.rows, content.cards.deck
    problems = [
        *_check_shape(rows),
        *_check_marks(rows),
        *_check_cards(deck),
        *_check_deck_size(deck, content.game.rules.hand_size),
    ]
    if all(problem.warning for problem in problems):
        problems += _check_mission(Grid(rows), deck)
    return problems


def _check_shape(rows: Sequence[str]) -> Iterator[Problem]:
    width = len(rows[0]) if rows else 0
    if not all(_MIN_SIDE <= side <= MAX_BOARD_SIDE for side in (width, len(rows))):
        yield Problem(
            _ROWS,
            f"the board is {width} by {len(rows)}; "
            f"make each side {_MIN_SIDE} to {MAX_BOARD_SIDE} spaces long",
        )
    for index, row in enumerate(rows):
        if len(row) != width:
            yield Problem(
                (*_ROWS, index, max(min(len(row) - 1, width), 0)),
                f"this row has {counted(len(row), 'space')} and the first has {width}; "
                "make all rows equally long",
            )


def _check_marks(rows: Sequence[str]) -> Iterator[Problem]:
    found: dict[str, list[tuple[int, int]]] = {START: [], GOAL: []}
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            if mark in found:
                found[mark].append((row, column))
            elif mark != FLOOR:
                yield Problem(
                    (*_ROWS, row, column),
                    f"“{mark}” is not a kind of space; "
                    f"use {FLOOR} for floor, {START} for a START or {GOAL} for the goal",
                )
    for mark, name, wanted in ((START, "START", 2), (GOAL, "goal", 1)):
        places = found[mark]
        if len(places) != wanted:
            yield Problem(
                (*_ROWS, *places[wanted]) if len(places) > wanted else _ROWS,
                f"the board has {counted(len(places), name)}; "
                f"mark exactly {counted(wanted, 'space')} with {mark}",
            )


def _check_cards(deck: Sequence[CardKind]) -> Iterator[Problem]:
    names = set()
    for index, card in enumerate(deck):
        path = (*_DECK, index)
        if card.name in names:
            yield Problem(
                (*path, "name"),
                f"another card is called “{card.name}”; rename one, or raise the other's count",
            )
        names.add(card.name)
        if len(card.name) > _LONGEST_NAME:
            yield Problem(
                (*path, "name"),
                f"this name will not fit on its card; keep it to {_LONGEST_NAME} letters",
                warning=True,
            )
        if not card.is_trap and card.direction is None:
            yield Problem(
                (*path, "does"), "a move needs a direction: add forward, left, right or back"
            )
        if card.is_trap and card.direction is not None:
            yield Problem((*path, "direction"), f"a {card.does} has no direction; remove it")
        if card.is_trap and card.distance != 1:
            yield Problem((*path, "distance"), f"a {card.does} has no distance; remove it")


def _check_deck_size(deck: Sequence[CardKind], hand_size: int) -> Iterator[Problem]:
    total, dealt = sum(card.count for card in deck), len(SEATS) * hand_size
    if total < dealt:
        yield Problem(
            _DECK,
            f"the deck has {counted(total, 'card')}, and four hands of {hand_size} take {dealt}; "
            "add cards or lower hand_size",
        )
    if total > MAX_CARDS:
        yield Problem(_DECK, f"the deck has {total:,} cards; keep it to {MAX_CARDS:,}")


def _check_mission(grid: Grid, deck: Sequence[CardKind]) -> Iterator[Problem]:
    # Any card, repeated, leads back to where it began, so the way home needs no check.
    to_goal = routes_to(grid, [grid.goal], walks_of(deck, ("move", "opponent-move"))).cost
    stuck = [start for start in grid.starts if to_goal[4 * start + grid.forward_from(start)] == inf]
    for start in stuck:
        column, row = grid.places[start]
        yield Problem(
            (*_ROWS, row, column),
            "no cards in the deck lead from this START to the goal; "
            "add moves in other directions, or of distance 1",
            warning=len(stuck) < len(grid.starts),
        )

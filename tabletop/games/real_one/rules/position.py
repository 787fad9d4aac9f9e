"""A prepared position, for tutorials, puzzles, a designer's trials and rule tests."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, field

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.core.schema import Rows, Section
from tabletop.core.wording import say
from tabletop.games.real_one.rules.apply import Turns
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.state import (
    KILLED,
    OPPONENT,
    SEATS,
    TEAMS,
    UNPLACED,
    Block,
    Piece,
    Public,
    Teams,
)

Number = Annotated[int, Meta(ge=0, le=9999)]
Names = tuple[str, ...]


class Position(Section, frozen=True, kw_only=True):
    """As it stands just before its turn begins. A piece that is not placed is lost.

    In `rows`, X and Y are leaders, and x and y followers, numbered in reading order. `pieces`
    places them by name, as in `X2: c5`.
    """

    rows: Rows = ()
    pieces: dict[str, str] = field(default_factory=dict)
    setup: bool = False  # no piece is placed yet, and `turn` sets up first
    turn: Annotated[int, Meta(ge=0, le=1)] = 0
    x_cards: Names = ()  # by name, drawn in earlier turns
    y_cards: Names = ()
    next_cards: Names = ()  # on top of their decks, in the order they are drawn
    used: Names = ()
    guarded: Names = ()  # such as X or Y2
    guard_turns: dict[str, Number] = field(default_factory=dict)  # for a guard that wears off
    frozen: dict[str, Number] = field(default_factory=dict)
    crossed: Names = ()  # blocks
    stalls: tuple[Number, ...] = (0, 0)
    leader_stalls: tuple[Number, ...] = (0, 0)
    calm_turns: Number = 0  # since the current last came
    turns: Number = 0  # already played
    restarts: Number = 0


def arrange(position: Position, flow: Turns, hidden: Hidden) -> Public:
    board, teams, cards = flow.moves.board, flow.teams, flow.cards
    if position.turn not in SEATS or {len(position.stalls), len(position.leader_stalls)} != {2}:
        raise TabletopError("a position has two seats: turn is 0 or 1, and stalls are two numbers")
    turn = SEATS[position.turn]
    # The seat that moves first does so at every other turn.
    first = OPPONENT[turn] if position.turns % 2 else turn
    opener = turn if position.setup else flow.first_to_move(first)
    state = Public.before_setup(OPPONENT[opener] if position.restarts % 2 else opener, teams)
    state.turn, state.turns, state.restarts = turn, position.turns, position.restarts
    state.stalls, state.leader_stalls = list(position.stalls), list(position.leader_stalls)
    state.calm_turns = min(position.calm_turns, max(flow.current.period - 1, 0))
    state.crossed = tuple(dict.fromkeys(_block(board, name) for name in position.crossed))
    if not position.setup:
        _place(position, state, board, teams)
    elif position.rows or position.pieces:
        raise TabletopError("a position in set-up has no pieces yet; remove them, or setup")
    _mark(position, state, flow)
    cards.shuffle_all(hidden)

    def pulled(names: Iterable[str]) -> list[Card]:
        return [cards.deck.pull_named(name, *hidden.piles.values()) for name in names]

    for seat, names in zip(SEATS, (position.x_cards, position.y_cards), strict=True):
        for card in pulled(names):
            state.cards_of(cards.of[card].deck)[seat] += (card,)
    state.used = tuple(pulled(position.used))
    for card in reversed(pulled(position.next_cards)):
        hidden.piles[cards.of[card].deck].append(card)
    return state


def _place(position: Position, state: Public, board: Board, teams: Teams) -> None:
    state.at = [KILLED for _ in teams.all]
    if position.rows and [len(row) for row in position.rows] != [board.length] * board.width:
        message = "the position is not the size of the board: draw {rows} rows of {length}"
        raise TabletopError(say(message, rows=board.width, length=board.length))
    marks = "".join(position.rows)
    for seat, team in zip(SEATS, TEAMS, strict=True):
        for mark, pieces in ((team, teams.pieces[seat][:1]), (team.lower(), teams.followers[seat])):
            blocks = [Block(block) for block, found in enumerate(marks) if found == mark]
            if len(blocks) > len(pieces):
                message = "the position has too many {mark}: {@a team} has {most}"
                raise TabletopError(say(message, mark=mark, most=len(pieces)))
            for piece, block in zip(pieces, blocks, strict=False):
                state.at[piece] = block
    for name, place in position.pieces.items():
        state.at[_piece(teams, name)] = _block(board, place)
    for piece, block in zip(teams.all, state.at, strict=True):
        name, leader = teams.names[piece], teams.is_leader[piece]
        if leader and block == KILLED:
            raise TabletopError(
                say("the position needs the {@leader} {name} on the board", name=name)
            )
        friends = [state.at[each] for each in teams.pieces[teams.owner[piece]]]
        if block in board.solid or (block != KILLED and friends.count(block) > 1):
            raise TabletopError(f"{name} cannot stand on {board.name(block)}: it is not free")


def _mark(position: Position, state: Public, flow: Turns) -> None:
    """Guards and freezes."""

    def on_board(name: str) -> Piece:
        piece = _piece(flow.teams, name)
        if state.at[piece] < 0:
            raise TabletopError(f"{name} is not on the board, so it cannot be guarded or frozen")
        return piece

    def by_piece(turns: Mapping[str, int]) -> dict[Piece, int]:
        return {on_board(name): count for name, count in turns.items() if count}

    limits = by_piece(position.guard_turns)
    state.guarded = tuple(dict.fromkeys([*map(on_board, position.guarded), *limits]))
    left = ((piece, limits.get(piece, flow.values.guard_turns)) for piece in state.guarded)
    state.guard_turns = tuple((piece, turns) for piece, turns in left if turns)
    for piece, turns in by_piece(position.frozen).items():
        state.frozen[piece] = turns


def _piece(teams: Teams, name: str) -> Piece:
    if name.upper() not in teams.names:
        raise TabletopError(say("{name} is no piece; use {all:or}", name=name, all=teams.names))
    return teams.all[teams.names.index(name.upper())]


def _block(board: Board, name: str) -> Block:
    for block in board.blocks:
        if board.name(block) == name.lower():
            return block
    raise TabletopError(f"{name} is no block; use a1 to {board.name(board.blocks[-1])}")


def position_of(state: Public, flow: Turns, hidden: Hidden) -> Position | None:
    is_blank = set(state.at) == {UNPLACED}
    has_begun = state.moved or state.fresh or state.extra_moves or state.advanced or state.pending
    if not is_blank and (state.phase not in ("move", "freeze") or has_begun):
        return None
    board, pieces = flow.moves.board, flow.teams.names

    def named(cards: Iterable[Card]) -> Names:
        return tuple(flow.cards.of[card].name for card in cards)

    acting = () if state.acting is None else (state.acting,)
    x_cards, y_cards = (
        named((*state.held[seat], *(acting if seat == state.turn else ()), *state.waiting[seat]))
        for seat in SEATS
    )
    return Position(
        pieces={pieces[p]: board.name(block) for p, block in enumerate(state.at) if block >= 0},
        setup=is_blank,
        turn=state.turn,
        x_cards=x_cards,
        y_cards=y_cards,
        next_cards=named(card for pile in hidden.piles.values() for card in reversed(pile)),
        used=named(state.used),
        guarded=tuple(pieces[piece] for piece in state.guarded),
        guard_turns={pieces[piece]: turns for piece, turns in state.guard_turns},
        frozen={pieces[piece]: turns for piece, turns in enumerate(state.frozen) if turns},
        crossed=tuple(map(board.name, state.crossed)),
        stalls=tuple(state.stalls),
        leader_stalls=tuple(state.leader_stalls),
        calm_turns=state.calm_turns,
        turns=state.turns - (not is_blank),
        restarts=state.restarts,
    )

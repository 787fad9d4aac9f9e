"""A prepared position, for tutorials, puzzles, a designer's trials and rule tests."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, field

from tabletop.core.errors import TabletopError
from tabletop.core.ids import Card
from tabletop.core.rng import Rng
from tabletop.core.schema import Rows
from tabletop.core.wording import say
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.chain import Equipped
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.state import (
    CALM_TURNS,
    LEADER_STALLS,
    OPPONENT,
    RESTARTS,
    SEATS,
    STALLS,
    TEAMS,
    Block,
    Piece,
    Race,
)
from tabletop.games.real_one.rules.teams import Teams
from tabletop.language.hosting.additions import HostPosition

Number = Annotated[int, Meta(ge=0, le=9999)]
Names = tuple[str, ...]


class Position(HostPosition, frozen=True, kw_only=True):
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


def arrange(position: Position, rules: Equipped, landing: Landing, rng: Rng) -> Race:
    board, teams = rules.board, rules.teams
    if position.turn not in SEATS or {len(position.stalls), len(position.leader_stalls)} != {2}:
        raise TabletopError("a position has two seats: turn is 0 or 1, and stalls are two numbers")
    turn = SEATS[position.turn]
    # The seat that moves first does so at every other turn.
    first = OPPONENT[turn] if position.turns % 2 else turn
    first = landing.first_to_move(turn) if position.setup else first
    state = rules.before_setup(OPPONENT[first] if position.restarts % 2 else first)
    state.seat, state.turn = turn, position.turns
    numbers = state.numbers
    for seat in SEATS:
        numbers[STALLS + seat] = position.stalls[seat]
        numbers[LEADER_STALLS + seat] = position.leader_stalls[seat]
    numbers[CALM_TURNS] = min(position.calm_turns, max(rules.values.current_turns - 1, 0))
    numbers[RESTARTS] = position.restarts
    for name in position.crossed:
        rules.ground.cross_out(state, _block(board, name))
    if not position.setup:
        _place(position, state, board, teams)
    elif position.rows or position.pieces:
        raise TabletopError("a position in set-up has no pieces yet; remove them, or setup")
    _mark(position, state, rules)
    landing.shuffle_decks(state, rng)
    _lay_cards(position, state, rules)
    return state


def _lay_cards(position: Position, state: Race, rules: Equipped) -> None:
    cards, lay = rules.cards, rules.handling.lay
    piles = [list(cards.lying(state, pile)) for pile in cards.piles.values()]

    def pulled(names: Iterable[str]) -> list[Card]:
        return [cards.deck.pull_named(name, *piles) for name in names]

    for seat, names in zip(SEATS, (position.x_cards, position.y_cards), strict=True):
        for card in pulled(names):
            lay(state, cards.kept_in[cards.of[card].deck][seat], [card])
    lay(state, cards.discards, pulled(position.used))
    for card in reversed(pulled(position.next_cards)):
        lay(state, cards.piles[cards.of[card].deck], [card])


def _place(position: Position, state: Race, board: Board, teams: Teams) -> None:
    at: dict[Piece, Block] = {}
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
            at.update(zip(pieces, blocks, strict=False))
    for name, place in position.pieces.items():
        at[_piece(teams, name)] = _block(board, place)
    for piece in teams.all:
        name, block = teams.names[piece], at.get(piece)
        teams.put(state, piece, teams.box if block is None else block)
        if teams.is_leader[piece] and block is None:
            raise TabletopError(
                say("the position needs the {@leader} {name} on the board", name=name)
            )
        friends = [at.get(each) for each in teams.pieces[teams.owner[piece]]]
        if block is not None and (block in board.solid or friends.count(block) > 1):
            raise TabletopError(f"{name} cannot stand on {board.name(block)}: it is not free")


def _mark(position: Position, state: Race, rules: Equipped) -> None:
    """Guards and freezes."""
    teams = rules.teams

    def on_board(name: str) -> Piece:
        piece = _piece(teams, name)
        if not teams.is_on_board(state, piece):
            raise TabletopError(f"{name} is not on the board, so it cannot be guarded or frozen")
        return piece

    def by_piece(turns: Mapping[str, int]) -> dict[Piece, int]:
        return {on_board(name): count for name, count in turns.items() if count}

    limits = by_piece(position.guard_turns)
    guarded = dict.fromkeys([*map(on_board, position.guarded), *limits])
    for piece in guarded:
        teams.guard(state, piece)
    left = ((piece, limits.get(piece, rules.values.guard_turns)) for piece in guarded)
    state.guard_turns = tuple((piece, turns) for piece, turns in left if turns)
    for piece, turns in by_piece(position.frozen).items():
        teams.freeze(state, piece, turns)


def _piece(teams: Teams, name: str) -> Piece:
    if name.upper() not in teams.names:
        raise TabletopError(say("{name} is no piece; use {all:or}", name=name, all=teams.names))
    return teams.all[teams.names.index(name.upper())]


def _block(board: Board, name: str) -> Block:
    for block in board.blocks:
        if board.name(block) == name.lower():
            return block
    raise TabletopError(f"{name} is no block; use a1 to {board.name(board.blocks[-1])}")


def position_of(state: Race, rules: Equipped) -> Position | None:
    board, teams, cards = rules.board, rules.teams, rules.cards
    standing, pieces = teams.on_board(state, teams.all), teams.names
    is_blank = state.step == "setup" and not standing
    has_begun = state.moved or state.fresh or state.extra_moves or state.advanced or state.lasting
    if not is_blank and (state.step not in ("move", "offer") or has_begun):
        return None

    def named(some: Iterable[Card]) -> Names:
        return tuple(cards.of[card].name for card in some)

    acting = cards.lying(state, cards.acting_place)
    x_cards, y_cards = (
        named(cards.held(state, it) + acting * (it == state.seat) + cards.waiting(state, it))
        for it in SEATS
    )
    decks = (reversed(cards.lying(state, pile)) for pile in cards.piles.values())
    limited = {pieces[piece]: turns for piece, turns in state.guard_turns}
    return Position(
        pieces={pieces[piece]: board.name(teams.block(state, piece)) for piece in standing},
        setup=is_blank,
        turn=state.seat,
        x_cards=x_cards,
        y_cards=y_cards,
        next_cards=named(card for deck in decks for card in deck),
        used=named(cards.lying(state, cards.discards)),
        guarded=tuple(dict.fromkeys([*limited, *(pieces[it] for it in teams.guarded(state))])),
        guard_turns=limited,
        frozen={pieces[it]: turns for it in standing if (turns := teams.frozen(state, it))},
        crossed=tuple(map(board.name, rules.ground.crossed(state))),
        stalls=tuple(map(state.stalls, SEATS)),
        leader_stalls=tuple(map(state.leader_stalls, SEATS)),
        calm_turns=state.calm_turns,
        turns=state.turn - (not is_blank),
        restarts=state.restarts,
    )

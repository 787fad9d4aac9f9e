"""A prepared position, for tutorials and rule tests."""

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.core.schema import Rows, Section
from tabletop.games.real_one.board import Board
from tabletop.games.real_one.decks import Decks
from tabletop.games.real_one.state import (
    BONUS,
    FOLLOWERS,
    KILLED,
    LEADERS,
    TEAM_SIZE,
    TEAMS,
    State,
    piece_name,
)

PIECE_NAMED = {piece_name(piece): piece for piece in range(2 * TEAM_SIZE)}


class Position(Section, frozen=True, kw_only=True):
    """X and Y are leaders, x and y followers, numbered in reading order. All else is empty."""

    rows: Rows
    turn: int = 0
    x_cards: tuple[str, ...] = ()  # by name, drawn in earlier turns
    y_cards: tuple[str, ...] = ()
    next_cards: tuple[str, ...] = ()  # on top of their decks, in the order they are drawn
    guarded: tuple[str, ...] = ()  # such as X or Y2


def arranged(position: Position, board: Board, decks: Decks, hidden: Hidden) -> State:
    """The position as it stands just before its turn begins."""
    if [len(row) for row in position.rows] != [board.length] * board.width:
        raise TabletopError("The prepared position is not the size of the board.")
    state = State.before_setup(1 - position.turn)
    state.at = [KILLED] * len(state.at)
    marks = "".join(position.rows)
    for seat, team in enumerate(TEAMS):
        followers = [block for block, mark in enumerate(marks) if mark == team.lower()]
        if marks.count(team) != 1 or len(followers) >= TEAM_SIZE:
            raise TabletopError(f"A position needs one {team}, and up to four {team.lower()}.")
        state.at[LEADERS[seat]] = marks.index(team)
        for piece, block in zip(FOLLOWERS[seat], followers, strict=False):
            state.at[piece] = block
    state.guarded = tuple(PIECE_NAMED[name] for name in position.guarded)
    decks.shuffle_all(hidden)
    for seat, names in enumerate((position.x_cards, position.y_cards)):
        for card in (_pull(name, decks, hidden) for name in names):
            (state.held if decks.deck[card] == BONUS else state.pending)[seat] += (card,)
    for card in reversed([_pull(name, decks, hidden) for name in position.next_cards]):
        hidden.piles[decks.deck[card]].append(card)
    return state


def _pull(name: str, decks: Decks, hidden: Hidden) -> Card:
    for pile in hidden.piles.values():
        for card in pile:
            if decks.entry(card).name == name:
                pile.remove(card)
                return card
    raise TabletopError(f"The prepared position needs another card called {name}.")

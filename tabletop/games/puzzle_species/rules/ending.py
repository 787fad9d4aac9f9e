"""The two ways in which a game ends."""

from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.parts import Parts
from tabletop.games.puzzle_species.rules.state import DECK, Public


def draw(public: Public, hidden: Hidden, seat: Seat, most: int) -> int:
    """How many cards were left to draw. If they were the last, `deck_ran_out` must follow."""
    deck = hidden.piles[DECK]
    drawn = deck[-most:]
    del deck[-most:]
    hidden.hands[seat] += drawn
    public.deck = len(deck)
    return len(drawn)


def deck_ran_out(parts: Parts, public: Public, emit: Emit) -> None:
    if rounds := parts.values.last_rounds:
        public.last_turn = public.turn + rounds * parts.setup.seats
        emit(events.LastRounds(public.seat, rounds))
    else:
        end_game(parts, public, public.seat, events.DECK_EMPTY, emit)


def end_if_full(parts: Parts, public: Public, seat: Seat, emit: Emit) -> None:
    if len(public.piles[seat]) >= parts.values.pile_limit:
        end_game(parts, public, seat, events.PILE_FULL, emit)


def end_game(parts: Parts, public: Public, seat: Seat, ending: str, emit: Emit) -> None:
    public.ending, public.fight = ending, None
    if emit is silent:
        return
    emit(events.End(seat, ending))
    for owner in parts.order.seats:
        for pair in parts.scoring.pairs(public.piles[owner]):
            if len(pair.cards) == 2:
                emit((events.PairScores if pair.points else events.PairFails)(owner, pair.points))
        if penalty := parts.scoring.penalty(public, owner):
            emit(events.Penalty(owner, penalty))

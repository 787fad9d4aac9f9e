"""The two ways in which a game ends."""

from tabletop.core.events import Emit, silent
from tabletop.core.ids import Seat
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.state import PuzzleState


def deck_ran_out(rules: CompiledRules, public: PuzzleState, emit: Emit) -> None:
    if rounds := rules.values.last_rounds:
        public.last_turn = public.turn + rounds * rules.setup.seats
        emit(events.LastRounds(public.seat, rounds))
    else:
        end_game(rules, public, public.seat, events.DECK_EMPTY, emit)


def end_if_full(rules: CompiledRules, public: PuzzleState, seat: Seat, emit: Emit) -> None:
    if len(public.places[rules.piles[seat]]) >= rules.values.pile_limit:
        end_game(rules, public, seat, events.PILE_FULL, emit)


def decide(rules: CompiledRules, public: PuzzleState, ending: str) -> None:
    """The highest score wins, and the larger pile breaks a tie."""
    scores = rules.scores(public)
    ranks = {
        seat: (scores[seat], len(pile))
        for seat, pile in enumerate(public.piles)
        if seat not in public.out
    }
    best, public.fight = max(ranks.values(), default=None), None
    rules.finish(public, [seat for seat, rank in ranks.items() if rank == best], ending)


def end_game(
    rules: CompiledRules, public: PuzzleState, seat: Seat, ending: str, emit: Emit
) -> None:
    decide(rules, public, ending)
    if emit is silent:
        return
    emit(events.End(seat, ending))
    for owner in rules.order.seats:
        for pair in rules.scoring.pairs(public, owner):
            if len(pair.cards) == 2:
                emit((events.PairScores if pair.points else events.PairFails)(owner, pair.points))
        if penalty := rules.scoring.penalty(public, owner):
            emit(events.Penalty(owner, penalty))

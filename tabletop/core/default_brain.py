"""Bots for a game that can say only how well each seat stands."""

from abc import abstractmethod
from collections.abc import Sequence
from math import exp

from tabletop.core.brain import Brain, Effort
from tabletop.core.events import silent
from tabletop.core.hidden import Hand, Hidden, Public
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rng import Rng
from tabletop.core.rules import Move, Rules

_WIN = 1000.0
_CANDIDATES = 6


def state_after(
    rules: Rules[Public, Move], public: Public, hand: Hand, move: Move
) -> tuple[Public, Hidden]:
    """A move tried from what its maker knows. See `Rules.stand_in` for the unseen cards."""
    after, hidden = public.copy(), rules.stand_in(public, hand)
    rules.apply(after, hidden, move, silent)
    return after, hidden


def chances_from(strengths: Sequence[float]) -> list[float]:
    """A lead of 1 is odds of about 3 to 1."""
    best = max(strengths)
    odds = [exp(strength - best) for strength in strengths]
    total = sum(odds)
    return [share / total for share in odds]


class DefaultBrain(Brain[Public, Move]):
    """It rates a move by making it and judging the result, so it needs to know no card."""

    effort = Effort(normal=40, hard=400, rollout=4)
    whim = 0.3  # how much chance adds to a move's rating, for `easy`

    def __init__(self, rules: Rules[Public, Move]) -> None:
        self._rules = rules

    @abstractmethod
    def strength(self, public: Public, hidden: Hidden, seat: Seat) -> float:
        """How well a seat stands, on the scale of `chances_from`."""

    def evaluate(self, public: Public, hidden: Hidden) -> Sequence[float]:
        return chances_from(self._strengths(public, hidden))

    def _strengths(self, public: Public, hidden: Hidden) -> list[float]:
        return [self.strength(public, hidden, seat) for seat in all_seats(len(hidden.hands))]

    def rating(self, public: Public, hand: Hand, move: Move) -> float:
        seat = self._rules.to_act(public)
        after, hidden = state_after(self._rules, public, hand, move)
        if outcome := self._rules.outcome(after):
            return _WIN if seat in outcome.winners else -_WIN
        others = self._strengths(after, hidden)
        return others.pop(seat) - max(others)

    def easy_move(self, public: Public, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        return max(moves, key=lambda it: self.rating(public, hand, it) + self.whim * rng.fraction())

    def candidates(self, public: Public, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        return sorted(moves, key=lambda move: -self.rating(public, hand, move))[:_CANDIDATES]

    def explain(self, public: Public, hand: Hand, move: Move) -> str:
        if self.rating(public, hand, move) == _WIN:
            return "It wins the game."
        return "It leaves you best placed against the others."

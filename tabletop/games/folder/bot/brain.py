"""The brain of a game in YAML."""

from collections.abc import Sequence

from tabletop.core.brain import Brain, Effort
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.rng import Rng
from tabletop.language.rules import ScriptRules
from tabletop.language.view import seat_view
from tabletop.model.state import Move, State

_TRIED = 12


class ScriptBrain(Brain[State, Move]):
    effort = Effort(normal=20, hard=100, rollout=2)

    def __init__(self, rules: ScriptRules) -> None:
        self._rules, self._course = rules, rules.course

    def _ranked(self, state: State, moves: Sequence[Move], rng: Rng) -> list[Move]:
        seat = self._rules.to_act(state)
        dealt, hidden = seat_view(self._course, state, seat).sample(rng)
        rng.shuffle(tried := list(moves))

        def rating(move: Move) -> float:
            self._course.apply(after := dealt.copy(), Rng(hidden.rng.state), move, None)
            return self.evaluate(after, hidden)[seat]

        return sorted(tried[:_TRIED], key=rating, reverse=True)

    def easy_move(self, public: State, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        return self._ranked(public, moves, rng)[0]

    def candidates(self, public: State, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        return self._ranked(public, moves, Rng(0))[:4]

    def evaluate(self, public: State, hidden: Hidden) -> Sequence[float]:
        seats = range(self._course.parts.seats)
        if public.result:
            return [float(seat in public.result.winners) for seat in seats]
        scores = self._course.results.scores(public) or [0] * len(seats)
        odds = [5 + score - min(scores) for score in scores]
        return [share / sum(odds) for share in odds]

    def explain(self, public: State, hand: Hand, move: Move) -> str:
        return "It leaves you best placed."

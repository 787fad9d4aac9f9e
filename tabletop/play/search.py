"""Internal. One search for every game: a race between a few moves over sampled deals.

Each trial deals the unseen cards again and plays every move still in the race from that same deal,
with the same dice, so that luck cancels out of their differences. The worse half drops out at each
stage (sequential halving), and a move that is clearly behind drops out sooner.
"""

import math
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic

from tabletop.core.brain import Brain
from tabletop.core.hidden import Hidden, Public, Seat, View
from tabletop.core.rng import Rng
from tabletop.core.rules import Move, Rules, silent

_TRIALS_BETWEEN_LOOKS = 4
_CLEARLY_BEHIND = 2.5  # standard errors
# Each decision before the end pulls a result towards a draw: win soon, and lose late.
_HASTE = 0.995


@dataclass(slots=True)
class _Runner(Generic[Move]):
    move: Move
    results: list[float] = field(default_factory=list)  # one for each trial


class Search(Generic[Public, Move]):
    def __init__(
        self, rules: Rules[Public, Move], brain: Brain[Public, Move], view: View[Public], rng: Rng
    ) -> None:
        self._rules = rules
        self._brain = brain
        self._view = view
        self._rng = rng
        self._seat: Seat = rules.to_act(view.public)

    def best(self, moves: list[Move], budget: int) -> Move:
        """`budget` counts roll-outs. Of equal moves, the earliest is chosen."""
        runners = [_Runner(move) for move in moves]
        while len(runners) > 1:
            stages_left = math.ceil(math.log2(len(runners)))
            places = math.ceil(len(runners) / 2)
            for trial in range(1, max(1, budget // (stages_left * len(runners))) + 1):
                self._trial(runners)
                budget -= len(runners)
                if trial % _TRIALS_BETWEEN_LOOKS == 0:
                    runners = _still_in_touch(runners)
                    if len(runners) <= places:
                        break
            runners = _ranked(runners)[:places]
        return runners[0].move

    def _trial(self, runners: list[_Runner[Move]]) -> None:
        public, hidden = self._view.sample(self._rng)
        luck = self._rng.next()
        for runner in runners:
            result = self._roll_out(public.copy(), hidden.copy(), runner.move, Rng(luck))
            runner.results.append(result)

    def _roll_out(self, public: Public, hidden: Hidden, move: Move, rng: Rng) -> float:
        rules, brain = self._rules, self._brain
        rules.apply(public, hidden, move, silent)
        played = 0
        while (outcome := rules.outcome(public)) is None:
            if played == brain.effort.rollout:
                return 0.5 + (brain.evaluate(public, hidden)[self._seat] - 0.5) * _HASTE**played
            hand = hidden.hands[rules.to_act(public)]
            moves = rules.moves(public, hand)
            move = moves[0] if len(moves) == 1 else brain.easy_move(public, hand, moves, rng)
            rules.apply(public, hidden, move, silent)
            played += 1
        sides = {rules.side(seat) for seat in outcome.winners}
        share = 1 / len(sides) if self._seat in outcome.winners else 0
        return 0.5 + (share - 0.5) * _HASTE**played


def _ranked(runners: list[_Runner[Move]]) -> list[_Runner[Move]]:
    return sorted(runners, key=lambda runner: -math.fsum(runner.results))


def _still_in_touch(runners: list[_Runner[Move]]) -> list[_Runner[Move]]:
    leader, *others = _ranked(runners)
    return [leader, *(other for other in others if not _is_beaten(other, leader))]


def _is_beaten(runner: _Runner[Move], leader: _Runner[Move]) -> bool:
    """True too of a move that has only ever tied with the leader: more trials are wasted on it."""
    gaps = [ahead - behind for ahead, behind in zip(leader.results, runner.results, strict=True)]
    if len(gaps) < 2 * _TRIALS_BETWEEN_LOOKS:
        return False
    mean = fmean(gaps)
    variance = math.fsum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return mean >= _CLEARLY_BEHIND * math.sqrt(variance / len(gaps))

"""One search for every game: a race between a few moves over sampled deals.

Each trial deals the unseen cards again and plays every move still in the race from that same deal,
with the same dice, so that luck cancels out of their differences. The worse half drops out at each
stage (sequential halving), and a move that is clearly behind drops out sooner.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic

from tabletop.core.brain import Brain
from tabletop.core.events import silent
from tabletop.core.hidden import Public, View
from tabletop.core.rng import Rng
from tabletop.core.rules import Move, Rules
from tabletop.play.search_tree import Explorer, Node

_LOOKS_IN_A_STAGE = 4
_FEWEST_TRIALS = 8  # before a move may be called clearly behind
_CLEARLY_BEHIND = 2.5  # standard errors
_TRUST = 10  # in the candidates' order; it counts for more where trials are noisy


@dataclass(slots=True)
class _Runner(Generic[Public, Move]):
    move: Move
    rank: int
    tree: Node[Public, Move] = field(default_factory=Node)
    results: list[float] = field(default_factory=list)  # one for each trial


class Search(Generic[Public, Move]):
    def __init__(
        self, rules: Rules[Public, Move], brain: Brain[Public, Move], view: View[Public], rng: Rng
    ) -> None:
        self._rules = rules
        self._explorer = Explorer(rules, brain)
        self._view = view
        self._rng = rng
        self._seat = rules.to_act(view.public)

    def best(self, candidates: Sequence[Move], budget: int) -> Move:
        """`budget` counts play-outs. The most promising candidate comes first."""
        runners = [_Runner[Public, Move](move, rank) for rank, move in enumerate(candidates, 1)]
        while len(runners) > 1:
            places = math.ceil(len(runners) / 2)
            trials = max(1, budget // (math.ceil(math.log2(len(runners))) * len(runners)))
            for trial in range(1, trials + 1):
                self._trial(runners)
                budget -= len(runners)
                if trial % math.ceil(trials / _LOOKS_IN_A_STAGE) == 0:
                    leader, *others = _ranked(runners)
                    runners = [leader, *(each for each in others if not _is_beaten(each, leader))]
                    if len(runners) <= places:
                        break
            runners = _ranked(runners)[:places]
        return runners[0].move

    def _trial(self, runners: list[_Runner[Public, Move]]) -> None:
        dealt_public, dealt_hidden = self._view.sample(self._rng)
        luck = self._rng.next()
        for runner in runners:
            public, hidden = dealt_public.copy(), dealt_hidden.copy()
            self._rules.apply(public, hidden, runner.move, silent)
            results = self._explorer.play_out(runner.tree, public, hidden, Rng(luck))
            runner.results.append(results[self._seat])


def _ranked(runners: list[_Runner[Public, Move]]) -> list[_Runner[Public, Move]]:
    noise = fmean([_gap(runners[0], other)[1] for other in runners[1:]] or [0])

    def shortfall(runner: _Runner[Public, Move]) -> tuple[float, int]:
        return _TRUST * noise * math.log2(runner.rank) - math.fsum(runner.results), runner.rank

    return sorted(runners, key=shortfall)


def _is_beaten(runner: _Runner[Public, Move], leader: _Runner[Public, Move]) -> bool:
    """True too of a move that has only ever tied with the leader: more trials are wasted on it."""
    trials = len(runner.results)
    mean, variance = _gap(leader, runner)
    return trials >= _FEWEST_TRIALS and mean >= _CLEARLY_BEHIND * math.sqrt(variance / trials)


def _gap(first: _Runner[Public, Move], second: _Runner[Public, Move]) -> tuple[float, float]:
    """The mean and the variance of the first's lead, trial by trial."""
    gaps = [ahead - behind for ahead, behind in zip(first.results, second.results, strict=True)]
    mean = fmean(gaps)
    return mean, math.fsum((gap - mean) ** 2 for gap in gaps) / max(len(gaps) - 1, 1)

"""A race between a few options, which are all put to the same trials.

The worse half drops out at each stage (sequential halving), and an option that is clearly behind
drops out sooner.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

_LOOKS_IN_A_STAGE = 4
_FEWEST_TRIALS = 8  # before an option may be called clearly behind
_CLEARLY_BEHIND = 2.5  # standard errors
_TRUST = 10  # in the options' order; it counts for more where trials are noisy

# From some options' numbers to their results.
TryOptions = Callable[[Sequence[int]], Sequence[float]]


@dataclass(slots=True)
class _Runner:
    rank: int
    results: list[float] = field(default_factory=list)  # one for each trial


def race(options: int, budget: int, run: TryOptions, trust: float = _TRUST) -> int:
    """The winner's number. `budget` counts results, and option 0 is the most promising."""
    runners = [_Runner(rank) for rank in range(1, options + 1)]
    while len(runners) > 1:
        places = math.ceil(len(runners) / 2)
        trials = max(1, budget // (math.ceil(math.log2(len(runners))) * len(runners)))
        for trial in range(1, trials + 1):
            for runner, result in zip(runners, run([it.rank - 1 for it in runners]), strict=True):
                runner.results.append(result)
            budget -= len(runners)
            if trial % math.ceil(trials / _LOOKS_IN_A_STAGE) == 0:
                leader, *others = _ranked(runners, trust)
                runners = [leader, *(each for each in others if not _is_beaten(each, leader))]
                if len(runners) <= places:
                    break
        runners = _ranked(runners, trust)[:places]
    return runners[0].rank - 1


def _ranked(runners: list[_Runner], trust: float) -> list[_Runner]:
    noise = fmean([_gap(runners[0], other)[1] for other in runners[1:]] or [0])

    def shortfall(runner: _Runner) -> tuple[float, int]:
        return trust * noise * math.log2(runner.rank) - math.fsum(runner.results), runner.rank

    return sorted(runners, key=shortfall)


def _is_beaten(runner: _Runner, leader: _Runner) -> bool:
    """True too of one that has only ever tied with the leader: more trials are wasted on it."""
    trials = len(runner.results)
    mean, variance = _gap(leader, runner)
    return trials >= _FEWEST_TRIALS and mean >= _CLEARLY_BEHIND * math.sqrt(variance / trials)


def _gap(first: _Runner, second: _Runner) -> tuple[float, float]:
    """The mean and the variance of the first's lead, trial by trial."""
    gaps = [ahead - behind for ahead, behind in zip(first.results, second.results, strict=True)]
    mean = fmean(gaps)
    return mean, math.fsum((gap - mean) ** 2 for gap in gaps) / max(len(gaps) - 1, 1)

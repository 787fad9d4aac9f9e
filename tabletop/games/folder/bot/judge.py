"""Each side's chance to win.

It uses only exact sums, products and square roots, which are the same on every platform.
"""

from copy import copy
from math import fsum, sqrt

from tabletop.games.folder.bot.boxes import Boxes
from tabletop.games.folder.bot.derivation import Derivation
from tabletop.games.folder.bot.sample import Sample
from tabletop.language.course import Course
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.tree import Ending
from tabletop.model.inventory import Counter
from tabletop.model.state import State

_SLOPE = 0.4  # log odds for a lead of 1
_RACE = 1.0  # the same with one gain to go. It falls with the root of those that are left
_TEMPO = 0.5  # for having the next turn
_TOGETHER = 12  # the gain that takes a lone side from a chance of 50% to one of 75%
_MARGIN = 0.001  # of a finished game's worth, for by how much it was won or lost


class Judge:
    def __init__(self, course: Course) -> None:
        self._course, self._work = course, course.machine.flow.work
        self._seats, self._sides = course.parts.seats, course.parts.sides
        self.sample = Sample(course)
        self.boxes: Boxes | None = None
        self.scores: list[Counter] = []  # of which more is better
        try:
            derived = Derivation(course, self.sample)
            self._races, self._others = derived.races, derived.terms
            self.boxes, self.scores = derived.boxes, derived.scores
            self._tempo = _TEMPO * (derived.has_amounts and self._sides > 1)
        except TroubleError:  # a phrase is too heavy to read: bots then go by play-outs alone
            self._races, self._others, self._tempo = [], [], 0
        self.terms = [*self._races, *self._others]
        self._start = self._standing(self.sample.start)[0][0]

    def plain(self) -> "Judge":
        """One that misses the subtle terms."""
        plain = copy(self)
        plain._others = [term for term in self._others if not term.is_subtle]
        return plain

    def _standing(self, state: State) -> tuple[list[float], float]:
        """Each side's strength, and the slope."""
        self._work.renew()
        try:
            races = [term.values(state) for term in self._races]
            rows = races + [term.values(state) for term in self._others]
        except TroubleError:
            races = rows = []
        sides = self._sides
        totals = list(map(fsum, zip(*rows, strict=True))) or [0.0] * self._seats
        if sides < self._seats:
            totals = [fsum(own := totals[side::sides]) / len(own) for side in range(sides)]
        if self._tempo and not state.result:
            totals[(state.seat + state.direction * bool(state.taken)) % self._seats % sides] += (
                self._tempo
            )
        if not races or sides == 1:
            return totals, _SLOPE
        left = sorted([max(-max(own), 0) for own in zip(*races, strict=True)])
        return totals, _RACE / sqrt(1 + left[0] + left[1])

    def chances(self, state: State) -> list[float]:
        """By side, as if the game went on."""
        strengths, slope = self._standing(state)
        if self._sides == 1:
            gain = strengths[0] - self._start
            return [0.5 + 0.5 * gain / (_TOGETHER + abs(gain))]
        best, odds = max(strengths), []
        for strength in strengths:
            # Near enough to exp, which differs between platforms.
            fall = 1 + (best - strength) * slope / 16
            fall *= fall
            fall *= fall
            fall *= fall
            odds.append(1 / (fall * fall))
        if state.out:
            left = {it % self._sides for it in range(self._seats) if it not in state.out}
            odds = [it if side in left else it / 1000 for side, it in enumerate(odds)]
        total = fsum(odds)
        return [it / total for it in odds]

    def share(self, state: State, side: int) -> float:
        """Of the win, in a finished game."""
        assert state.result is not None
        sides = {seat % self._sides for seat in state.result.winners}
        return 1 / len(sides) if side in sides else 0

    def worth(self, state: State, side: int) -> float:
        """What a bot plays for. A fault of the rules is neither sought nor avoided."""
        chance, result = self.chances(state)[side], state.result
        if result is None or result.reason not in self._course.script.reasons:
            return chance
        if self._sides == 1 and self._is_for_a_score(result.reason):
            return chance
        return self.share(state, side) + _MARGIN * chance

    def _is_for_a_score(self, reason: str) -> bool:
        """A lone side wins such an ending whatever it has scored."""
        cause = self._course.script.reasons[reason]
        if isinstance(cause, Ending):
            return all(it.sign for it in cause.winner)
        return cause is not None and cause.do == "end_game"

"""The search for games without secrets: alpha-beta, with the mean over each fall of the dice.

It takes all the other sides to play against this one.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from math import fsum, inf

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.glance import is_forced
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.luck import Dice, after, every_fall
from tabletop.language.course import Course
from tabletop.model.state import Move, State

MOST_FALLS = 36
_DEEPEST = 40
_FORCED = 6  # moves beyond the depth, for as long as they are forced
_WIDTH = 12  # moves that are followed further
_HASTE = 0.001  # for each move before the end: win soon, and lose late


class _SpentError(Exception):
    pass


class Lookahead:
    """One choice. Its budget counts the moves that are made."""

    def __init__(self, course: Course, judge: Judge, budget: int, rng: Rng) -> None:
        self._course, self._judge, self._left = course, judge, budget
        self._good: defaultdict[tuple[int, Move], int] = defaultdict(int)  # how often it was best
        self._seed, self._side = rng.next(), 0
        self._depth, self._last_turn = 0, inf  # where the search stops
        self._met_depth = self._met_last_turn = False

    def best(self, state: State, moves: Sequence[Move]) -> Move:
        """The moves come with the most promising first."""
        self._side, order = self._course.parts.side(self._course.to_act(state)), list(moves)
        # A turn of dice is worth more whole than in part, so all lines stop at the end of one.
        self._last_turn = state.turn if self._judge.sample.most_falls > 1 else inf
        with suppress(_SpentError):
            for depth in range(1, _DEEPEST + 1):
                self._depth = depth
                self._sort(state, order)
                if not self._met_depth:
                    break
            self._depth = _DEEPEST
            while self._met_last_turn and not self._met_depth:
                self._last_turn += 1
                self._sort(state, order)
        return order[0]

    def _sort(self, state: State, order: list[Move]) -> None:
        """Each move that is the best so far comes to the front."""
        most, self._met_depth, self._met_last_turn = -inf, False, False
        for move in order[:]:
            if (worth := self._tried(state, move, self._depth - 1, most, inf)) > most:
                most = worth
                order.remove(move)
                order.insert(0, move)

    def _tried(self, state: State, move: Move, depth: int, low: float, high: float) -> float:
        self._left -= 1
        if self._left < 0:
            raise _SpentError
        later = after(self._course, state, move, dice := Dice(self._seed + depth))
        if not (dice.ways and (falls := every_fall(self._course, state, move, dice, MOST_FALLS))):
            return self._worth(later, depth, low, high)
        self._left -= len(falls)
        return fsum([self._worth(it, depth, -inf, inf) for it in falls]) / len(falls)

    def _worth(self, state: State, depth: int, low: float, high: float) -> float:
        if state.result:
            worth = self._judge.worth(state, self._side)
            return worth - (worth - 0.5) * _HASTE * (self._depth - depth)
        if state.turn > self._last_turn:
            self._met_last_turn = True
            return self._judge.worth(state, self._side)
        moves = self._course.moves(state)
        if depth <= 0 and (depth <= -_FORCED or not is_forced(self._course, state)):
            self._met_depth = True
            return self._judge.worth(state, self._side)
        seat = self._course.to_act(state)
        is_mine, good = self._course.parts.side(seat) == self._side, self._good
        if depth > 1 and len(moves) > _WIDTH:
            moves = sorted(
                moves, key=lambda it: self._tried(state, it, 0, -inf, inf), reverse=is_mine
            )[:_WIDTH]
        elif len(moves) > 1:
            moves = sorted(moves, key=lambda it: -good[seat, it])
        best, found = moves[0], -inf if is_mine else inf
        for move in moves:
            worth = self._tried(state, move, depth - 1, low, high)
            if worth > found if is_mine else worth < found:
                best, found = move, worth
                low, high = (max(low, worth), high) if is_mine else (low, min(high, worth))
                if low >= high:
                    break
        good[seat, best] += max(depth, 1) ** 2
        return found
